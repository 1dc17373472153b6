"""The countdowns: thinking of a name and tapping its cards."""

from games.rules.entry import Events, Wording
from games.rules.events import Done, StepBegan
from games.rules.game import Step, Turn
from games.rules.moderation import disguised
from games.rules.refusals import Refusal
from games.rules.text import as_name, plain, words_of
from games.rules.verdicts import NameQuestion, NameVerdict
from games.rules.wes_x_can.events import CardsTapped, NameGiven, NameReturned, StanceTaken
from games.rules.wes_x_can.moves import GiveName, Ready, Tap, ThinkAgain
from games.rules.wes_x_can.state import ReturnReason, WesXCan
from games.rules.wes_x_can.worth import letters_of, slots_used, total

COUNTDOWNS = 3


class Thinking(Step[WesXCan]):
    def duration(self, game: WesXCan) -> int:
        return COUNTDOWNS * game.timings.countdown

    def close(self, game: WesXCan, turn: Turn) -> Events:
        yield StepBegan("first_bid")


def can_edit(game: WesXCan, seat: int) -> bool:
    """Everyone during the countdowns; the timekeeper, who may bluff, until called."""
    if game.phase == "thinking":
        return True
    if seat != game.timekeeper or not game.dealing or game.vote:
        return False
    return game.phase == "finishing" or all(call.seat != seat for call in game.calls)


def why_return(game: WesXCan, verdict: NameVerdict) -> ReturnReason | None:
    if verdict.kind != "listed" and verdict.kind != "unlisted":
        return verdict.kind
    return "repeat" if any(_is_same_celebrity(verdict, winner) for winner in game.celebrities) else None


def give_name(game: WesXCan, move: GiveName, turn: Turn) -> Events:
    _expect_editable(game, turn.seat)
    try:
        typed = as_name(move.text)
    except Refusal as refusal:
        yield disguised(move.text, refusal, turn)
        yield NameReturned(turn.seat, "unsuitable")
        return
    player = game.players[turn.seat]
    if player.name and player.name.typed == typed and not player.returned:
        raise Refusal("already_done")
    verdict = turn.ask(NameQuestion(typed))
    yield Wording(typed, form=verdict.form, celebrity=verdict.celebrity)
    if reason := why_return(game, verdict):
        yield NameReturned(turn.seat, reason)
        return
    reach, listed = game.reach(turn.seat), verdict.kind == "listed"
    used = slots_used(verdict.form, reach)
    as_listed = listed and _spelled_as(typed, verdict.form)
    yield NameGiven(turn.seat, listed, verdict.initials, as_listed, letters_of(reach, used), total(reach, used))


def tap(game: WesXCan, move: Tap, turn: Turn) -> Events:
    _expect_editable(game, turn.seat)
    if not game.reach(turn.seat).keys() >= set(move.slots):
        raise Refusal("no_such_card")
    yield CardsTapped(turn.seat, tuple(sorted(set(move.slots))))


def ready(game: WesXCan, move: Ready, turn: Turn) -> Events:
    game.expect("thinking", "finishing")
    _expect_editable(game, turn.seat)
    player = game.players[turn.seat]
    if player.name is None or player.returned:
        raise Refusal("name_needed")
    if game.phase == "finishing":
        yield Done(turn.seat)
    elif player.stance == "ready":
        raise Refusal("already_done")
    else:
        yield StanceTaken(turn.seat, "ready")


def think_again(game: WesXCan, move: ThinkAgain, turn: Turn) -> Events:
    game.expect("thinking")
    if game.players[turn.seat].stance == "thinking":
        raise Refusal("already_done")
    yield StanceTaken(turn.seat, "thinking")


def _expect_editable(game: WesXCan, seat: int) -> None:
    if not can_edit(game, seat):
        raise Refusal("not_now")


def _is_same_celebrity(verdict: NameVerdict, winner: str) -> bool:
    """The list knows its names' forms. An unlisted name may come back in other type, or as the last name alone."""
    if verdict.kind == "listed":
        return verdict.celebrity == winner
    one, other = words_of(verdict.celebrity), words_of(winner)
    return "".join(one) == "".join(other) or one == other[-1:] or other == one[-1:]


def _spelled_as(typed: str, form: str) -> bool:
    """Titles and middle names around the listed words are no misspelling, nor are spaces and punctuation."""
    letters = "".join(filter(str.isalnum, plain(typed)))
    return all("".join(filter(str.isalnum, word)) in letters for word in plain(form).split())
