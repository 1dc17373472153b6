"""All that the projector is ever sent. It is a viewer of its own: what is not listed here cannot reach the wall."""

from msgspec import Struct


class Total(Struct):
    of: str
    count: int


class Team(Struct):
    number: int
    students: list[str]
    award: str = ""


class StoryToRead(Struct):
    key: str
    table: int
    sentences: list[str]
    authors: list[str]


class BestName(Struct):
    name: str
    letters: str
    author: str


class Lobby(Struct, tag="lobby"):
    joined: list[str]  # in the order that they came


class Playing(Struct, tag="playing"):
    now: int
    bell: int | None
    paused_at: int | None
    finishing: bool
    prompt: str
    tables: list[Team]
    arriving: list[str]
    totals: list[Total]


class Finale(Struct, tag="finale"):
    behind: bool
    kept: bool
    totals: list[Total]
    tables: list[Team]
    names: list[BestName]
    stories: list[StoryToRead]


ProjectorFrame = Lobby | Playing | Finale
