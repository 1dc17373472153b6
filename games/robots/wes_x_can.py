"""A robot that plays WES X CAN."""

from typing import get_args

from games.robots import names
from games.robots.robot import A_KEYSTROKE, Choice, Robot
from games.robots.traits import Traits
from games.rules.moves import Pass
from games.rules.snapshots import SeatView, TableView
from games.rules.wes_x_can import moves
from games.rules.wes_x_can.state import Call, Field, Slot
from games.rules.wes_x_can.views import BidderView, WesXCanView
from games.rules.wes_x_can.worth import slots_used, total

# The chance of each, whenever it is possible
_NO_IDEA = 0.1
_UNLISTED = 0.07
_INITIALS = 0.25
_BLUFF = 0.2

_MOST_NAMES_IN_MIND = 12
_FIELDS: tuple[Field, ...] = get_args(Field)

Reach = dict[int, Slot]


class WesXCanRobot(Robot[WesXCanView, BidderView]):
    public_view = WesXCanView
    private_view = BidderView

    def __init__(self, seed: int | str, traits: Traits) -> None:
        super().__init__(seed, traits)
        self._searched_at = -1  # the step in which it last tried to make good a bluff

    def _details(self, public: WesXCanView, private: BidderView | None) -> object:
        return private and (public.standing_bid, private.name, private.returned, private.taps)

    def _play(self, table: TableView[WesXCanView], you: SeatView[BidderView]) -> Choice | None:
        public, own = table.play, you.play
        if not you.awaited:
            return None
        if table.phase == "levels" or own is None:
            return self._after(3_000, moves.ChooseLevel(2 if self._chance(self.traits.vocabulary) else 1))
        reach = {position: slot for position in own.reach if (slot := public.slots[position])}
        match table.phase:
            case "thinking":
                return self._think(own, reach)
            case "finishing":
                return self._finish(table.step, public.calls[-1], own, reach)
            case "explaining":
                return self._explain(public.calls[-1])
            case _:
                return self._bid(public.standing_bid, own, may_bluff=table.phase == "first_bid")

    def _think(self, own: BidderView, reach: Reach) -> Choice:
        if own.name is None or own.returned:
            if self._chance(_NO_IDEA * (1 - self.traits.vocabulary)):
                return self._after(15_000, Pass())
            dares = self._chance(_UNLISTED * self.traits.daring)
            return self._give(self._unlisted() if dares else self._listed(reach), usual=9_000)
        if own.taps:
            return self._after(1_500, moves.Ready())
        used = slots_used(own.name.form, reach)
        return self._after(5_000, moves.Tap(self._count(used, reach))) if used else self._after(3_000, Pass())

    def _listed(self, reach: Reach) -> str:
        looks = 1 + round(_MOST_NAMES_IN_MIND * self.traits.vocabulary)
        name = names.best_listed((slot.card for slot in reach.values()), looks, self.random)
        return " ".join(map(self._spell, name.split()))

    def _unlisted(self) -> str:
        initials, name = self.random.choice(list(names.BY_INITIALS.items()))
        return initials if self._chance(_INITIALS) else name

    def _give(self, name: str, usual: int) -> Choice:
        return self._after(usual + A_KEYSTROKE * len(name), moves.GiveName(name))

    def _count(self, used: tuple[int, ...], reach: Reach) -> tuple[int, ...]:
        """A miscount is one card too many or too few."""
        if self._chance(self.traits.counting):
            return used
        return tuple(sorted(set(used) ^ {self.random.choice(list(reach))})) or used

    def _bid(self, standing: int, own: BidderView, may_bluff: bool) -> Choice:
        amount = min(own.tapped + (may_bluff and self._chance(_BLUFF)), own.most_to_bid)
        return self._after(3_000, moves.PlaceBid(amount, over=standing) if amount > standing else Pass())

    def _finish(self, step: int, call: Call, own: BidderView, reach: Reach) -> Choice:
        worth = total(reach, slots_used(own.name.form, reach)) if own.name else 0
        if worth < call.amount and self._searched_at != step:
            self._searched_at = step
            name = self._listed(reach)
            if own.name is None or name != own.name.typed:  # the rules refuse the same name twice
                return self._give(name, usual=4_000)
        return self._after(1_500, moves.Ready() if own.name and not own.returned else Pass())

    def _explain(self, call: Call) -> Choice | None:
        """Initials that it does not know were somebody else's idea, and are left to the clock."""
        spelled_out = names.BY_INITIALS.get(call.name, "") if call.initials else ""
        if call.initials and not spelled_out:
            return None
        move = moves.Explain(self.random.choice(_FIELDS), spelled_out)
        return self._after(3_000 + A_KEYSTROKE * len(spelled_out), move)
