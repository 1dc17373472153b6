import asyncio


class Feed:
    """One viewer's unsent snapshots. A newer one replaces an older of its kind, so a slow reader costs no memory."""

    __slots__ = ("_newest", "_reader")

    def __init__(self) -> None:
        self._newest: dict[str, bytes] = {}
        self._reader: asyncio.Future[None] | None = None

    def put(self, kind: str, frame: bytes) -> None:
        self._newest[kind] = frame
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def next(self) -> bytes:
        while not self._newest:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        return self._newest.pop(next(iter(self._newest)))
