"""The cost of each kind of move of both games."""

from random import choice, random

from bench.figures import Figure, say
from bench.kinds import cost_by_kind
from bench.lessons import Lessons
from bench.product import Site
from bench.tables import Seat
from games.rules.cards import is_letter
from games.rules.entry import Move
from games.rules.moves import Flag
from games.rules.registry import GAMES
from games.rules.story.moves import AskIdeas, Object, PutBack
from games.rules.story.views import WriterView
from games.rules.wes_x_can.moves import ThinkAgain
from games.rules.wes_x_can.views import BidderView

CLASSES = 3
PAST_THE_FINALE = {"story": 750, "wes-x-can": 400}  # moves at each table
RESTLESSNESS = 0.02  # for each seat, before each move at its table


class RestlessSeat(Seat):
    """Now and then it makes one of the moves that robots seldom or never do."""

    def detour(self) -> Move | None:
        detours = self._detours() if random() < RESTLESSNESS else []
        return choice(detours) if detours else None

    def _detours(self) -> list[Move]:
        table, own = self.snapshot.table, self.snapshot.you.play
        if isinstance(own, WriterView) and table.phase == "writing":
            moves: list[Move] = [PutBack()] if own.card else []
            moves += [AskIdeas(card) for card in own.hand[:1] if is_letter(card)]
            moves += [Flag(played.seq) for played in table.play.story[-1:] if played.word]
            return moves if own.can_object is None else [*moves, Object(own.can_object)]
        if isinstance(own, BidderView) and table.phase == "thinking":
            return [] if own.stance == "thinking" else [ThinkAgain()]
        if isinstance(own, BidderView):
            return [Flag(call.about) for call in table.play.calls[-1:] if call.about]
        return []


async def figures(site: Site, quick: bool) -> list[Figure]:
    figures = []
    for slug, game in GAMES.items():
        lessons = await Lessons(site.teacher, RestlessSeat).sign_in([slug] * CLASSES, objections="on")
        costs = await cost_by_kind(site, lessons, 60 if quick else PAST_THE_FINALE[slug])
        await lessons.finish()
        for kind, cost in costs.items():
            name = f"{slug.replace('-', '_')}_{kind}_us"
            figures.append(Figure(name, cost.microseconds, f"of the web process; {cost.moves:,} moves"))
        if missing := {str(move.__struct_config__.tag) for move in game.rules} - costs.keys():
            say(f"{game.title} did not get as far as {', '.join(sorted(missing))}")
    return figures
