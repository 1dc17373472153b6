"""The free text in a player's move, whether or not the rules will accept it."""

from typing import Literal, NamedTuple

from games.rules.entry import Move
from games.rules.state import TableState
from games.rules.story.moves import PlayWord, Recall
from games.rules.story.state import Story
from games.rules.story.words import last_words
from games.rules.wes_x_can.moves import Explain, GiveName


class Writing(NamedTuple):
    kind: Literal["word", "answer", "name"]
    text: str
    before: tuple[str, ...] = ()  # the words that it follows on from


def writing_in(move: Move, state: TableState, seat: int) -> Writing | None:
    match move, state:
        case PlayWord(text), Story() as story:
            return Writing("word", text, last_words(story))
        case Recall(text), Story() as story:
            return Writing("answer", text, tuple(answer.typed for answer in story.answers.get(seat, {}).values()))
        case (GiveName(text) | Explain(spelled_out=text), _):
            return Writing("name", text)
    return None
