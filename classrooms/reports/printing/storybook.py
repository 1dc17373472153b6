"""The class storybook: which stories may be in it, and which the teacher has picked."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef

from classrooms.hosting.house import house_words
from classrooms.models import Classroom, RecordedDeal, StoryApproval, Storybook, StorySentence, Student
from classrooms.reports.approvals import ToldStory, told_stories
from classrooms.reports.finished import Deal, is_finished, tables_of
from classrooms.reports.flags import deals_in_doubt, flagged_words
from classrooms.reports.history import DatedSession, dated_sessions
from classrooms.reports.period import Period
from classrooms.roster.short_names import short_names
from games.lexicon.house import HouseWords
from games.rules.story.game import STORY
from games.rules.text import words_of

Hold = Literal["", "unfinished", "flagged", "harm", "blocked"]


class Hand(NamedTuple):
    """Where a story is, which is much cheaper to read than the story."""

    deal: Deal
    table_number: int
    session: DatedSession
    prompt: str
    is_finished: bool
    is_approved: bool  # in some version

    @property
    def key(self) -> str:
        return f"{self.deal[0]}-{self.deal[1]}"


@dataclass(frozen=True, slots=True)
class Candidate:
    hand: Hand
    story: ToldStory
    hold: Hold  # why it cannot be printed
    is_picked: bool
    has_changed: bool  # since it was picked or OK'd


def storybook_of(classroom: Classroom) -> Storybook:
    return Storybook.objects.filter(classroom=classroom).first() or Storybook(classroom=classroom)


def story_sessions(classroom: Classroom, period: Period) -> list[DatedSession]:
    sessions = dated_sessions(classroom.sessions.filter(game=STORY.slug), classroom)
    return [session for session in sessions if session.day in period]


def hands_in(sessions: Collection[DatedSession]) -> list[Hand]:
    """Those that have a story, oldest first."""
    by_id = {session.id: session for session in sessions}
    same_deal = {"table": OuterRef("table"), "deal": OuterRef("deal")}
    deals = RecordedDeal.objects.filter(Exists(StorySentence.objects.filter(**same_deal)), session__in=by_id)
    deals = deals.annotate(over=is_finished(), approved=Exists(StoryApproval.objects.filter(**same_deal)))
    rows = deals.order_by("session__opened_at", "table__number", "deal").values_list(
        "table", "deal", "table__number", "session", "session__prompt", "over", "approved"
    )
    return [
        Hand((table, deal), number, by_id[session], prompt, bool(over), approved)
        for table, deal, number, session, prompt, over, approved in rows
    ]


def wanted(book: Storybook, hands: list[Hand]) -> list[Hand]:
    """Those that may be in the book. Only `read_candidates` can tell whether one has changed or is held back."""
    return [hand for hand in hands if book.picks.get(hand.key, hand.is_approved)]


def read_candidates(classroom: Classroom, book: Storybook, hands: Collection[Hand]) -> list[Candidate]:
    students = list(Student.objects.ever_in(classroom))
    deals = {hand.deal: hand.table_number for hand in hands}
    stories = {story.deal: story for story in told_stories(deals, short_names(students))}
    flagged = {(word.table_id, word.deal) for word in flagged_words(tables_of(deals))}
    harm = deals_in_doubt([], tables_of(deals))
    house = house_words(classroom, students)
    candidates = []
    for hand in hands:
        if story := stories.get(hand.deal):
            hold = _hold(hand, story, flagged, harm, house)
            seen = book.picks.get(hand.key, story.approved_digest)
            is_same = seen == story.digest or bool(seen and story.approved)
            candidates.append(Candidate(hand, story, hold, is_same and not hold, bool(seen) and not is_same))
    return candidates


@transaction.atomic
def save_choices(classroom: Classroom, title: str | None, picks: Mapping[str, str]) -> None:
    book, _ = Storybook.objects.select_for_update().get_or_create(classroom=classroom)
    book.title = book.title if title is None else title
    book.picks |= picks
    book.save()


def _hold(hand: Hand, story: ToldStory, flagged: set[Deal], harm: set[Deal], house: HouseWords) -> Hold:
    if not hand.is_finished:
        return "unfinished"
    if hand.deal in flagged:
        return "flagged"
    if hand.deal in harm and not story.approved:
        return "harm"
    return "blocked" if house.blocked and any(map(house.blocked.lists, words_of(story.text))) else ""
