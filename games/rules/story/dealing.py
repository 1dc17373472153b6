"""Shuffling and dealing a hand."""

from itertools import chain

from games.rules.cards import DECK, Card, is_letter, without
from games.rules.entry import Events
from games.rules.game import Turn
from games.rules.state import leftward
from games.rules.story.events import HandDealt
from games.rules.story.state import Story


def can_deal(story: Story) -> bool:
    cards = _not_won(story)
    return len(cards) > story.setup.hand_size * len(story.present) and any(map(is_letter, cards))


def deal(story: Story, turn: Turn) -> Events:
    cards = without(_not_won(story), story.stacked)
    turn.random.shuffle(cards)
    cards[:0] = story.stacked
    while not is_letter(opening := cards.pop(0)):
        cards.append(opening)
    hands = {seat: "".join(cards.pop(0) for _ in range(story.setup.hand_size)) for seat in story.present}
    opener = leftward(story.present, story.opener + 1 if story.deal_in_game else 0)[0]
    yield HandDealt(story.directions.session, opener, opening, hands, "".join(cards))


def _not_won(story: Story) -> list[Card]:
    return without(DECK, chain.from_iterable(story.won.values()))
