"""Levels, and laying out the cards for a round."""

from games.rules.cards import CONSONANTS, DECK, without
from games.rules.course import deal_or_end
from games.rules.entry import Events
from games.rules.events import StepBegan
from games.rules.game import Step, Turn
from games.rules.left_out import next_owed
from games.rules.state import leftward
from games.rules.terms import Level
from games.rules.wes_x_can.events import LevelChosen, PilesShuffled, RoundDealt
from games.rules.wes_x_can.moves import ChooseLevel
from games.rules.wes_x_can.state import MIDDLE, WITH_EXTRAS, WesXCan

EASIER_LEVEL: Level = 1


class ChoosingLevels(Step[WesXCan]):
    def players(self, game: WesXCan) -> list[int]:
        return [seat for seat in game.present if game.level_of(seat) is None]

    def duration(self, game: WesXCan) -> int:
        return game.timings.level

    def time_out(self, game: WesXCan, seat: int) -> Events:
        yield from super().time_out(game, seat)
        yield LevelChosen(seat, EASIER_LEVEL)

    def close(self, game: WesXCan, turn: Turn) -> Events:
        yield from deal_or_end(game, turn)


CHOOSING_LEVELS = ChoosingLevels()


def choose_level(game: WesXCan, move: ChooseLevel, turn: Turn) -> Events:
    game.expect("levels")
    CHOOSING_LEVELS.expect(game, turn.seat)
    yield LevelChosen(turn.seat, move.level)


def gaps(game: WesXCan) -> tuple[int, ...]:
    """The positions that a refill must fill."""
    size = WITH_EXTRAS if any(game.level_of(seat) == 1 for seat in game.present) else MIDDLE
    return tuple(position for position, slot in enumerate(game.slots[:size]) if slot is None)


def can_deal(game: WesXCan) -> bool:
    return len(game.draw_pile) >= len(gaps(game))


def deal(game: WesXCan, turn: Turn) -> Events:
    if not game.slots:
        rest = without(DECK, game.stacked)
        cards = [*game.stacked, *turn.random.sample(rest, len(rest))]
        yield PilesShuffled(
            draw_pile="".join(card for card in cards if card in CONSONANTS),
            bonus_pile="".join(card for card in cards if card not in CONSONANTS),
        )
    levels = {seat: level for seat in game.present if (level := game.level_of(seat))}
    if len(levels) < len(game.present):
        yield StepBegan("levels")
    else:
        yield RoundDealt(game.directions.session, _next_timekeeper(game), levels, refilled=gaps(game))


def _next_timekeeper(game: WesXCan) -> int:
    """The timekeeper bids before anyone else can, so that is the turn that the teacher can promise."""
    owed = next_owed(game, game.present)
    return leftward(game.present, game.timekeeper + 1 if game.deal_in_game else 0)[0] if owed is None else owed
