"""The four kinds of line in the log: where each is kept, and what it says."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import F, Q
from django.db.models.expressions import CombinedExpression

from classrooms.models import CelebrityAnswer, Correction, RecallAttempt, StorySentence, StoryWord, Student
from classrooms.models.corrections import note_of
from classrooms.models.records import Record
from classrooms.reports.history import DatedSession
from classrooms.reports.stories import record_key

# Looking a label up through its enum would be a third of the time that an export takes.
_RULINGS = dict(Correction.Ruling.choices)
_WORD_STATUSES = dict(StoryWord.Status.choices) | {StoryWord.Status.PLAYED: ""}
_HOWS = dict(StoryWord.How.choices) | {StoryWord.How.TYPED: ""}
_RESULTS = dict(RecallAttempt.Result.choices)
_NAME_STATUSES = dict(CelebrityAnswer.Status.choices) | {CelebrityAnswer.Status.FINAL: ""}
_VERDICTS, _OUTCOMES = dict(CelebrityAnswer.Verdict.choices), dict(CelebrityAnswer.Outcome.choices)
_CUES = {"letter": "with the letter shown", "choices": "with three choices"}


@dataclass(slots=True)
class Line:
    kind: str
    session: DatedSession
    table: int  # as the class knows it
    key: str  # opens its corrections; empty if it can have none
    text: str = ""
    first_try: str = ""  # if it differs
    card: str = ""  # the word to recall
    sentence: str = ""  # the one that a word stands in
    bid: int | None = None
    worth: int | None = None
    verdict: str = ""
    notes: list[str] = field(default_factory=list)
    students: list[Student] = field(default_factory=list)
    is_blocked: bool = False

    @property
    def is_sentence(self) -> bool:
        return self.kind == SENTENCES.noun

    @property
    def details(self) -> str:
        return ", ".join(filter(None, self.notes))


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    noun: str
    model: type[Record]
    searched: tuple[str, ...]
    read: tuple[str, ...]  # what `describe` takes, after the line
    describe: Callable[..., None]
    taken_back: Q
    sentence: str = ""  # the field that numbers its sentence, if it can have one

    def line(self, session: DatedSession, table_id: int, number: int, seq: int, values: tuple[Any, ...]) -> Line:
        line = Line(self.noun, session, number, record_key(table_id, seq))
        self.describe(line, *values)
        if self is SENTENCES or line.is_blocked or not line.text:
            line.key = ""
        return line


def sentence_key(number: str) -> CombinedExpression:
    """One integer for a sentence, by which its words and it find each other without a join."""
    return (F("table_id") * 100_000 + F("deal")) * 1_000 + F(number)


def _sentence(line: Line, text: str, finished: bool) -> None:
    line.text, line.notes = as_sentence(text), [] if finished else ["unfinished"]


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _word(
    line: Line, first_try: str, final: str, status: str, how: str, prompted: str, corrected: str, meant: str
) -> None:
    line.text, line.is_blocked = final or first_try, status == StoryWord.Status.BLOCKED
    line.first_try = first_try if first_try != line.text else ""
    line.notes = [_WORD_STATUSES[status], _HOWS.get(how, ""), prompted and "prompted", note_of(corrected, meant)]


def _recall(line: Line, typed: str, word: str, result: str, cue: str, corrected: str, taken_back: bool) -> None:
    line.text, line.card, line.verdict = typed, "★" if word == "." else word, _RESULTS[result]
    line.notes = [_CUES.get(cue, ""), _RULINGS.get(corrected, ""), "taken back" if taken_back else ""]


def _name(
    line: Line,
    typed: str,
    form: str,
    status: str,
    bid: int | None,
    worth: int,
    verdict: str,
    outcome: str,
    taken_back: bool,
) -> None:
    line.text, line.bid, line.verdict = typed, bid, _VERDICTS.get(verdict, "")
    line.key = line.key if verdict else ""
    line.is_blocked = status == CelebrityAnswer.Status.BLOCKED
    line.worth = worth if status in (CelebrityAnswer.Status.FINAL, CelebrityAnswer.Status.REPLACED) else None
    line.notes = [
        _NAME_STATUSES[status],
        f"counted as {form}" if form and not line.is_blocked and form.lower() != typed.lower() else "",
        f"bid {_OUTCOMES.get(outcome, 'not called')}" if bid else "",
        "taken back" if taken_back else "",
    ]


SENTENCES = Kind("sentences", "sentence", StorySentence, ("text",), ("text", "finished"), _sentence, Q(), "number")
WORDS = Kind(
    "words",
    "word",
    StoryWord,
    ("first_try", "final"),
    ("first_try", "final", "status", "how", "prompted", "corrected", "meant"),
    _word,
    Q(status=StoryWord.Status.TAKEN_BACK),
    "sentence",
)
NAMES = Kind(
    "names",
    "name",
    CelebrityAnswer,
    ("typed", "form"),
    ("typed", "form", "status", "bid", "worth", "verdict", "outcome", "taken_back"),
    _name,
    Q(taken_back=True),
)
RECALLS = Kind(
    "recalls",
    "recall answer",
    RecallAttempt,
    ("typed", "word"),
    ("typed", "word", "result", "cue", "corrected", "taken_back"),
    _recall,
    Q(taken_back=True),
)
