"""Doesn't fit? A vote on the latest word."""

from games.rules.cards import STAR
from games.rules.entry import Events
from games.rules.events import Voted, VoteOpened
from games.rules.game import Turn
from games.rules.refusals import Refusal
from games.rules.state import Vote
from games.rules.story.events import Objected, WordFell
from games.rules.story.moves import Object
from games.rules.story.state import Played, Story

MOST_OBJECTIONS_A_HAND = 2


def open_to_objection(story: Story, seat: int) -> Played | None:
    if not story.setup.objections or story.objections[seat] >= MOST_OBJECTIONS_A_HAND:
        return None
    return next((word for word in story.pile[-2:] if word.seq == story.objectable and word.seat != seat), None)


def object_to_word(story: Story, move: Object, turn: Turn) -> Events:
    story.expect("writing", "reading")
    word = open_to_objection(story, turn.seat)
    if word is None or word.seq != move.about:
        raise Refusal("cannot_object")
    yield Objected(turn.seat)
    yield VoteOpened(word.seat, word.seq)
    yield Voted(turn.seat, stands=False)


def after_vote(story: Story, vote: Vote, stands: bool) -> Events:
    if stands:
        return
    star = story.pile[-1] if story.pile[-1].card == STAR else None
    earlier = [played for played in story.pile if played.seq < vote.about and (played.is_word or played.card == STAR)]
    sentence_survives = bool(earlier) and earlier[-1].is_word
    yield WordFell(vote.about, star=star.seq if star and not sentence_survives else None)
