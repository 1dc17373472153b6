"""How long everything besides the average move takes, and whether cost grows with use."""

import uvloop

from bench.figures import Figure, say
from bench.product import Site
from bench.timings import commands, every_move, fallback, growth, sign_in, upkeep


def run(quick: bool) -> list[Figure]:
    with Site() as site, Site() as busy_site:
        site.warm_up()
        busy_site.warm_up()
        figures = uvloop.run(_play(site, busy_site, quick))
        say("Running each command")
        return figures + commands.figures(site, quick)


async def _play(site: Site, busy_site: Site, quick: bool) -> list[Figure]:
    seconds = 2 if quick else 6
    say("Signing a class in")
    figures = await sign_in.figures(site)
    say("Making every kind of move")
    figures += await every_move.figures(site, moves_a_table=60 if quick else 750)  # past the finale
    say("Playing by socket and by HTTP")
    figures += await fallback.figures(site, seconds)
    say("Playing at ten times the tables")
    figures += await growth.more_tables(site, busy_site, classes=1 if quick else 2)
    say("Playing during a rebuild and a backup")
    figures += await upkeep.figures(busy_site, seconds)
    say("Playing a long game, and resuming it")
    return figures + await growth.longer_log(site, moves=40 if quick else 300)
