"""What is left to do when a session ends: stories to OK, flags to answer and names to rule on."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models.functions import Lower

from classrooms.models import CelebrityAnswer, ClassSession, Student
from classrooms.reports.approvals import ToldStory, told_stories
from classrooms.reports.finished import Deal, finished_deals, tables_of
from classrooms.reports.flags import FlaggedText, deals_with_harm, flagged_texts
from classrooms.reports.stories import name_in_full, record_key
from classrooms.roster.short_names import short_names


class WaitingName(NamedTuple):
    key: str
    deal: Deal
    text: str


@dataclass(frozen=True, slots=True)
class Summary:
    names: dict[int, str]  # the students'
    tables: set[int]
    deals: dict[Deal, int]
    stories: list[ToldStory]
    flagged: list[FlaggedText]
    in_doubt: set[Deal]  # their text stays folded until it is clicked

    @property
    def approved(self) -> list[ToldStory]:
        return [story for story in self.stories if story.approved]


def read_summary(session: ClassSession) -> Summary:
    names = short_names(Student.objects.ever_in(session.classroom))
    deals = finished_deals(session)
    tables = tables_of(deals) | set(session.tables.values_list("pk", flat=True))
    flagged = flagged_texts(session, tables, names)
    in_doubt = deals_with_harm(tables) | {text.deal for text in flagged}
    return Summary(names, tables, deals, told_stories(deals, names), flagged, in_doubt)


def waiting_names(session: ClassSession, deals: dict[Deal, int]) -> list[WaitingName]:
    """Without their authors, since the page may be mirrored."""
    unverified = CelebrityAnswer.objects.filter(
        session=session, status=CelebrityAnswer.Status.FINAL, verdict=CelebrityAnswer.Verdict.UNVERIFIED
    ).exclude(taken_back=True)
    rows = unverified.exclude(typed="").order_by(Lower("typed"), "table_id", "seq")
    return [
        WaitingName(record_key(table, seq), (table, deal), name_in_full(typed, spelled_out))
        for table, seq, deal, typed, spelled_out in rows.values_list("table", "seq", "deal", "typed", "spelled_out")
        if (table, deal) in deals
    ]
