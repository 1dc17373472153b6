from typing import Literal, NamedTuple


class Writing(NamedTuple):
    """The free text in a player's move, whether or not the rules will accept it. It is read for signs of harm."""

    kind: Literal["word", "answer", "name"]
    text: str
    before: tuple[str, ...] = ()  # the words that it follows on from
