"""What each kind of move costs the web process by itself."""

import asyncio
from collections import Counter, defaultdict
from typing import NamedTuple

from bench.lessons import PATIENCE, Lessons
from bench.product import Site
from bench.tables import Choice, Table


class KindCost(NamedTuple):
    microseconds: float
    moves: int


async def cost_by_kind(site: Site, lessons: Lessons, moves_a_table: int) -> dict[str, KindCost]:
    """Whole games are played in waves. Each holds one kind of move: that which most tables are waiting to make."""
    cpu: defaultdict[str, float] = defaultdict(float)
    moves: Counter[str] = Counter()
    waiting: defaultdict[str, list[tuple[Table, Choice]]] = defaultdict(list)

    async def line_up(table: Table) -> None:
        choice = await table.choose()
        waiting[str(choice.move.__struct_config__.tag)].append((table, choice))

    async def make(table: Table, choice: Choice) -> bool:
        accepted = await table.make(choice)
        await line_up(table)  # what the server does next by itself, such as starting recall, belongs to this move
        return accepted

    async with lessons.connected(), asyncio.timeout(2 * PATIENCE):
        await asyncio.gather(*map(line_up, lessons.tables))
        while waiting:
            kind = max(waiting, key=lambda kind: len(waiting[kind]))
            wave, began = waiting.pop(kind), site.web_seconds()
            step = make if moves.total() < moves_a_table * len(lessons.tables) else Table.make
            moves[kind] += sum(await asyncio.gather(*(step(table, choice) for table, choice in wave)))
            cpu[kind] += site.web_seconds() - began
    return {kind: KindCost(1e6 * cpu[kind] / count, count) for kind, count in moves.most_common() if count}
