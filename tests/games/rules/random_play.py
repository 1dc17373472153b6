"""Plays a table at random: sensible moves, senseless ones, and all that a teacher or a network can do to it."""

from random import Random
from string import ascii_uppercase
from typing import get_args

from hypothesis import strategies as st

from games.lexicon.house import HouseWords
from games.rules import moves
from games.rules.entry import HOST
from games.rules.refusals import Refusal
from games.rules.story import moves as story
from games.rules.story.decoys import DECOYS
from games.rules.terms import MOST_SEATS, SeatTerms
from games.rules.wes_x_can import moves as wes
from games.rules.wes_x_can.state import Field
from tests.support.tables import Table

HOUSE = HouseWords.of(classmates=["Ben"], names=["Quincy Vexworth"])
PACES, CUES, LEVELS = (1, 2, 2, 10, None), (None, "letter", "choices"), (None, 1, 2)

# fmt: off
KNOWN = dict(zip(ascii_uppercase, (
    "apricot", "badger", "cactus", "dolphin", "éclair", "fountain", "goblin", "hammock", "igloo", "jigsaw", "kettle",
    "lantern", "muffin", "noodle", "octopus", "pumpkin", "quilt", "raccoon", "squirrel", "trumpet", "umbrella",
    "volcano", "walrus", "xylophone", "yogurt", "zebra",
), strict=True))
ODD_TEXT = ("", " ", ".", "two words", "x", "shit", "Ben", "xqzt", "ŉ", "ß", "😀", "<b>", "a" * 200)
NAMES = (
    "Julius Caesar", "Abraham Lincoln", "Charles Darwin", "Sherlock Holmes", "Taylor Swift", "Albert Einstien", "JFK",
    "Harry Potter", "Pikachu", "Quincy Vexworth", "Zed Brumlock", "Prat Nighsdwyv", "Stan Rhodgmeyl", "Sarah", "TS",
    "SRN", "LM",
)
# fmt: on
SPELLED_OUT = {"TS": "Taylor Swift", "SRN": "Stella Rae Nordwick", "LM": "Lumpy Moron"}
assert not set(KNOWN.values()) & set(DECOYS)

seat_terms = st.builds(
    SeatTerms, st.sampled_from(PACES), st.sampled_from(CUES), st.sampled_from(LEVELS), idea_age=st.just(7)
)


@st.composite
def random_plays(draw, game):
    seed = draw(st.integers(0, 2**32))
    table = Table(
        game,
        draw(st.lists(seat_terms, min_size=2, max_size=MOST_SEATS)),
        house=HOUSE,
        seed=seed,
        bell=draw(st.sampled_from([None, 1200, 120])),
        order=draw(st.sampled_from(["fair", "open", "turns"])),
        objections=draw(st.booleans()),
    )
    return RandomPlay(table, Random(seed), trouble=draw(st.sampled_from([0.15, 0.03, 0.4])))


