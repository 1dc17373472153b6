from typing import Literal

from games.rules.cards import CONSONANTS, FIRECRACKER
from games.rules.entry import Entry, Event
from games.rules.events import report_if_blocked
from games.rules.terms import Level
from games.rules.wes_x_can.state import (
    WITH_EXTRAS,
    Bid,
    Call,
    Field,
    Name,
    Player,
    Rejection,
    Returned,
    ReturnReason,
    Score,
    Slot,
    WesXCan,
)


class PilesShuffled(Event, frozen=True):
    draw_pile: str
    bonus_pile: str

    def apply(self, game: WesXCan, entry: Entry) -> None:
        game.draw_pile, game.bonus_pile = list(self.draw_pile), list(self.bonus_pile)
        game.slots = [None] * WITH_EXTRAS


class LevelChosen(Event, frozen=True):
    private = True
    seat: int
    level: Level

    def apply(self, game: WesXCan, entry: Entry) -> None:
        game.chosen_levels[self.seat] = self.level


class RoundDealt(Event, frozen=True):
    session: int
    timekeeper: int
    levels: dict[int, Level]
    refilled: tuple[int, ...]

    def apply(self, game: WesXCan, entry: Entry) -> None:
        if game.players:
            game.earlier.append(game.as_played())
        game.begin_deal(self.levels, entry.at)
        game.enter("thinking", entry.at)
        for position in self.refilled:
            game.slots[position] = Slot(game.draw_pile.pop(0), [])
        game.timekeeper = self.timekeeper
        game.passed_over.update(game.active)
        if self.timekeeper in game.owed_a_turn:
            game.had_a_turn(self.timekeeper)
        game.players = {seat: Player(level) for seat, level in self.levels.items()}
        game.bids, game.calls = {}, []


class NameGiven(Event, frozen=True):
    private = True
    seat: int
    listed: bool
    initials: bool
    as_listed: bool  # typed with the list's spelling, whatever the case, accents and punctuation
    letters: str
    worth: int

    def apply(self, game: WesXCan, entry: Entry) -> None:
        player, wording = game.players[self.seat], entry.wording
        player.name = Name(entry.seq, wording.typed, wording.form, wording.celebrity, self.listed, self.initials)
        player.returned = None


class NameReturned(Event, frozen=True):
    private = True
    seat: int
    reason: ReturnReason

    def apply(self, game: WesXCan, entry: Entry) -> None:
        game.players[self.seat].returned = Returned(self.reason, entry.wording.typed)
        report_if_blocked(game, entry, self.reason)


class CardsTapped(Event, frozen=True):
    private = True
    seat: int
    slots: tuple[int, ...]

    def apply(self, game: WesXCan, entry: Entry) -> None:
        game.players[self.seat].taps = self.slots


class StanceTaken(Event, frozen=True):
    seat: int
    stance: Literal["thinking", "ready", "passed"]

    def apply(self, game: WesXCan, entry: Entry) -> None:
        game.players[self.seat].stance = self.stance
        if self.stance == "thinking":
            game.done.discard(self.seat)
        else:
            game.done.add(self.seat)


class BidPlaced(Event, frozen=True):
    seat: int
    amount: int
    over: int

    def apply(self, game: WesXCan, entry: Entry) -> None:
        game.bids[self.seat] = Bid(self.seat, self.amount, self.over, entry.at)
        game.passed_over[self.seat] = 0
        game.done.add(self.seat)


class Called(Event, frozen=True):
    seat: int

    def apply(self, game: WesXCan, entry: Entry) -> None:
        game.calls.append(Call(self.seat, game.bids[self.seat].amount))


class NameShown(Event, frozen=True):
    about: int
    slots: tuple[int, ...]
    letters: str
    worth: int

    def apply(self, game: WesXCan, entry: Entry) -> None:
        call = game.calls[-1]
        name = game.players[call.seat].name
        assert name
        call.about, call.name, call.listed, call.initials = self.about, name.form, name.listed, name.initials
        call.slots, call.letters, call.worth = self.slots, self.letters, self.worth


class Explained(Event, frozen=True):
    seat: int
    field: Field
    listed: bool  # initials that, spelled out, turn out to be on the list

    def apply(self, game: WesXCan, entry: Entry) -> None:
        call, player = game.calls[-1], game.players[self.seat]
        name = player.name
        assert name
        call.field, call.spelled_out, call.listed = self.field, entry.wording.form, self.listed
        player.returned = None
        if name.initials:
            player.name = Name(name.seq, name.typed, name.form, entry.wording.celebrity, self.listed, True)
        game.done.add(self.seat)


class NamesScored(Event, frozen=True):
    scores: tuple[Score, ...]

    def apply(self, game: WesXCan, entry: Entry) -> None:
        for score in self.scores:
            game.players[score.seat].score = score


class BidAccepted(Event, frozen=True):
    seat: int
    slots: tuple[int, ...]

    def apply(self, game: WesXCan, entry: Entry) -> None:
        call, name = game.calls[-1], game.players[self.seat].name
        assert name
        for position in self.slots:
            slot, game.slots[position] = game.slots[position], None
            assert slot
            call.cards_won += slot.card + "".join(slot.bonus)
        call.outcome = "accepted"
        game.won[self.seat].extend(call.cards_won)
        game.celebrities.append(name.celebrity)


class BidRejected(Event, frozen=True):
    seat: int
    reason: Rejection
    cards_lost: int

    def apply(self, game: WesXCan, entry: Entry) -> None:
        call, won = game.calls[-1], game.won[self.seat]
        call.outcome, call.cards_lost = self.reason, self.cards_lost
        if self.reason == "voted_down":
            game.forgiven.add(self.seat)
        # Most recently won first, and firecrackers last.
        order = sorted(range(len(won)), key=lambda index: (won[index] == FIRECRACKER, -index))
        lost = order[: self.cards_lost]
        for index in lost:
            (game.draw_pile if won[index] in CONSONANTS else game.bonus_pile).append(won[index])
        won[:] = [card for index, card in enumerate(won) if index not in lost]
        game.enter("verdict", entry.at)


class BonusSlipped(Event, frozen=True):
    slots: tuple[int, ...]

    def apply(self, game: WesXCan, entry: Entry) -> None:
        for position in self.slots:
            slot = game.slots[position]
            assert slot
            slot.bonus.append((game.bonus_pile or game.draw_pile).pop(0))
