from games.rules.entry import Entry


class MoveIds:
    """The ids of a table's recent moves. A move from before the previous deal is refused for its step anyway."""

    def __init__(self) -> None:
        self.latest: dict[int, str] = {}
        self._deal = 0
        self._this_deal: set[tuple[int, str]] = set()
        self._previous_deal: set[tuple[int, str]] = set()

    def note(self, entry: Entry) -> None:
        if entry.deal != self._deal:
            self._deal, self._previous_deal, self._this_deal = entry.deal, self._this_deal, set()
        if entry.move_id:
            self._this_deal.add((entry.seat, entry.move_id))
            self.latest[entry.seat] = entry.move_id

    def has(self, seat: int, move_id: str) -> bool:
        return (seat, move_id) in self._this_deal or (seat, move_id) in self._previous_deal
