"""Every reason for which a move can be turned down. The browser has a kind sentence for each."""

from typing import Literal

Reason = Literal[
    # The frame, before any rule sees it
    "bad_frame",
    "too_big",
    "too_fast",
    "not_seated",
    "not_saved",
    # Any table
    "too_late",
    "not_now",
    "not_your_turn",
    "not_playing",
    "paused",
    "voting",
    "already_done",
    "no_such_thing",
    "no_time_left",
    "table_full",
    "list_full",
    # Typed text
    "too_long",
    "one_word",
    "letters_only",
    # Story
    "no_such_card",
    "floor_taken",
    "wait_a_moment",
    "opening_first",
    "wrong_letter",
    "not_a_word",
    "empty_sentence",
    "hand_full",
    "pile_empty",
    "cannot_object",
    # WES X CAN
    "name_needed",
    "bid_too_low",
    "bid_too_high",
    "initials_differ",
]


class Refusal(Exception):
    """Raised before a move has changed anything."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
