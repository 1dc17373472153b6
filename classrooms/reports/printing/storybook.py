"""The class storybook: which stories may be in it, and which the teacher has picked."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from django.db import transaction

from classrooms.hosting.house import house_words
from classrooms.models import Classroom, ClassSession, StoryApproval, Storybook, StorySentence, Student
from classrooms.reports.approvals import ToldStory, told_stories
from classrooms.reports.finished import Deal, finished_at, tables_of
from classrooms.reports.flags import deals_with_harm, flagged_hands
from classrooms.reports.history import DatedSession, dated_sessions
from classrooms.reports.period import Period
from classrooms.reports.stories import holds_blocked
from classrooms.roster.short_names import short_names
from games.lexicon.house import HouseWords
from games.rules.story.game import STORY

Hold = Literal["", "unfinished", "flagged", "harm", "blocked"]


class Hand(NamedTuple):
    """Where a story is, which is much cheaper to read than the story."""

    deal: Deal
    table_number: int
    session: DatedSession
    prompt: str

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
    """Those that have a story, in the order of the sessions."""
    prompts = dict(ClassSession.objects.filter(pk__in=[each.id for each in sessions]).values_list("pk", "prompt"))
    openings = StorySentence.objects.filter(session__in=prompts, number=1)
    by_session = defaultdict(list)
    for session, number, deal, table in sorted(openings.values_list("session", "table__number", "deal", "table")):
        by_session[session].append(((table, deal), number))
    return [Hand(*place, each, prompts[each.id]) for each in sessions for place in by_session[each.id]]


def wanted(book: Storybook, hands: list[Hand]) -> list[Hand]:
    """Those that may be in the book. Only `read_candidates` can tell whether one has changed or is held back."""
    approved = set(
        StoryApproval.objects.filter(table__session__classroom=book.classroom_id).values_list("table", "deal")
    )
    return [hand for hand in hands if book.picks.get(hand.key, hand.deal in approved)]


def read_candidates(classroom: Classroom, book: Storybook, hands: Collection[Hand]) -> list[Candidate]:
    students = list(Student.objects.ever_in(classroom))
    deals = {hand.deal: hand.table_number for hand in hands}
    stories = {story.deal: story for story in told_stories(deals, short_names(students))}
    tables = tables_of(deals)
    flagged, harm, finished = flagged_hands(tables), deals_with_harm(tables), finished_at(tables)
    house = house_words(classroom, students)
    candidates = []
    for hand in hands:
        if story := stories.get(hand.deal):
            hold = _hold(hand, story, flagged, harm, house) if hand.deal in finished else "unfinished"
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
    if hand.deal in flagged:
        return "flagged"
    if hand.deal in harm and not story.approved:
        return "harm"
    return "blocked" if holds_blocked(story.text, house) else ""
