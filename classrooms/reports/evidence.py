"""The words, recall answers and names behind a student's figures, session by session."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from classrooms.analytics.counts import Evidence
from classrooms.analytics.story.evidence import recall_evidence, word_evidence
from classrooms.analytics.wes_x_can.evidence import name_evidence
from classrooms.models import CelebrityAnswer, Correction, RecallAttempt, StoryWord
from classrooms.reports.figures import Figure, TakingPart, counted
from classrooms.reports.history import DatedSession, Tallies
from classrooms.reports.measures import PLAYED, Measure, Source
from classrooms.reports.stories import record_key
from games.rules.entry import ERASED

FEW_HITS = 60
RARE = 0.25


@dataclass(slots=True)
class Item:
    """One thing that a child typed."""

    text: str
    tried: str = ""  # what was typed instead, if that differs
    note: str = ""
    is_blocked: bool = False
    detail: str = ""  # for pages with room for it
    key: str = ""  # opens its corrections; empty in another classroom's session
    amount: int = 1  # what it adds to the figure that it is listed under


@dataclass(frozen=True, slots=True)
class Group:
    """One session's items. Under a share, those that count toward it stand apart from those that do not."""

    session: DatedSession
    basis: str
    hits: list[Item]
    misses: list[Item]
    blocked: list[Item]


@dataclass(frozen=True, slots=True)
class Listing:
    title: str
    game: str
    blank: str  # stands for a chance at which nothing was typed, or whose text is erased
    records: QuerySet[Any]
    evidence: Callable[[Any], Iterable[Evidence]]
    item: Callable[[Any], Item]
    is_correctable: Callable[[Any], bool]


def _word(word: StoryWord) -> Item:
    if word.status == StoryWord.Status.PLAYED:
        note = StoryWord.How.KEPT.label if word.how == StoryWord.How.KEPT else ""
    else:
        note = StoryWord.Status(word.status).label
    text = word.meant or word.final or word.first_try
    instead = f"played “{word.final}”" if word.final not in ("", text, word.first_try) else ""
    note = ", ".join(filter(None, (note, instead, word.prompted and "prompted", _taken_as(word))))
    return Item(text, word.first_try if word.first_try != text else "", note, word.status == StoryWord.Status.BLOCKED)


def _taken_as(word: StoryWord) -> str:
    if word.confirmed_miss and word.how == StoryWord.How.TYPED:  # so it is a miss of a pattern, and passes first try
        return "a dictionary word, but not the one meant"
    return _ruling(word.corrected) or ("taken as invented" if word.kind == StoryWord.Kind.INVENTED else "")


def _ruling(corrected: str) -> str:
    return Correction.Ruling(corrected).label if corrected else ""


def _recall(attempt: RecallAttempt) -> Item:
    word = "★" if attempt.kind == RecallAttempt.STAR else attempt.word
    if attempt.corrected:
        note = f"“{attempt.typed}”, {_ruling(attempt.corrected)}" if attempt.typed else _ruling(attempt.corrected)
    elif attempt.result == RecallAttempt.Result.RIGHT:
        note = "" if attempt.typed.lower() == attempt.word.lower() else f"recalled as “{attempt.typed}”"
    elif attempt.result == RecallAttempt.Result.WRONG:
        note = f"missed, with “{attempt.typed}”"
    else:
        note = RecallAttempt.Result(attempt.result).label
    return Item(word, note=note)


def _own_part_of_recall(attempt: RecallAttempt) -> Item:
    """The word to recall was another child's, in another classroom, so only the answer shows."""
    if attempt.own or attempt.kind == RecallAttempt.STAR:
        return _recall(attempt)
    return Item(attempt.typed or "—", note=RecallAttempt.Result(attempt.result).label)


