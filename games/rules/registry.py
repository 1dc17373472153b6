"""The games on offer."""

from typing import Any

from games.rules.game import Game
from games.rules.story.game import STORY
from games.rules.wes_x_can.game import WES_X_CAN

GAMES: dict[str, Game[Any]] = {game.slug: game for game in (STORY, WES_X_CAN)}
