"""Each game's robot."""

from typing import Any

from games.robots.robot import Robot
from games.robots.story import StoryRobot
from games.robots.wes_x_can import WesXCanRobot

ROBOTS: dict[str, type[Robot[Any, Any]]] = {"story": StoryRobot, "wes-x-can": WesXCanRobot}
