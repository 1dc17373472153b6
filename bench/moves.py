"""What a move costs the server, flat out and paced, beside three other ways to run a card table."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean, median
from typing import NamedTuple

import uvloop

from bench.figures import Figure, say
from bench.kinds import cost_by_kind
from bench.lessons import Lessons
from bench.peers import measure as peers
from bench.product import CLASSES, Cost, Site
from bench.usage import Load
from games.rules.registry import GAMES

PACE = 250  # moves a second, in all


class Size(NamedTuple):
    rounds: int
    classes: int  # of each game, flat out
    warm_up: float
    seconds: float
    moves_for_words: int  # at each table
    paced_classes: int  # of each game
    paced_seconds: float


FULL = Size(rounds=3, classes=CLASSES, warm_up=2, seconds=6, moves_for_words=150, paced_classes=18, paced_seconds=15)
QUICK = Size(rounds=1, classes=4, warm_up=1, seconds=3, moves_for_words=50, paced_classes=4, paced_seconds=3)

Round = dict[str, Cost]  # by game


def run(quick: bool) -> list[Figure]:
    size = QUICK if quick else FULL
    peers.install()
    embedded: list[Round] = []
    postgres: list[Round] = []
    others: defaultdict[str, list[Load]] = defaultdict(list)
    with Site() as site:
        classes = _prepare(site, size)
        with Site(postgres=True) as postgres_site:
            postgres_classes = _prepare(postgres_site, size)
            for _ in range(size.rounds):  # taking turns spreads any drift of the machine over all of them
                embedded.append(_round("embedded", site, classes, size))
                postgres.append(_round("PostgreSQL", postgres_site, postgres_classes, size))
                tables = len(classes["story"].tables)
                for name in peers.PEERS:
                    others[name].append(_said(name, peers.measure(name, tables, size.warm_up, size.seconds)))
        word = uvloop.run(cost_by_kind(site, classes["story"], size.moves_for_words))["play_word"]
        paced = list(_paced(site, classes, size))
    return [
        *_flat_out(embedded, postgres, others),
        Figure("word_us", word.microseconds, f"the web process's cost of a played word alone, over {word.moves:,}"),
        *paced,
        *_checks(embedded, postgres, others),
    ]


def _prepare(site: Site, size: Size) -> dict[str, Lessons]:
    site.warm_up()
    return {game: site.sign_in([game] * size.classes) for game in GAMES}


def _round(stack: str, site: Site, classes: dict[str, Lessons], size: Size) -> Round:
    costs = {}
    for game, lessons in classes.items():
        cost = costs[game] = site.cost(lessons, size.warm_up, size.seconds)
        say(f"{game}, {stack}: {cost.total:.0f} µs, of which the web process {cost.web:.0f}; {cost.load}")
    return costs


def _said(name: str, load: Load) -> Load:
    say(f"{name}: {load.microseconds:.0f} µs; {load}")
    return load


def _middle(rounds: list[Round], part: str) -> float:
    """The median over the rounds of the mean of the games."""
    return median(fmean(getattr(cost, part) for cost in costs.values()) for costs in rounds)


def _flat_out(embedded: list[Round], postgres: list[Round], others: dict[str, list[Load]]) -> Iterator[Figure]:
    ours, on_postgres, celery = _middle(embedded, "total"), _middle(postgres, "total"), _middle(embedded, "celery")
    theirs = {name: median(load.microseconds for load in loads) for name, loads in others.items()}
    yield Figure("times_textbook", theirs["textbook"] / ours, "moves a CPU-second, against textbook Channels")
    yield Figure("times_textbook_postgres", theirs["textbook"] / on_postgres, "the same, on PostgreSQL and Redis")
    yield Figure("times_boardgame_io", theirs["boardgame_io"] / ours, "against boardgame.io, which stores nothing")
    yield Figure("times_colyseus", theirs["colyseus"] / ours, "against Colyseus, which stores nothing")
    yield Figure("move_us", ours, "µs of server CPU a move: the mean of the games, Celery included")
    yield Figure("celery_us", celery, "of which Celery")
    yield Figure("celery_percent", 100 * celery / ours, "Celery's share")
    for slug, game in GAMES.items():
        alone = median(costs[slug].total for costs in embedded)
        yield Figure(f"{slug.replace('-', '_')}_us", alone, f"{game.title} alone")
    yield Figure("postgres_move_us", on_postgres, "µs a move on PostgreSQL and Redis, every process included")
    yield Figure("postgres_celery_us", _middle(postgres, "celery"), "of which Celery")
    yield Figure("postgres_stores_us", _middle(postgres, "stores"), "of which PostgreSQL and Redis")
    for name, cost in theirs.items():
        yield Figure(f"{name}_us", cost, "µs a move of the peers' toy game")


def _paced(site: Site, classes: dict[str, Lessons], size: Size) -> Iterator[Figure]:
    everyone = site.sign_in([*GAMES] * (size.paced_classes - size.classes))
    for lessons in classes.values():
        everyone.take_in(lessons)
    ours = site.cost(everyone, warm_up=1, seconds=size.paced_seconds, rate=PACE)
    tables = len(everyone.tables)
    say(f"paced, embedded: {ours.total:.0f} µs; {ours.load}")
    yield Figure("paced_move_us", ours.total, f"µs a move at {PACE} moves a second, over {tables} tables")
    yield Figure("paced_p99_ms", ours.load.p99_ms, f"until the table has seen it; median {ours.load.p50_ms:.1f}")
    for name in peers.PEERS:
        load = _said(f"paced, {name}", peers.measure(name, tables, size.warm_up, size.paced_seconds, PACE))
        rate = load.moves / load.seconds
        yield Figure(f"paced_times_{name}", load.microseconds / ours.total, f"it costs {load.microseconds:.0f} µs")
        yield Figure(f"paced_{name}_p99_ms", load.p99_ms, f"median {load.p50_ms:.1f}, at {rate:.0f} moves a second")


def _checks(embedded: list[Round], postgres: list[Round], others: dict[str, list[Load]]) -> Iterator[Figure]:
    """Whether the load was what it claims to be."""
    loads = {
        "embedded": [cost.load for costs in embedded for cost in costs.values()],
        "postgres": [cost.load for costs in postgres for cost in costs.values()],
        **others,
    }
    for name, windows in loads.items():
        yield Figure(f"{name}_server_cores", median(load.server_cores for load in windows), "kept busy, flat out")
        yield Figure(f"{name}_client_cores", median(load.client_cores for load in windows), "and by the load client")
    tallies = [cost.tally for costs in (*embedded, *postgres) for cost in costs.values()]
    tries = sum((tally.first_tries for tally in tallies), Counter[bool]())
    refused = sum(tally.refused for tally in tallies) / sum(tally.moves for tally in tallies)
    yield Figure("misspelled_percent", 100 * tries[True] / tries.total(), "of Story's words, as the server judged them")
    yield Figure("refused_percent", 100 * refused, "refused moves, which cost CPU and are not counted")