class RandomPlay:
    def __init__(self, table, random, trouble):
        self.table, self.random, self.trouble = table, random, trouble

    def __repr__(self):
        return f"<{self.table.game.slug} in {self.table.phase} at seq {self.table.state.seq}>"

    def attempt(self, trouble=True):
        """Lets some time pass and tries one thing. Returns its entry, or None if it was refused."""
        table, random = self.table, self.random
        table.now += random.choice([0, 0, 300, 300, 1500, 4000])
        if table.deadline is not None and (table.deadline <= table.now or random.random() < 0.02):
            return table.time_up()
        try:
            if trouble and random.random() < self.trouble:
                return random.choice([self._senseless_move, self._host_move, self._direction])()
            seat = random.choice(table.waiting_for or table.state.seats)
            if table.phase == "writing" and random.random() < 0.3:
                seat = random.choice(table.state.seats)
            return table.move(seat, self.sensible_move(seat))
        except Refusal:
            return None

    def entries(self, attempts):
        return filter(None, (self.attempt() for _ in range(attempts)))

    def sensible_move(self, seat):
        table, random, own = self.table, self.random, self.table.own(seat)
        match table.phase:
            case "results":
                return moves.Next()
            case "over":
                return moves.PlayAgain()
            case "vote":
                return moves.CastVote(random.random() < 0.4)
            case "levels":
                return wes.ChooseLevel(random.choice([1, 2]))
            case "writing" | "reading" if own:
                return self._writing_move(own)
            case "recall":
                asked = table.state.pile[table.state.turned]
                return random.choice([*[story.Recall(asked.word or ".")] * 3, story.Recall("walnut"), moves.Pass()])
            case "explaining":
                return wes.Explain(random.choice(get_args(Field)), SPELLED_OUT.get(table.public.calls[-1].name, ""))
            case "thinking" | "finishing" if own:
                return self._naming_move(own)
            case "first_bid" | "bidding" | "last_call" if random.random() < 0.7:
                standing = table.public.standing_bid
                return wes.PlaceBid(max(1, standing + random.choice([0, 1, 1, 2])), random.choice([0, standing]))
        return moves.Pass()

    def _writing_move(self, own):
        random = self.random
        if own.can_object and random.random() < 0.3:
            return story.Object(own.can_object)
        if own.card and random.random() < 0.9:
            word = KNOWN[own.card]
            typed = random.choice([word, word, word, word + word[-1] * 2])
            return random.choice([story.KeepMine() if own.returned else story.PutBack(), *[story.PlayWord(typed)] * 6])
        if not own.hand or random.random() < 0.1:
            return random.choice([story.Draw(), moves.Pass()])
        card = self.table.public.opening or random.choice(own.hand)
        if card.isalpha() and own.ideas is not None and random.random() < 0.2:
            return story.AskIdeas(card)
        return {"*": story.PlayStar(), "!": story.PlayFirecracker()}.get(card) or story.TakeFloor(card)

    def _naming_move(self, own):
        random = self.random
        if own.name is None or own.returned:
            return moves.Pass() if random.random() < 0.2 else wes.GiveName(random.choice(NAMES))
        return wes.Tap(tuple(random.sample(own.reach, 2))) if random.random() < 0.3 else wes.Ready()

    def _some_seq(self):
        state = self.table.state
        written = [played.seq for played in getattr(state, "pile", ())]
        named = [call.about for call in getattr(state, "calls", ()) if call.about]
        return self.random.choice([*written[-3:], *written[:1], *named, self.random.randint(0, state.seq + 1)])

    def _senseless_move(self):
        table, random = self.table, self.random
        text, number = random.choice(ODD_TEXT + NAMES), random.randint(0, 12)
        arguments = {
            "text": text,
            "spelled_out": text,
            "card": random.choice(ascii_uppercase),
            "about": self._some_seq(),
            "slots": (number - 1, number - 1, 0),
            "amount": number + 1,
            "over": number,
            "stands": False,
            "level": 1,
            "field": "art",
        }
        kind = random.choice([*table.game.rules, moves.Flag, moves.TimeUp])
        move = kind(*(arguments[name] for name in kind.__struct_fields__))
        seat = random.choice([*table.state.seats, *table.waiting_for * 3])
        return table.move(seat, move, step=table.state.step - (random.random() < 0.1))

    def _host_move(self):
        state, random = self.table.state, self.random
        seat = random.choice(state.seats)
        choices = [
            moves.SetPresence(away=frozenset(random.sample(state.seats, random.choice([1, 1, 2])))),
            moves.SetPresence(back=frozenset({seat})),
            moves.SetPresence(back=frozenset(state.seats)),
            moves.Skip(state.step, random.choice([seat, seat, None])),
            moves.Settle(state.step, random.random() < 0.5),
            moves.TakeBack(self._some_seq()),
            moves.NoteHarm(0, "abused"),
            moves.AnswerLeftOut(random.choice([*self.table.teacher.left_out * 9, seat]), give_turn=True),
            moves.Dismiss(random.choice([0, *(notice.seq for notice in state.notices)])),
            random.choice([moves.RestartClocks(), moves.TimeUp()]),
        ]
        return self.table.move(HOST, choices[2] if len(state.present) < 2 and state.away else random.choice(choices))

    def _direction(self):
        table, random = self.table, self.random
        seat, terms, roll = random.choice(table.state.seats), table.state.directions, random.random()
        if roll < 0.15 or (terms.paused and roll < 0.8):
            return table.direct(paused=not terms.paused)
        if roll < 0.17:
            return table.direct(ending=random.choice(["after_deal", "now"]))
        if roll < 0.35:
            return table.direct(session=terms.session + 1, ending=None, bell=table.after(random.choice([90, 1200])))
        if roll < 0.45 and len(terms.seats) < MOST_SEATS:
            return table.add_seat(random.choice(PACES))
        pace, cue, level = map(random.choice, (PACES, CUES, LEVELS))
        return table.set_terms(seat, pace=pace, cue=cue, level=level, sat_out=random.random() < 0.15)
