"""The writing phase's clocks, and how it ends."""

from games.rules.cards import STAR
from games.rules.entry import Events
from games.rules.events import DealEnded, StepBegan
from games.rules.game import Phase, Turn
from games.rules.left_out import next_owed
from games.rules.state import earlier, leftward
from games.rules.story.events import FloorFreed, FloorKept, TellerChosen, TurnEnded, TurnGiven
from games.rules.story.floor import taking_turns
from games.rules.story.state import Story

MOST_LAPS_WITHOUT_A_CARD = 3


def fewest_cards(story: Story) -> int:
    return min(leftward(story.active, story.opener), key=lambda seat: len(story.hands[seat]))


class Writing(Phase[Story]):
    def waiting_for(self, story: Story) -> list[int]:
        if story.floor:
            return [story.floor.seat]
        return [] if story.turn is None else [story.turn]

    def deadline(self, story: Story) -> int | None:
        if story.floor:
            return story.clock_end(story.timings.word, story.floor.seat)
        if story.turn is None:
            return _ends_at(story)
        return earlier(_ends_at(story), story.clock_end(story.timings.word, story.turn))

    def shows_clock(self, story: Story, seat: int) -> bool:
        return seat in (self.waiting_for(story) or story.active)

    def time_out(self, story: Story, seat: int) -> Events:
        yield FloorFreed(seat, "time_up") if story.floor else TurnEnded(seat)

    def time_up(self, story: Story, turn: Turn) -> Events:
        end = _ends_at(story)
        if story.floor or (story.turn is not None and (end is None or turn.now < end)):
            yield from super().time_up(story, turn)
        else:
            yield from _stop_writing(story)

    def follow(self, story: Story, turn: Turn) -> Events:
        if story.floor:
            if story.floor.seat not in story.active:
                yield FloorFreed(story.floor.seat, "away")
        elif not all(story.hands[seat] for seat in story.active) or _nobody_can_move(story):
            yield from _stop_writing(story)
        elif taking_turns(story) and story.turn not in story.active:
            yield from _next_turn(story)
        elif story.setup.order != "turns":
            yield from _keep_promises(story)


def _keep_promises(story: Story) -> Events:
    if story.turn is not None:
        if story.turn not in story.active:
            yield TurnEnded(story.turn)
    elif not story.opening and (seat := next_owed(story, story.active)) is not None:
        yield FloorKept(seat)


def _next_turn(story: Story) -> Events:
    """Without a clock, nothing else would end a story in which everyone keeps passing."""
    if story.turns_since_card >= MOST_LAPS_WITHOUT_A_CARD * len(story.active):
        yield from _stop_writing(story)
    else:
        previous = story.last_mover if story.turn is None else story.turn
        yield TurnGiven(leftward(story.active, previous + 1)[0])


def _nobody_can_move(story: Story) -> bool:
    """Only stars are left, with no sentence for them to end and nothing to draw."""
    if story.draw_pile or story.opening or story.sentence_has_words():
        return False
    return all(card == STAR for seat in story.active for card in story.hands[seat])


def _stop_writing(story: Story) -> Events:
    if story.pile:
        yield TellerChosen(fewest_cards(story))
        yield StepBegan("reading")
    else:
        yield DealEnded(cards_won=False)


def _ends_at(story: Story) -> int | None:
    """When a free floor ends the story: nobody has played for too long, or recall must start before the bell."""
    a_turn_each = len(story.active) * story.timings.word if taking_turns(story) else 0
    idle_end = story.clock_end(max(story.timings.idle, a_turn_each))
    bell = story.directions.bell
    return earlier(
        None if idle_end is None else idle_end - story.idle,
        None if bell is None else bell - len(story.pile) * story.likely(story.timings.likely_card),
    )
