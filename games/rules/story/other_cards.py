"""Stars, firecrackers and drawing."""

from games.rules.cards import FIRECRACKER, STAR
from games.rules.entry import Events
from games.rules.game import Turn
from games.rules.refusals import Reason, Refusal
from games.rules.story.events import CardDrawn, FirecrackerPlayed, StarPlayed, TurnEnded
from games.rules.story.floor import expect_free_floor, taking_turns
from games.rules.story.moves import Draw, PlayFirecracker, PlayStar
from games.rules.story.state import Story

MOST_CARDS_IN_HAND = 10


def play_star(story: Story, move: PlayStar, turn: Turn) -> Events:
    expect_free_floor(story, STAR, turn)
    if not story.sentence_has_words():
        raise Refusal("empty_sentence")
    yield StarPlayed(turn.seat)


def firecracker_opens_at(story: Story) -> int:
    """A firecracker ends the chance to object, so it must leave time for that."""
    return story.last_word_at + story.timings.objection_wait if story.setup.objections else 0


def play_firecracker(story: Story, move: PlayFirecracker, turn: Turn) -> Events:
    expect_free_floor(story, FIRECRACKER, turn)
    if turn.now < firecracker_opens_at(story):
        raise Refusal("wait_a_moment")
    last_card = len(story.hands[turn.seat]) == 1
    yield FirecrackerPlayed(turn.seat, passing=() if last_card else tuple(story.active))


def why_not_draw(story: Story, seat: int) -> Reason | None:
    if story.floor and story.floor.seat == seat:
        return "not_now"
    if story.setup.order == "turns" and story.turn != seat:
        return "not_your_turn"
    if len(story.hands[seat]) >= MOST_CARDS_IN_HAND:
        return "hand_full"
    return None if story.draw_pile else "pile_empty"


def draw(story: Story, move: Draw, turn: Turn) -> Events:
    story.expect("writing")
    if reason := why_not_draw(story, turn.seat):
        raise Refusal(reason)
    yield CardDrawn(turn.seat)
    if taking_turns(story):
        yield TurnEnded(turn.seat)
