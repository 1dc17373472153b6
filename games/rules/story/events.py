from typing import Literal

from games.rules.cards import FIRECRACKER, STAR, Card
from games.rules.entry import ERASED, Entry, Event
from games.rules.events import report_if_blocked
from games.rules.story.state import Answer, Floor, Idea, Played, RecallResult, Returned, ReturnReason, Story
from games.rules.terms import Cue

Prompted = Literal["", "target", "idea"]  # how the screen had offered the word, if it had


class HandDealt(Event, frozen=True):
    session: int
    opener: int
    opening: Card
    hands: dict[int, str]
    draw_pile: str

    def apply(self, story: Story, entry: Entry) -> None:
        if story.pile:
            story.earlier.append(story.as_told())
        story.begin_deal(self.hands, entry.at)
        story.enter("writing", entry.at)
        story.opener, story.opening = self.opener, self.opening
        story.hands = {seat: list(cards) for seat, cards in self.hands.items()}
        story.draw_pile, story.pile = list(self.draw_pile), []
        story.floor = Floor(self.opener, self.opening)
        story.barred, story.idle, story.turned = set(), 0, 0
        story.turn = story.teller = story.objectable = None
        story.word_counts = dict.fromkeys(self.hands, 0)
        story.objections = dict.fromkeys(self.hands, 0)
        story.answers = {seat: {} for seat in self.hands}
        story.ideas = {seat: {} for seat in self.hands}


class FloorTaken(Event, frozen=True):
    seat: int
    card: Card

    def apply(self, story: Story, entry: Entry) -> None:
        if entry.at - story.clock_from >= story.timings.put_back_wait:
            story.barred.clear()
        story.hand_over_floor(Floor(self.seat, self.card), entry.at)


class CardChanged(Event, frozen=True):
    private = True
    card: Card

    def apply(self, story: Story, entry: Entry) -> None:
        assert story.floor
        story.floor.card, story.floor.returned = self.card, None


class FloorFreed(Event, frozen=True):
    seat: int
    reason: Literal["put_back", "time_up", "away"]

    def apply(self, story: Story, entry: Entry) -> None:
        story.barred.add(self.seat)
        story.end_turn(self.seat, entry.at)


class TurnGiven(Event, frozen=True):
    seat: int

    def apply(self, story: Story, entry: Entry) -> None:
        story.hand_over_floor(None, entry.at)
        story.turn = self.seat
        story.turns_since_card += 1


class FloorKept(Event, frozen=True):
    """In a race, the floor waits for the seat that the teacher promised a turn."""

    seat: int

    def apply(self, story: Story, entry: Entry) -> None:
        story.restart_clocks(entry.at)
        story.turn = self.seat
        story.had_a_turn(self.seat)


class TurnEnded(Event, frozen=True):
    seat: int

    def apply(self, story: Story, entry: Entry) -> None:
        story.end_turn(self.seat, entry.at)


class IdeasOffered(Event, frozen=True):
    private = True
    seat: int
    card: Card
    fresh_clock: bool

    def apply(self, story: Story, entry: Entry) -> None:
        offered = list(map(Idea, entry.wording.offers, entry.wording.meanings))
        story.ideas[self.seat].setdefault(self.card, []).append(offered)
        if self.fresh_clock:
            assert story.floor
            story.floor.had_time_to_read, story.clock_from = True, entry.at


class WordReturned(Event, frozen=True):
    """The typed word went back to its author, who keeps the floor."""

    private = True
    seat: int
    card: Card
    reason: ReturnReason
    fresh_clock: bool
    prompted: Prompted = ""

    def apply(self, story: Story, entry: Entry) -> None:
        assert story.floor
        wording = entry.wording
        story.floor.returned = Returned(self.reason, wording.typed, wording.offers, wording.likelier)
        if self.fresh_clock:
            story.floor.had_fresh_clock, story.clock_from = True, entry.at
        report_if_blocked(story, entry, self.reason)


class WordPlayed(Event, frozen=True):
    seat: int
    card: Card
    how: Literal["typed", "chosen", "kept"]  # a dictionary word, one of the offers, or "keep mine"
    prompted: Prompted = ""

    def apply(self, story: Story, entry: Entry) -> None:
        story.lay(Played(entry.seq, self.seat, self.card, entry.wording.typed or ERASED), entry.at)
        story.word_counts[self.seat] += 1
        if self.how == "kept":
            story.unchecked.add(entry.seq)
        story.objectable, story.last_word_at = entry.seq, entry.at


class StarPlayed(Event, frozen=True):
    seat: int

    def apply(self, story: Story, entry: Entry) -> None:
        story.lay(Played(entry.seq, self.seat, STAR), entry.at)


class FirecrackerPlayed(Event, frozen=True):
    seat: int
    passing: tuple[int, ...]  # each of these seats hands its cards to the next

    def apply(self, story: Story, entry: Entry) -> None:
        story.lay(Played(entry.seq, self.seat, FIRECRACKER), entry.at)
        story.objectable = None
        hands = [story.hands[seat] for seat in self.passing]
        story.hands.update(zip(self.passing[1:] + self.passing[:1], hands, strict=True))


class CardDrawn(Event, frozen=True):
    seat: int

    def apply(self, story: Story, entry: Entry) -> None:
        story.hands[self.seat].append(story.draw_pile.pop(0))


class Objected(Event, frozen=True):
    seat: int

    def apply(self, story: Story, entry: Entry) -> None:
        story.objections[self.seat] += 1
        story.objectable = None


class WordFell(Event, frozen=True):
    about: int
    star: int | None  # the seq of a star that is left without a sentence, and goes back too

    def apply(self, story: Story, entry: Entry) -> None:
        word = next(played for played in story.pile if played.seq == self.about)
        for played in story.pile[1:]:
            if played.seq in (self.about, self.star):
                story.hands[played.seat].append(played.card)
        if word is story.pile[0]:
            story.opening, story.floor, story.turn = word.card, None, None
        story.pile = [played for played in story.pile if played.seq not in (self.about, self.star)]
        story.word_counts[word.seat] -= 1
        story.forget_returned_word()
        story.phase, story.teller, story.idle = "writing", None, 0


class TellerChosen(Event, frozen=True):
    seat: int

    def apply(self, story: Story, entry: Entry) -> None:
        story.teller, story.floor, story.turn = self.seat, None, None


class CardAsked(Event, frozen=True):
    about: int
    decoys: tuple[str, ...] = ()  # only when somebody has the cue of three choices
    right_choice: int = 0

    def apply(self, story: Story, entry: Entry) -> None:
        story.enter("recall", entry.at)
        story.objectable = None
        story.choices, story.right_choice = self.decoys, self.right_choice


class Recalled(Event, frozen=True):
    private = True
    seat: int
    about: int
    result: RecallResult
    cue: Cue | None = None

    def apply(self, story: Story, entry: Entry) -> None:
        story.answers[self.seat][self.about] = Answer(entry.wording.typed, self.result)
        story.done.add(self.seat)


class CardTurned(Event, frozen=True):
    winner: int | None

    def apply(self, story: Story, entry: Entry) -> None:
        played = story.pile[story.turned]
        played.winner = self.winner
        (story.draw_pile if self.winner is None else story.won[self.winner]).append(played.card)
        story.turned += 1
