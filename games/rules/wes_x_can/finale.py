"""The game's best names, and what each player did for it. A name that the table never saw stays private."""

from collections.abc import Iterator
from operator import itemgetter

from games.rules.finale import MOST_HIGHLIGHTS, RARE_LETTERS, BestName, Celebration, Feat, Honor, honorees, share_out
from games.rules.wes_x_can.state import Call, Round, WesXCan


def celebrate(game: WesXCan) -> Celebration:
    wins = _wins(game)
    best = [win for win in wins if not game.is_computer(win.seat)][:MOST_HIGHLIGHTS]
    honors = share_out(honorees(game), _honors(game, wins))
    return Celebration([BestName(win.seat, win.name, win.letters, win.worth) for win in best], honors)


def feats(game: WesXCan, seat: int) -> list[Feat]:
    """Only names that are known to be famous count: those on the list, and those that won."""
    won = {win.about for win in _wins(game)}
    names = [
        (player.name.form, player.score)
        for played in _rounds(game)
        if (player := played.players.get(seat)) and player.name and player.name.form
        if player.name.seq in won or (player.name.listed and _is_fit(game, played, player.name.seq))
    ]
    scored = [(form, score) for form, score in names if score]  # a round that was cut short has no scores
    best, worth = max(((form, score.worth) for form, score in scored), key=itemgetter(1), default=("", 0))
    found = [
        Feat("best_name", worth, best),
        Feat("names", len({form for form, _ in names})),
        Feat("counted", sum(score.counted_right for _, score in scored if score.tapped)),
    ]
    return [feat for feat in found if feat.count]


def _rounds(game: WesXCan) -> list[Round]:
    return [*game.earlier, game.as_played()]


def _is_fit(game: WesXCan, played: Round, about: int | None) -> bool:
    return played.deal not in game.withheld_deals and about not in game.withheld


def _wins(game: WesXCan) -> list[Call]:
    """Best first."""
    calls = (call for played in _rounds(game) for call in played.calls if _is_fit(game, played, call.about))
    return sorted((call for call in calls if call.outcome == "accepted" and call.name), key=lambda call: -call.worth)


def _honors(game: WesXCan, wins: list[Call]) -> Iterator[Honor]:
    """Best first. A bid that failed is never brought up again."""
    for win in wins:
        if any(letter in RARE_LETTERS for letter in win.letters):
            yield Honor(win.seat, "rare_name", win.name)
        if not win.listed:
            yield Honor(win.seat, "new_name", win.spelled_out or win.name)
        yield Honor(win.seat, "name", win.name)
        if win.worth == win.amount:
            yield Honor(win.seat, "exact_bid", win.name)
    for played in _rounds(game):
        failed = {call.seat for call in played.calls if call.outcome != "accepted"}
        yield from (Honor(seat, "bid") for seat in played.bids if seat not in failed)
    yield from (Honor(played.timekeeper, "timekeeper") for played in _rounds(game) if played.players)
