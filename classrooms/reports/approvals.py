"""Stories as they are read aloud, and the teacher's OK for each."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from classrooms.models import StoryApproval
from classrooms.reports.finished import Deal, tables_of
from classrooms.reports.stories import Story, Word, read_stories


@dataclass(frozen=True)
class ToldStory:
    deal: Deal
    table_number: int
    story: Story
    approved_digest: str | None

    @property
    def key(self) -> str:
        return f"{self.deal[0]}-{self.deal[1]}"

    @cached_property
    def sentences(self) -> list[str]:
        return [" ".join(word.text for word in each.words) + ("." if each.finished else "…") for each in self.story]

    @property
    def authors(self) -> list[str]:
        """In the alphabet's order, which says nothing of who wrote most."""
        return sorted({word.author for word in self._credited()}, key=str.casefold)

    @property
    def children(self) -> set[str]:
        """The authors who are not computer players."""
        return {word.author for word in self._credited() if word.student}

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()

    @property
    def approved(self) -> bool:
        """Taking a word out can change what a story says, so any change needs a new OK."""
        return self.approved_digest == self.digest

    @property
    def changed(self) -> bool:
        return self.approved_digest is not None and not self.approved

    def _credited(self) -> list[Word]:
        return [word for sentence in self.story for word in sentence.words if word.author]


def told_stories(deals: dict[Deal, int], names: Mapping[int, str]) -> list[ToldStory]:
    """The stories of these finished hands, in the same order."""
    tables = tables_of(deals)
    stories = read_stories(names, table__in=tables, deal__in={deal for _, deal in deals})
    approvals = StoryApproval.objects.filter(table__in=tables).values_list("table", "deal", "digest")
    digests = {(table, deal): digest for table, deal, digest in approvals}
    return [
        ToldStory(deal, number, stories[deal], digests.get(deal)) for deal, number in deals.items() if deal in stories
    ]


def approve(story: ToldStory) -> None:
    table, deal = story.deal
    StoryApproval.objects.update_or_create(table_id=table, deal=deal, defaults={"digest": story.digest})


def withdraw_approval(deal: Deal) -> None:
    StoryApproval.objects.filter(table=deal[0], deal=deal[1]).delete()
