from games.rules.entry import Move
from games.rules.wes_x_can.moves import Explain, GiveName
from games.rules.wes_x_can.state import WesXCan
from games.rules.writings import Writing


def writing_in(move: Move, game: WesXCan, seat: int) -> Writing | None:
    match move:
        case GiveName(text) | Explain(spelled_out=text):
            return Writing("name", text)
    return None
