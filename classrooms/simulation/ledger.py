"""What the players sent, noted on their side, and how it compares with the teacher's records."""

from collections import Counter
from typing import Any

from msgspec import Struct

from games.robots.wire import Snapshot
from games.rules.entry import Move
from games.rules.story.moves import KeepMine, PlayWord, Recall
from games.rules.story.views import WriterView
from games.rules.wes_x_can.moves import GiveName


class Word(Struct, frozen=True):
    student: int
    first_try: str
    final: str


class RecallAnswer(Struct, frozen=True):
    student: int
    typed: str


class Name(Struct, frozen=True):
    student: int
    typed: str


Item = Word | RecallAnswer | Name


class Records(Struct):
    """A session's records.json."""

    behind: bool
    words: list[Word]
    recalls: list[RecallAnswer]
    names: list[Name]

    def items(self) -> Counter[Item]:
        return Counter([*self.words, *self.recalls, *self.names])


class Ledger:
    """One student's. It is worked out from moves and snapshots alone, and shares no code with the analytics."""

    def __init__(self, student: int) -> None:
        self.sent: list[Item] = []
        self._student = student
        self._first_tries: dict[tuple[int, str], str] = {}  # by hand and card
        self._last_try = ""

    def note(self, move: Move, snapshot: Snapshot[Any, Any]) -> None:
        own, hand = snapshot.you.play, snapshot.table.deal
        match move:
            case PlayWord(text) if isinstance(own, WriterView) and own.returned:
                self._last_try = text
                if own.returned.reason in ("unknown", "impossible"):
                    self._first_tries.setdefault((hand, text[0].upper()), text)
            case PlayWord(text):
                self._played(hand, text)
            case KeepMine():
                self._played(hand, self._last_try)
            case Recall(text):
                self.sent.append(RecallAnswer(self._student, text))
            case GiveName(text) if own and not own.returned:
                self.sent.append(Name(self._student, text))

    def _played(self, hand: int, word: str) -> None:
        self.sent.append(Word(self._student, self._first_tries.get((hand, word[0].upper()), word), word))
        self._first_tries.clear()
