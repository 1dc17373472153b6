from games.rules.entry import Entry


class RecordRequests:
    def note(self, table_id: int, entry: Entry) -> None:
        pass
