"""How a robot behaves at a table with children."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from games.robots.traits import Traits
from games.rules.snapshots import TableView
from games.rules.story.views import StoryView

COURTESY = 7_000  # how long a free floor is left to the children, at the least
_WHEN_AHEAD = 4  # ...and how many times that, while one of them has played fewer cards

# They spell every word right, since children copy what they see, and give only names that need no vote.
PLAYMATE = Traits(misspelling=0, vocabulary=0.2, memory=0.5, counting=0.9, speed=1.1, daring=0)
# In practice they are quick, and easy to beat.
GUIDE = Traits(misspelling=0, vocabulary=0, memory=0, losing_the_middle=1, counting=1, speed=2.2, drawing=0, daring=0)


def courtesy(table: TableView[Any], seat: int, children: Collection[int]) -> int:
    """How long to hang back in a race. It goes straight away only once every child has played more than it has."""
    if not children or not isinstance(table.play, StoryView):
        return 0
    cards = Counter(played.seat for played in table.play.story)
    lead = cards[seat] - min(cards[child] for child in children)
    return 0 if lead < 0 else COURTESY if lead == 0 else COURTESY * _WHEN_AHEAD