def _name(name: CelebrityAnswer) -> Item:
    notes = [f"{name.letters}, worth {name.worth}"] if name.worth else []
    if name.status != CelebrityAnswer.Status.FINAL:
        notes.append(CelebrityAnswer.Status(name.status).label)
    if name.counted_right is False:
        notes.append(f"tapped {name.tapped}")
    if name.as_listed is False:
        notes.append(f"listed as {name.form}")
    if name.bid:
        notes.append(f"bid {name.bid}, {CelebrityAnswer.Outcome(name.outcome).label if name.outcome else 'not called'}")
    if name.verdict and name.verdict != CelebrityAnswer.Verdict.LISTED:
        notes.append(CelebrityAnswer.Verdict(name.verdict).label)
    return Item(name.typed, is_blocked=name.status == CelebrityAnswer.Status.BLOCKED, detail=" · ".join(notes))


LISTINGS: dict[Source, Listing] = {
    "words": Listing(
        "Every word",
        "story",
        ERASED,
        StoryWord.objects.exclude(status="taken_back"),
        word_evidence,
        _word,
        lambda word: word.status != StoryWord.Status.BLOCKED,
    ),
    "recalls": Listing(
        "Every recall answer",
        "story",
        ERASED,
        RecallAttempt.objects.filter(taken_back=False),
        recall_evidence,
        _recall,
        lambda attempt: attempt.result in (RecallAttempt.Result.RIGHT, RecallAttempt.Result.WRONG),
    ),
    "names": Listing(
        "Every name",
        "wes-x-can",
        "(no name)",
        CelebrityAnswer.objects.filter(taken_back=False),
        name_evidence,
        _name,
        lambda name: bool(name.verdict),
    ),
}


def sessions_with(tallies: Tallies, source: Source, measure: Measure | None = None) -> list[DatedSession]:
    """Latest first."""
    game = LISTINGS[source].game
    return [each for each in reversed(tallies) if each.game == game and (not measure or measure.key in tallies[each])]


def read_groups(
    student_id: int, tallies: Tallies, sessions: Sequence[DatedSession], source: Source, measure: Measure | None = None
) -> list[Group]:
    """Everything of that source or, with a measure, only what that measure counts."""
    listing = LISTINGS[source]
    records = listing.records.filter(seat__student=student_id, session__in=[session.id for session in sessions])
    hits, misses, blocked = (defaultdict[int, list[Item]](list) for _ in range(3))
    elsewhere = {session.id for session in sessions if session.is_elsewhere}
    for record in records.order_by("table_id", "seq"):
        describe = _own_part_of_recall if source == "recalls" and record.session_id in elsewhere else listing.item
        amount = dict(listing.evidence(record)).get(measure.key) if measure else 1
        if amount is not None and ((item := describe(record)).text or measure):
            if item.text and listing.is_correctable(record) and record.session_id not in elsewhere:
                item.key = record_key(record.table_id, record.seq)
            item.text, item.amount = item.text or listing.blank, amount
            is_miss = not amount and measure and measure.most == 1
            (blocked if item.is_blocked else misses if is_miss else hits)[record.session_id].append(item)
    if measure and measure.noun == "round":  # one in which nothing was typed has no record
        for each in sessions:
            silent = tallies[each][measure.key][1] - len(hits[each.id]) - len(misses[each.id])
            misses[each.id] += [Item(listing.blank, amount=0)] * silent
    return [
        Group(each, _basis(measure, tallies, each), hits[each.id], misses[each.id], blocked[each.id])
        for each in sessions
    ]


def few_hits(student_id: int, tallies: Tallies, figure: Figure) -> list[Item]:
    """Where hits are rare, as a pattern's misses are, all of them together, so that nobody pages to find one."""
    measure = figure.measure
    if measure.most > 1 or figure.total > FEW_HITS or not (measure.counts_misses or figure.share < RARE):
        return []
    sessions = [each for each in sessions_with(tallies, measure.source, measure) if tallies[each][measure.key][0]]
    return [
        item for group in read_groups(student_id, tallies, sessions, measure.source, measure) for item in group.hits
    ]


def _basis(measure: Measure | None, tallies: Tallies, session: DatedSession) -> str:
    if measure is None:
        return ""
    total, chances = tallies[session][measure.key]
    if measure is PLAYED:
        part = TakingPart.of({session: tallies[session]})
        return f"{counted(total, measure.noun)}; an even share is {part.shown_share}"
    return Figure(measure, total, chances, 1).basis
