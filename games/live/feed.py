import asyncio
from collections.abc import Callable


class Feed:
    """One viewer's unsent snapshots. A newer one replaces an older of its kind, so a slow reader costs no memory."""

    __slots__ = ("_newest", "_reader", "send_now")

    def __init__(self) -> None:
        self._newest: dict[str, bytes] = {}
        self._reader: asyncio.Future[None] | None = None
        self.send_now: Callable[[bytes], bool] | None = None  # tried first while the reader has nothing else to send

    def put(self, kind: str, frame: bytes) -> None:
        is_awaited = self._reader and not self._reader.done()
        if is_awaited and self.send_now and self.send_now(frame):
            return
        self._newest[kind] = frame
        if self._reader and is_awaited:
            self._reader.set_result(None)

    async def next(self) -> bytes:
        while not self._newest:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        return self._newest.pop(next(iter(self._newest)))
