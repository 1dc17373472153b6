from msgspec import Struct


class Answer(Struct, gc=False):
    """The fields of a `RecallAttempt`. Most moves are answers, and a model instance costs twenty times as much."""

    table_id: int
    session_id: int
    deal: int
    seq: int
    seat_id: int
    about: int
    word: str
    typed: str
    result: str
    cue: str
    own: bool
    kind: str
    taken_back: bool
    corrected: str
    position: int = 0
    story_length: int = 0
