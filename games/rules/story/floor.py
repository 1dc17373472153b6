"""The race for the floor, and the three orders of play."""

from games.rules.cards import Card
from games.rules.entry import Events
from games.rules.game import Turn
from games.rules.refusals import Refusal
from games.rules.story.events import CardChanged, FloorFreed, FloorTaken
from games.rules.story.moves import PutBack, TakeFloor
from games.rules.story.state import Floor, Story


def taking_turns(story: Story) -> bool:
    """Even in turns, anyone may give the first word once the opener has let it go."""
    return story.setup.order == "turns" and story.opening is None


def opens_at(story: Story, seat: int) -> int | None:
    """From when the seat may use the floor, or None while it is somebody else's."""
    if story.floor:
        return None
    if taking_turns(story) or story.turn is not None:
        return 0 if story.turn == seat else None
    if seat in story.barred:
        return story.clock_from + story.timings.put_back_wait
    counts = story.word_counts
    if story.setup.order == "fair" and any(counts[other] < counts[seat] for other in story.active):
        return story.clock_from + story.timings.fair_wait
    return 0


def expect_free_floor(story: Story, card: Card, turn: Turn) -> None:
    story.expect("writing")
    _expect_playable(story, card, turn.seat)
    start = opens_at(story, turn.seat)
    if start is None:
        raise Refusal("floor_taken" if story.floor else "not_your_turn")
    if turn.now < start:
        raise Refusal("wait_a_moment")


def held_floor(story: Story, seat: int) -> Floor:
    story.expect("writing")
    if story.floor is None or story.floor.seat != seat:
        raise Refusal("not_your_turn")
    return story.floor


def take_floor(story: Story, move: TakeFloor, turn: Turn) -> Events:
    if story.floor and story.floor.seat == turn.seat:
        if held_floor(story, turn.seat).card == move.card:
            raise Refusal("already_done")
        _expect_playable(story, move.card, turn.seat)
        yield CardChanged(move.card)
    else:
        expect_free_floor(story, move.card, turn)
        yield FloorTaken(turn.seat, move.card)


def put_back(story: Story, move: PutBack, turn: Turn) -> Events:
    held_floor(story, turn.seat)
    yield FloorFreed(turn.seat, "put_back")


def _expect_playable(story: Story, card: Card, seat: int) -> None:
    if story.opening:
        if card != story.opening:
            raise Refusal("opening_first")
    elif card not in story.hands[seat]:
        raise Refusal("no_such_card")
