"""Each game's recorder, by the event that opens one of its deals."""

from collections.abc import Callable
from typing import Any

from classrooms.analytics.recorder import Recorder, TableFacts
from classrooms.analytics.story.hand import HandRecorder
from classrooms.analytics.wes_x_can.round import RoundRecorder
from games.rules.entry import Entry, Event
from games.rules.story.events import HandDealt
from games.rules.wes_x_can.events import RoundDealt

RECORDERS: dict[type[Event], Callable[[TableFacts, Entry, Any], Recorder]] = {
    HandDealt: HandRecorder,
    RoundDealt: RoundRecorder,
}
