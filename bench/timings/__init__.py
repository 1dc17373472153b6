"""How long everything besides the average move takes, and whether cost grows with use."""

import asyncio

import uvloop

from bench.figures import Figure, say
from bench.lessons import Lessons
from bench.product import Site
from bench.timings import commands, every_move, fallback, growth, sign_in, upkeep
from games.rules.registry import GAMES


def run(quick: bool) -> list[Figure]:
    with Site() as site:
        site.warm_up()
        figures = uvloop.run(_play(site, quick))
        say("Running each command")
        return figures + commands.figures(site, quick)


async def _play(site: Site, quick: bool) -> list[Figure]:
    seconds = 2 if quick else 5
    say("Signing a class in")
    figures = await sign_in.figures(site)
    say("Making every kind of move")
    figures += await every_move.figures(site, quick)
    say("Playing by socket and by HTTP")
    figures += await fallback.figures(site, seconds)
    figures += await _at_many_tables(site, seconds, quick)
    say("Playing a long game, and resuming it")
    return figures + await growth.longer_log(site, moves=40 if quick else 250)


async def _at_many_tables(site: Site, seconds: float, quick: bool) -> list[Figure]:
    say("Playing at ten times the tables")
    games = [*GAMES][: 1 if quick else None]
    with Site() as busy_site:
        few, many = await asyncio.gather(
            Lessons(site.teacher).sign_in(games), Lessons(busy_site.teacher).sign_in(games * 10)
        )
        figures = await growth.more_tables(site, few, busy_site, many, moves=30 if quick else 100)
        say("Playing during a rebuild and a backup")
        return figures + await upkeep.figures(busy_site, many, seconds)
