"""One table's recall in one session: for each hand, what each child answered to each card."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from classrooms.analytics.counts import Counts, count
from classrooms.analytics.story.evidence import recall_evidence
from classrooms.models import RecallAttempt, Seat
from classrooms.reports.correctable import CUES
from classrooms.reports.stories import Story, read_stories, record_key
from games.rules.entry import ERASED

Result = RecallAttempt.Result

_TYPED = (Result.RIGHT, Result.WRONG)
_MEASURES = {"recall": "", **{f"recall_{cue}": f" ({words})" for cue, words in CUES.items()}}


class Cell(NamedTuple):
    key: str  # empty unless something was typed
    result: str
    text: str
    notes: str
    corrected: bool


class CardRow(NamedTuple):
    key: str  # empty for a star
    word: str
    author: str
    cells: list[Cell | None]
    recalled: int
    answered: int


@dataclass(frozen=True, slots=True)
class RecallGrid:
    hand: int
    story: Story
    students: list[str]
    cards: list[CardRow]
    totals: list[str]  # of other players' words, as the student's own figures count them


def recall_grids(session_id: int, table_id: int, names: Mapping[int, str]) -> list[RecallGrid]:
    stories = read_stories(names, session=session_id, table=table_id)
    seats = Seat.objects.filter(table=table_id).values_list("pk", "number", "student")
    sitters = {seat: names.get(student, f"Seat {number + 1}") for seat, number, student in seats}
    hands = defaultdict(list)
    for attempt in RecallAttempt.objects.filter(session=session_id, table=table_id, taken_back=False).order_by("seq"):
        hands[attempt.deal].append(attempt)
    return [_grid(attempts, stories.get((table_id, deal), []), sitters) for deal, attempts in hands.items()]


def _grid(attempts: Sequence[RecallAttempt], story: Story, sitters: Mapping[int, str]) -> RecallGrid:
    by_card: defaultdict[int, dict[int, RecallAttempt]] = defaultdict(dict)
    counts: defaultdict[int, Counts] = defaultdict(dict)
    for attempt in attempts:
        by_card[attempt.about][attempt.seat_id] = attempt
        count(recall_evidence(attempt), onto=counts[attempt.seat_id])
    seats = [seat for seat in sitters if seat in counts]
    authors = {word.key: word.author for sentence in story for word in sentence.words}
    cards = [_row(answers, seats, authors) for answers in by_card.values()]
    totals = [_total(counts[seat]) for seat in seats]
    return RecallGrid(attempts[0].deal, story, [sitters[seat] for seat in seats], cards, totals)


def _row(answers: Mapping[int, RecallAttempt], seats: list[int], authors: Mapping[str, str]) -> CardRow:
    card = next(iter(answers.values()))
    key = "" if card.kind == RecallAttempt.STAR else record_key(card.table_id, card.about)
    results = [answer.result for answer in answers.values() if answer.result != Result.UNANSWERED]
    cells = [_cell(answers[seat]) if seat in answers else None for seat in seats]
    return CardRow(key, card.word or ERASED, authors.get(key, ""), cells, results.count(Result.RIGHT), len(results))


def _cell(answer: RecallAttempt) -> Cell:
    notes = " · ".join(filter(None, ("own card" if answer.own else "", CUES.get(answer.cue))))
    if answer.result not in _TYPED:
        return Cell("", answer.result, Result(answer.result).label, notes, corrected=False)
    key = record_key(answer.table_id, answer.seq)
    return Cell(key, answer.result, answer.typed or ERASED, notes, bool(answer.corrected))


def _total(counts: Counts) -> str:
    totals = [f"{counts[key][0]} of {counts[key][1]}{cue}" for key, cue in _MEASURES.items() if key in counts]
    return ", ".join(totals) or "no chance to"
