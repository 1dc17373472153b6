"""Need an idea? Three words for a card, which only the child who asked can see."""

from games.rules.cards import Card
from games.rules.entry import Events, Wording
from games.rules.game import Turn
from games.rules.refusals import Refusal
from games.rules.story.events import IdeasOffered
from games.rules.story.moves import AskIdeas
from games.rules.story.state import Story
from games.rules.story.words import last_words
from games.rules.verdicts import IdeaQuestion

MOST_ASKS_A_CARD = 3  # in one hand


def ask_ideas(story: Story, move: AskIdeas, turn: Turn) -> Events:
    """The floor is not needed, so a child can think ahead. Whoever holds it gets time to read, once."""
    story.expect("writing")
    age = story.directions.seats[turn.seat].idea_age
    if age is None:
        raise Refusal("not_now")
    if move.card != story.opening and move.card not in story.hands[turn.seat]:
        raise Refusal("no_such_card")
    if not may_ask_again(story, turn.seat, move.card):
        raise Refusal("already_done")
    besides = (*story.ideas_seen(turn.seat, move.card), *(played.word for played in story.pile if played.word))
    verdict = turn.ask(IdeaQuestion(move.card, age, besides, last_words(story), turn.random.getrandbits(32)))
    floor = story.floor
    fresh_clock = floor is not None and floor.seat == turn.seat and not floor.had_time_to_read
    yield Wording(offers=verdict.words, meanings=verdict.meanings)
    yield IdeasOffered(turn.seat, move.card, fresh_clock)


def may_ask_again(story: Story, seat: int, card: Card) -> bool:
    return len(story.ideas[seat].get(card, ())) < MOST_ASKS_A_CARD
