"""A table without a server: the real rules and lexicon, a stacked deck and a clock that moves only when told.

    table = story_table("F", "AWHTE", "VBCDE")  # the opening card, then each seat's hand
    table.say(0, "Fred")
    table.wait(4)

Times are in seconds here, and the pace is 1 unless given, so that tests read like the rules.
"""

from functools import cache
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from games.lexicon.house import NO_HOUSE_WORDS
from games.lexicon.judge import in_full
from games.rules import engine, snapshots
from games.rules.cards import DECK
from games.rules.entry import HOST
from games.rules.game import Turn
from games.rules.host import next_deadline
from games.rules.moves import Direct, Next, Pass, SetPresence, TimeUp
from games.rules.refusals import Refusal
from games.rules.story.game import STORY
from games.rules.story.moves import PlayWord, TakeFloor
from games.rules.terms import Directions, SeatTerms, Setup
from games.rules.text import plain
from games.rules.wes_x_can.game import WES_X_CAN
from games.rules.wes_x_can.moves import ChooseLevel, GiveName, Ready, Tap

START = 1_000_000_000


class StackedDeck(Random):
    """Shuffles fairly, except that the cards in `top` come first the next time."""

    top = ""

    def shuffle(self, cards):
        super().shuffle(cards)
        for card in self.top:
            cards.remove(card)
        cards[:0], self.top = self.top, ""

    def sample(self, population, count):
        if list(population) != list(DECK):
            return super().sample(population, count)
        cards = list(population)
        self.shuffle(cards)
        return cards


@cache
def _verdict(question, house):
    return in_full(question, house)


class Table:
    def __init__(self, game, seats, top="", *, house=NO_HOUSE_WORDS, bell=None, seed=0, **setup):
        self.game, self.state, self.log, self.now = game, game.new_state(), [], START
        self.house, self.setup, self.deck = house, Setup(**setup), StackedDeck(seed)
        self.deck.top = top
        self.direct(session=1, seats=tuple(seats), bell=None if bell is None else self.after(bell))

    # Moves

    def move(self, seat, move, step=None):
        turn = Turn(self.game, seat, self.now, self.deck, lambda question: _verdict(question, self.house))
        self.log.append(engine.play(self.state, move, turn, self.state.step if step is None else step))
        return self.log[-1]

    def host(self, move):
        return self.move(HOST, move)

    def refusal(self, seat, move, step=None):
        with pytest.raises(Refusal) as refused:
            self.move(seat, move, step)
        return refused.value.reason

    def direct(self, **changes):
        directions = replace(self.state.directions if self.log else Directions(), **changes)
        return self.host(Direct(self.setup, directions, version=len(self.log) + 1))

    def set_terms(self, seat, **changes):
        seats = list(self.state.directions.seats)
        seats[seat] = replace(seats[seat], **changes)
        return self.direct(seats=tuple(seats))

    def add_seat(self, pace=1, **terms):
        return self.direct(seats=(*self.state.directions.seats, SeatTerms(pace, **terms)))

    def leave(self, *seats):
        return self.host(SetPresence(away=frozenset(seats)))

    def come_back(self, *seats):
        return self.host(SetPresence(back=frozenset(seats)))

    def all_pass(self):
        for seat in self.waiting_for:
            self.move(seat, Pass())

    def next_deal(self, top=""):
        """Everyone has seen the results."""
        self.deck.top = top
        for seat in self.waiting_for:
            self.move(seat, Next())

    def say(self, seat, word):
        """Story: take the floor with the word's card, unless it is held already, and enter the word."""
        if self.public.writer != seat:
            self.move(seat, TakeFloor(plain(word)[0].upper()))
        return self.move(seat, PlayWord(word))

    def think(self, names, taps=None):
        """WES X CAN: these seats give their names and taps, and the others pass the countdowns."""
        for seat, name in names.items():
            self.move(seat, GiveName(name))
            if taps and seat in taps:
                self.move(seat, Tap(taps[seat]))
            self.move(seat, Ready())
        if self.phase == "thinking":
            self.all_pass()

    # Time

    def after(self, seconds):
        return self.now + round(seconds * 1000)

    @property
    def deadline(self):
        return next_deadline(self.game, self.state)

    @property
    def seconds_left(self):
        return None if self.deadline is None else (self.deadline - self.now) / 1000

    def time_up(self):
        self.now = max(self.now, self.deadline)
        return self.host(TimeUp())

    def wait(self, seconds):
        until = self.after(seconds)
        while self.deadline is not None and self.deadline <= until:
            self.time_up()
        self.now = until

    def wait_for(self, phase):
        while self.phase != phase:
            self.time_up()

    # What can be seen

    @property
    def phase(self):
        return self.state.phase

    @property
    def view(self):
        return snapshots.table_view(self.game, self.state)

    @property
    def public(self):
        return self.view.play

    @property
    def teacher(self):
        return snapshots.teacher_view(self.game, self.state)

    @property
    def waiting_for(self):
        return self.teacher.waiting_for

    def seat(self, seat):
        return snapshots.seat_views(self.game, self.state, [seat])[0]

    def own(self, seat):
        return self.seat(seat).play

    def snapshot(self, seat):
        """All that is sent to this seat, as text."""
        return json.encode([self.view, self.seat(seat)]).decode()

    def events(self, kind):
        return [event for entry in self.log for event in entry.events if isinstance(event, kind)]


def story_table(opening, *hands, draw="", pace=1, order="open", **options):
    """`opening` may start with cards that cannot open a story; `draw` is the top of the draw pile."""
    return Table(STORY, [SeatTerms(pace)] * len(hands), opening + "".join(hands) + draw, order=order, **options)


def wes_table(cards, *levels, bonus="", pace=1, **options):
    """`cards` are the middle six, the extras if any, then the top of the draw pile. Each seat picks its level."""
    table = Table(WES_X_CAN, [SeatTerms(pace)] * len(levels), cards + bonus, **options)
    for seat, level in enumerate(levels):
        table.move(seat, ChooseLevel(level))
    return table
