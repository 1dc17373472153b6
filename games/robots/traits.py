from random import Random
from typing import Self

from msgspec import Struct


class Traits(Struct, frozen=True):
    """What kind of child a robot plays. All but `speed` run from 0 to 1."""

    misspelling: float = 0.1  # the share of words typed with a slip
    vocabulary: float = 0.3  # how often it reaches for a less common word, and how many names come to mind
    memory: float = 0.65  # the chance of recalling another player's word from the middle of a story
    counting: float = 0.85  # the chance of tapping exactly the cards that a name uses
    speed: float = 1.0  # divides every think time
    undoubling: float = 0.0  # the chance of writing a double consonant as one, on top of other slips
    losing_the_middle: float = 0.0  # the chance of forgetting a word in the middle third, whatever its memory
    drawing: float = 1.0  # scales the chances of drawing a card while it has one that it could play
    daring: float = 1.0  # scales the chances of what ends in a vote: objections and made-up names

    @classmethod
    def varied(cls, random: Random) -> Self:
        """One child of a mixed class, whose average is the default."""
        return cls(
            misspelling=random.uniform(0.02, 0.18),
            vocabulary=random.uniform(0.1, 0.5),
            memory=random.uniform(0.45, 0.85),
            counting=random.uniform(0.7, 1.0),
            speed=random.uniform(0.75, 1.25),
        )


AVERAGE = Traits()
