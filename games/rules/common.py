"""The rules, events and phases that every game starts from."""

from typing import Any

from games.rules import course, events, host, left_out, moderation, moves, votes
from games.rules.entry import Move
from games.rules.game import Phase, Rule, events_of

EVENTS = events_of(events)

RULES: dict[type[Move], Rule[Any]] = {
    moves.CastVote: votes.cast_vote,
    moves.Flag: moderation.flag,
    moves.Next: course.go_on,
    moves.PlayAgain: course.play_again,
}

HOST_RULES: dict[type[Move], Rule[Any]] = {
    moves.Direct: host.direct,
    moves.SetPresence: host.set_presence,
    moves.TimeUp: host.time_up,
    moves.RestartClocks: host.restart_clocks,
    moves.Skip: host.skip,
    moves.Settle: votes.settle,
    moves.TakeBack: moderation.take_back,
    moves.Dismiss: moderation.dismiss,
    moves.AnswerLeftOut: left_out.answer,
    moves.NoteHarm: moderation.note_harm,
}

PHASES: dict[str, Phase[Any]] = {
    "waiting": course.Waiting(),
    "vote": votes.VOTING,
    "results": course.RESULTS,
    "over": course.Finale(),
}
