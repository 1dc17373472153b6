"""What a name is worth on the cards."""

from collections.abc import Collection, Iterable, Mapping

from games.rules.text import plain
from games.rules.wes_x_can.state import Slot


def slots_used(form: str, reach: Mapping[int, Slot], taps: Collection[int] = ()) -> tuple[int, ...]:
    """Each card needs a letter of its own. Of equal cards the tapped one counts, else the one worth more."""
    letters = list(plain(form).upper())
    used = []
    for position in sorted(reach, key=lambda position: (position not in taps, -len(reach[position].bonus))):
        if reach[position].card in letters:
            letters.remove(reach[position].card)
            used.append(position)
    return tuple(sorted(used))


def total(reach: Mapping[int, Slot], positions: Iterable[int]) -> int:
    cards = 0
    for position in positions:  # every snapshot counts twice, and `sum` over a generator takes twice as long
        cards += 1 + len(reach[position].bonus)
    return cards


def most_to_bid(reach: Mapping[int, Slot]) -> int:
    return total(reach, reach)


def letters_of(reach: Mapping[int, Slot], positions: Iterable[int]) -> str:
    return "".join(reach[position].card for position in positions)
