from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from games.rules.cards import STAR, Card, is_letter
from games.rules.state import TableState
from games.rules.terms import Cue

ReturnReason = Literal["unknown", "impossible", "unsuitable", "classmate"]
RecallResult = Literal["right", "wrong", "passed"]

MOST_CARDS_PASSED_OVER = 7  # at a large table, two for each other player


class Played(Struct, omit_defaults=True):
    """A card on the story's pile."""

    seq: int
    seat: int
    card: Card
    word: str = ""
    taken_back: bool = False
    winner: int | None = None

    @property
    def is_word(self) -> bool:
        return is_letter(self.card) and not self.taken_back


class Returned(Struct, frozen=True):
    """An attempt that only its author sees."""

    reason: ReturnReason
    typed: str
    offers: tuple[str, ...]
    likelier: str


class Idea(Struct, frozen=True):
    word: str
    meaning: str


class Answer(Struct, frozen=True):
    typed: str
    result: RecallResult


class Told(Struct):
    """One hand, as the finale needs it."""

    deal: int
    pile: list[Played]
    answers: dict[int, dict[int, Answer]]


@dataclass(slots=True)
class Floor:
    seat: int
    card: Card
    returned: Returned | None = None
    had_fresh_clock: bool = False
    had_time_to_read: bool = False  # its first ideas


@dataclass(slots=True)
class Story(TableState):
    draw_pile: list[Card] = field(default_factory=list)  # top first
    hands: dict[int, list[Card]] = field(default_factory=dict)
    opening: Card | None = None  # turned up, and still without its word
    pile: list[Played] = field(default_factory=list)
    opener: int = -1

    floor: Floor | None = None
    barred: set[int] = field(default_factory=set)
    turn: int | None = None
    last_mover: int = -1
    turns_since_card: int = 0
    idle: int = 0  # how long the floor was free since the last card, before the running clock
    word_counts: dict[int, int] = field(default_factory=dict)
    ideas: dict[int, dict[Card, list[list[Idea]]]] = field(default_factory=dict)  # by seat and card, for each asking

    objectable: int | None = None
    objections: dict[int, int] = field(default_factory=dict)
    last_word_at: int = 0

    teller: int | None = None
    turned: int = 0  # this many of the pile's cards have gone to a winner or under the draw pile
    choices: tuple[str, ...] = ()
    right_choice: int = 0
    answers: dict[int, dict[int, Answer]] = field(default_factory=dict)  # by seat, then by the card's seq

    earlier: list[Told] = field(default_factory=list)  # this game's finished hands
    unchecked: set[int] = field(default_factory=set)  # the seqs of words played with "keep mine"

    def as_told(self) -> Told:
        return Told(self.deal, self.pile, self.answers)

    def clear_game(self) -> None:
        self.earlier = []
        self.draw_pile, self.hands, self.pile = [], {}, []
        self.opening, self.turned = None, 0

    def standing(self, seat: int) -> tuple[int, ...]:
        return (len(self.won[seat]),)

    def shown(self, seq: int) -> tuple[int, str] | None:
        for played in self.visible():
            if played.seq == seq and played.is_word:
                return played.seat, played.word
        return None

    def hides(self, seq: int) -> bool:
        return self.phase == "recall" and any(played.seq == seq for played in self.pile[self.turned :])

    def take_back(self, seq: int) -> None:
        for played in self.pile:
            if played.seq == seq and played.is_word:
                played.word, played.taken_back = "", True
        for answers in self.answers.values():
            answers.pop(seq, None)
        if self.objectable == seq:
            self.objectable = None
        self.forget_returned_word()

    def most_passed_over(self) -> int | None:
        return None if self.setup.order == "turns" else max(MOST_CARDS_PASSED_OVER, 2 * (len(self.active) - 1))

    def ideas_seen(self, seat: int, card: Card) -> tuple[str, ...]:
        return tuple(idea.word for offered in self.ideas[seat].get(card, ()) for idea in offered)

    def forget_returned_word(self) -> None:
        """It was judged after other words than now end the story, so it can no longer be kept unchecked."""
        if self.floor:
            self.floor.returned = None

    def restart_clocks(self, at: int) -> None:
        self.clock_from, self.idle = at, 0
        if self.objectable:
            self.last_word_at = at

    def visible(self) -> list[Played]:
        return self.pile[: self.turned] if self.phase == "recall" else self.pile

    def cue_for(self, seat: int) -> Cue | None:
        """Three choices that were granted in the middle of a card begin with the next."""
        cue = self.directions.seats[seat].cue
        return None if cue == "choices" and not self.choices else cue

    def sentence_has_words(self) -> bool:
        for played in reversed(self.pile):
            if played.is_word or played.card == STAR:
                return played.is_word
        return False

    def hand_over_floor(self, floor: Floor | None, at: int) -> None:
        if self.floor is None:
            self.idle += at - self.clock_from
        self.floor, self.clock_from = floor, at

    def end_turn(self, seat: int, at: int) -> None:
        self.hand_over_floor(None, at)
        self.turn, self.last_mover = None, seat

    def lay(self, played: Played, at: int) -> None:
        if self.opening:
            self.opening = None
        else:
            self.hands[played.seat].remove(played.card)
        self.pile.append(played)
        self.passed_over.update(self.active)
        self.had_a_turn(played.seat)
        self.end_turn(played.seat, at)
        self.barred.clear()
        self.idle = self.turns_since_card = 0
