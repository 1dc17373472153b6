"""Calling a bid: the name is shown, judged, and wins or loses cards."""

from collections.abc import Iterable

from games.rules.entry import Events, Wording
from games.rules.events import DealEnded, StepBegan, VoteOpened
from games.rules.game import Phase, SoloStep, Turn
from games.rules.moderation import disguised
from games.rules.refusals import Refusal
from games.rules.state import Vote
from games.rules.text import as_name, words_of
from games.rules.verdicts import NameQuestion
from games.rules.wes_x_can import events
from games.rules.wes_x_can.dealing import gaps
from games.rules.wes_x_can.moves import Explain
from games.rules.wes_x_can.naming import why_return
from games.rules.wes_x_can.state import Rejection, Score, WesXCan
from games.rules.wes_x_can.worth import letters_of, slots_used, total


def call_highest(game: WesXCan) -> Events:
    seat = game.open_bids()[0].seat
    yield events.Called(seat)
    if seat == game.timekeeper:
        yield StepBegan("finishing")
    else:
        yield from _show_name(game)


class _CallersStep(SoloStep[WesXCan]):
    def players(self, game: WesXCan) -> list[int]:
        return [seat for seat in game.active if seat == game.calls[-1].seat]

    def duration(self, game: WesXCan) -> int:
        return game.timings.finish_name


class Finishing(_CallersStep):
    """The timekeeper's last chance to make good a bluff."""

    def close(self, game: WesXCan, turn: Turn) -> Events:
        yield from _show_name(game)


class Explaining(_CallersStep):
    """The player says who an unlisted name is, for the vote."""

    def follow(self, game: WesXCan, turn: Turn) -> Events:
        if game.calls[-1].taken_back:
            yield _rejection(game, "voted_down")
        else:
            yield from super().follow(game, turn)

    def close(self, game: WesXCan, turn: Turn) -> Events:
        call = game.calls[-1]
        assert call.about
        if call.listed:
            yield from _accept(game)
        else:
            yield VoteOpened(call.seat, call.about)


class Verdict(Phase[WesXCan]):
    """A moment to see why a bid failed."""

    def deadline(self, game: WesXCan) -> int | None:
        return game.clock_from + game.timings.verdict

    def time_up(self, game: WesXCan, turn: Turn) -> Events:
        if game.open_bids():
            yield from call_highest(game)
        elif may_bid_late(game):
            yield StepBegan("last_call")
        else:
            yield from end_without_winner(game)


FINISHING = Finishing()
EXPLAINING = Explaining()


def may_bid_late(game: WesXCan) -> list[int]:
    return [
        seat for seat in game.active if seat not in game.bids and (game.players[seat].name or seat == game.timekeeper)
    ]


def explain(game: WesXCan, move: Explain, turn: Turn) -> Events:
    game.expect("explaining")
    EXPLAINING.expect(game, turn.seat)
    call = game.calls[-1]
    if not call.initials:
        yield events.Explained(turn.seat, move.field, listed=False)
        return
    try:
        typed = as_name(move.spelled_out)
    except Refusal as refusal:
        yield disguised(move.spelled_out, refusal, turn)
        yield events.NameReturned(turn.seat, "unsuitable")
        return
    verdict = turn.ask(NameQuestion(typed))
    if verdict.initials or not _has_initials(typed, call.name):
        raise Refusal("initials_differ")
    yield Wording(typed, form=verdict.form, celebrity=verdict.celebrity)
    reason = why_return(game, verdict)
    if reason == "repeat":
        yield _rejection(game, reason)
    elif reason:
        yield events.NameReturned(turn.seat, reason)
    else:
        # The list vouches only for its own form's initials, not for those of added middle names.
        listed = verdict.kind == "listed" and _has_initials(verdict.form, call.name)
        yield events.Explained(turn.seat, move.field, listed)


def after_vote(game: WesXCan, vote: Vote, stands: bool) -> Events:
    if stands:
        yield from _accept(game)
    else:
        yield _rejection(game, "voted_down")


def end_without_winner(game: WesXCan) -> Events:
    yield _scores(game)
    yield _bonus(game, range(len(game.slots)))
    yield DealEnded(cards_won=False)


def _show_name(game: WesXCan) -> Events:
    call = game.calls[-1]
    player, reach = game.players[call.seat], game.reach(call.seat)
    if player.name is None:
        yield _rejection(game, "no_name")
        return
    used = slots_used(player.name.form, reach, player.taps)
    yield events.NameShown(player.name.seq, used, letters_of(reach, used), total(reach, used))
    if call.worth < call.amount:
        yield _rejection(game, "too_few")
    elif call.listed:
        yield from _accept(game)
    else:
        yield StepBegan("explaining")


def _accept(game: WesXCan) -> Events:
    call = game.calls[-1]
    taps, reach = game.players[call.seat].taps, game.reach(call.seat)
    tapped_the_bid = set(taps) <= set(call.slots) and total(reach, taps) == call.amount
    yield _scores(game)
    yield events.BidAccepted(call.seat, taps if tapped_the_bid else call.slots)
    yield _bonus(game, reach)
    yield DealEnded(cards_won=True)


def _rejection(game: WesXCan, reason: Rejection) -> events.BidRejected:
    call = game.calls[-1]
    first_voted_down = reason == "voted_down" and call.seat not in game.forgiven
    had_no_chance = reason == "no_name" and call.seat not in game.active
    cards_lost = 0 if first_voted_down or had_no_chance else min(call.amount, len(game.won[call.seat]))
    return events.BidRejected(call.seat, reason, cards_lost)


def _bonus(game: WesXCan, positions: Iterable[int]) -> events.BonusSlipped:
    supply = len(game.bonus_pile) + max(0, len(game.draw_pile) - len(gaps(game)))
    return events.BonusSlipped(tuple(position for position in positions if game.slots[position])[:supply])


def _scores(game: WesXCan) -> events.NamesScored:
    scores = []
    for seat, player in game.players.items():
        if player.name:
            reach = game.reach(seat)
            used = slots_used(player.name.form, reach, player.taps)
            letters, worth, tapped = letters_of(reach, used), total(reach, used), total(reach, player.taps)
            scores.append(Score(seat, player.name.seq, letters, worth, tapped, counted_right=used == player.taps))
    return events.NamesScored(tuple(scores))


def _has_initials(name: str, initials: str) -> bool:
    """Small words may go without an initial, as in "Leonardo da Vinci"."""
    firsts = (word[0] for word in words_of(name))
    return all(initial in firsts for initial in "".join(words_of(initials)))
