"""What a move costs the server, flat out, beside three other ways to run a card table."""

from statistics import median

from bench import product
from bench.figures import Figure, say
from bench.peers import measure as peers
from games.rules.registry import GAMES


def run(quick: bool) -> list[Figure]:
    runs, seconds = (1, 4) if quick else (3, 10)
    peers.install()
    # Taking turns spreads any drift of the machine over all of them.
    rounds = [_one_round(seconds) for _ in range(runs)]
    cost = {name: median(costs[name] for costs in rounds) for name in rounds[0]}
    return [
        Figure("times_textbook", cost["textbook"] / cost["move"], "moves a CPU-second, against textbook Channels"),
        Figure("times_boardgame_io", cost["boardgame_io"] / cost["move"], "against boardgame.io, which stores nothing"),
        Figure("times_colyseus", cost["colyseus"] / cost["move"], "against Colyseus, which stores nothing"),
        Figure("move_us", cost["move"], "µs of server CPU a move: the mean of the games, Celery included"),
        Figure("celery_us", cost["celery"], "of which Celery"),
        *(Figure(f"{slug.replace('-', '_')}_us", cost[slug], f"{game.title} alone") for slug, game in GAMES.items()),
        *(Figure(f"{name}_us", cost[name], "µs a move of the peers' toy game") for name in peers.PEERS),
    ]


def _one_round(seconds: int) -> dict[str, float]:
    costs = {"move": 0.0, "celery": 0.0}
    for game in GAMES:
        cost = product.measure(game, warm_up=2, seconds=seconds)
        costs[game] = cost.web + cost.celery
        costs["move"] += costs[game] / len(GAMES)
        costs["celery"] += cost.celery / len(GAMES)
        say(f"{game}: {costs[game]:.0f} µs over {cost.moves:,} moves")
    for name in peers.PEERS:
        costs[name] = peers.microseconds_a_move(name, warm_up=2, seconds=seconds)
        say(f"{name}: {costs[name]:.0f} µs")
    return costs
