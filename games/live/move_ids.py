from games.rules.entry import Entry


class MoveIds:
    """The ids of a table's recent moves. A move from before the previous deal is refused for its step anyway."""

    def __init__(self) -> None:
        self.latest: dict[int, str] = {}
        self._deal = 0
        self._deals: dict[str, int] = {}  # by seat and id, which as one string take half the memory of a pair

    def note(self, entry: Entry) -> None:
        if entry.deal != self._deal:
            self._deals = {key: deal for key, deal in self._deals.items() if deal == self._deal}
            self._deal = entry.deal
        if entry.move_id:
            self._deals[f"{entry.seat} {entry.move_id}"] = entry.deal
            self.latest[entry.seat] = entry.move_id

    def has(self, seat: int, move_id: str) -> bool:
        return f"{seat} {move_id}" in self._deals
