"""A robot that plays Story."""

from games.robots import grammar
from games.robots.robot import A_KEYSTROKE, Choice, Robot
from games.robots.traits import Traits
from games.rules.cards import FIRECRACKER, STAR, VOWELS, Card, is_letter
from games.rules.moves import Pass
from games.rules.snapshots import SeatView, TableView
from games.rules.story import moves
from games.rules.story.recall import PERIOD
from games.rules.story.state import Played, Returned
from games.rules.story.views import RecallerView, StoryView, WriterView

# The chance of each, whenever it is possible
_DRAW = 0.03
_DRAW_FOR_A_FIT = 0.7
_FIRECRACKER = 0.15
_END_A_SENTENCE = 0.9
_OBJECT = 0.02
_TAKE_THE_RIGHT_OFFER = 0.8
_GUESS = 0.55

_MOST_CARDS_TO_DRAW_ON = 3
_MEMORABLE_ENDS = 2  # this many cards at each end of a story are easier to recall


class StoryRobot(Robot[StoryView, WriterView | RecallerView]):
    public_view = StoryView
    private_view = WriterView | RecallerView

    def __init__(self, seed: int | str, traits: Traits) -> None:
        super().__init__(seed, traits)
        self._story: list[Played] = []  # as it last stood on the screen
        self._meant = ""

    def watch(self, table: TableView[StoryView]) -> None:
        if table.phase != "recall":
            self._story = list(table.play.story)

    def _details(self, public: StoryView, private: WriterView | RecallerView | None) -> object:
        return (public.length, private) if isinstance(private, WriterView) else None

    def _play(self, table: TableView[StoryView], you: SeatView[WriterView | RecallerView]) -> Choice | None:
        own = you.play
        if isinstance(own, RecallerView):
            return self._recall(table.play, own, you.seat) if you.awaited else None
        if own is None or table.phase != "writing":
            return None
        if own.card:
            return self._try_again(own.card, own.returned) if own.returned else self._write(own.card)
        if own.can_object is not None and self._chance(_OBJECT * self.traits.daring):
            return self._after(2_000, moves.Object(own.can_object))
        return None if own.opens_at is None else self._use_floor(table.play, own, own.opens_at, you.awaited)

    # Writing

    def _use_floor(self, public: StoryView, own: WriterView, opens_at: int, my_turn: bool) -> Choice | None:
        card = public.opening or self._pick_card(own)
        if card == STAR:
            return self._after(2_000, moves.PlayStar(), opens_at, races=not my_turn)
        if card == FIRECRACKER:
            opens_at = max(opens_at, own.firecracker_opens_at)
            return self._after(2_500, moves.PlayFirecracker(), opens_at, races=not my_turn)
        if card:
            return self._after(3_000, moves.TakeFloor(card), opens_at, races=not my_turn)
        if own.can_draw:
            return self._after(4_000, moves.Draw())
        return self._after(3_000, Pass()) if my_turn else None

    def _pick_card(self, own: WriterView) -> Card | None:
        """None is a wish to draw."""
        letters, place = list(filter(is_letter, own.hand)), self._place()
        would_end = not letters or (place in grammar.MAY_END and self._chance(_END_A_SENTENCE))
        if would_end and own.can_star and STAR in own.hand:
            return STAR
        if FIRECRACKER in own.hand and (not letters or self._chance(_FIRECRACKER)):
            return FIRECRACKER
        if not letters:
            return None
        if self._story and self._story[-1].word == "a":
            letters = [letter for letter in letters if letter not in VOWELS] or letters
        fitting = grammar.fitting_card(place, letters, self.random)
        may_draw = own.can_draw and 1 < len(own.hand) <= _MOST_CARDS_TO_DRAW_ON
        if may_draw and self._chance((_DRAW if fitting else _DRAW_FOR_A_FIT) * self.traits.drawing):
            return None
        return fitting or letters[0]

    def _place(self) -> str:
        sentence = []
        for played in reversed(self._story):
            if played.card == STAR:
                break
            if played.word:
                sentence.append(played.word)
        return grammar.place_after(reversed(sentence))

    def _write(self, card: Card) -> Choice:
        self._meant = grammar.word_for(self._place(), card, self.traits.vocabulary, self.random)
        return self._type(self._spell(self._meant))

    def _try_again(self, card: Card, returned: Returned) -> Choice:
        if returned.reason == "unknown":
            if self._meant in returned.offers and self._chance(_TAKE_THE_RIGHT_OFFER):
                return self._after(2_500, moves.PlayWord(self._meant))
            return self._after(2_500, moves.KeepMine())
        if returned.typed != self._meant and self._meant[:1].upper() == card:
            return self._type(self._meant)
        another = self._write(card)
        return another if self._meant != returned.typed else self._after(2_000, moves.PutBack())

    def _type(self, word: str) -> Choice:
        return self._after(1_000 + A_KEYSTROKE * len(word), moves.PlayWord(word))

    # Recall

    def _recall(self, public: StoryView, own: RecallerView, seat: int) -> Choice:
        seen = self._story[public.turned] if public.turned < len(self._story) else None
        if seen and not self._chance(self._forgetting(seen, public, own, seat)):
            answer = seen.word or PERIOD
            return self._answer(answer if own.choices else self._spell(answer))
        guesses = own.choices or [played.word for played in self._story[public.turned + 1 :][:3] if played.word]
        if guesses and self._chance(_GUESS):
            return self._answer(self.random.choice(guesses))
        return self._after(4_000, Pass())

    def _forgetting(self, seen: Played, public: StoryView, own: RecallerView, seat: int) -> float:
        at_an_end = not _MEMORABLE_ENDS <= public.turned < public.length - _MEMORABLE_ENDS
        helps = at_an_end + (seen.seat == seat) + bool(own.letter or own.choices)
        usual = (1 - self.traits.memory) / (1 + helps)
        in_the_middle = 1 / 3 <= (public.turned + 0.5) / public.length < 2 / 3
        return usual + (1 - usual) * self.traits.losing_the_middle * in_the_middle

    def _answer(self, text: str) -> Choice:
        return self._after(1_500 + A_KEYSTROKE * len(text), moves.Recall(text))
