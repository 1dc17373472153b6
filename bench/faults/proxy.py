"""The school's network and the load balancer in one: it deals connections out to the web processes, and misbehaves."""

import asyncio
import re
from asyncio import StreamReader, StreamWriter
from collections.abc import Sequence
from contextlib import closing, suppress
from random import Random

LOOPBACK = "127.0.0.1"
LATEST_ECHO = 1.0  # seconds
_GONE = (OSError, asyncio.IncompleteReadError)


class Proxy:
    def __init__(self, ports: Sequence[int], random: Random) -> None:
        self.is_down = False
        self.loses_replies = False
        self.duplicates = False
        self.delay = 0.0  # the longest, in seconds
        self._ports = list(ports)
        self._random = random
        self._connections: set[asyncio.Task[None]] = set()

    async def listen(self) -> str:
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        return f"http://{LOOPBACK}:{self._server.sockets[0].getsockname()[1]}"

    def cut(self) -> None:
        for task in self._connections:
            task.cancel()

    def close(self) -> None:
        self._server.close()
        self.cut()

    def _accept(self, reader: StreamReader, writer: StreamWriter) -> None:
        self._track(asyncio.create_task(self._carry(reader, writer))).add_done_callback(lambda _: writer.close())

    def _track(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        self._connections.add(task)
        task.add_done_callback(self._connections.discard)
        return task

    async def _connect(self) -> tuple[StreamReader, StreamWriter]:
        """To each process in turn, so that the players of a table are spread over them."""
        self._ports.append(self._ports.pop(0))
        for port in [] if self.is_down else list(self._ports):
            with suppress(OSError):
                return await asyncio.open_connection(LOOPBACK, port)
        raise ConnectionRefusedError

    async def _carry(self, from_client: StreamReader, to_client: StreamWriter) -> None:
        with suppress(*_GONE):
            from_server, to_server = await self._connect()
            with closing(to_server):
                ways = [
                    asyncio.create_task(self._carry_requests(from_client, to_server)),
                    asyncio.create_task(self._carry_replies(from_server, to_client)),
                ]
                try:
                    await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
                finally:
                    for way in ways:
                        way.cancel()

    async def _carry_requests(self, reader: StreamReader, writer: StreamWriter) -> None:
        with suppress(*_GONE):
            request = b""
            while b"upgrade: websocket" not in request.lower():
                request = await _read_request(reader)
                await self._pass_on(request, writer)
                if self.duplicates and request.endswith(b"}"):
                    self._track(asyncio.create_task(self._repeat_request(request)))
            while True:
                frame = await _read_frame(reader)
                await self._pass_on(frame, writer)
                if self.duplicates:
                    writer.write(frame)
                    self._track(asyncio.create_task(self._repeat_frame(frame, writer)))

    async def _carry_replies(self, reader: StreamReader, writer: StreamWriter) -> None:
        with suppress(*_GONE):
            while data := await reader.read(2**16):
                if not self.loses_replies:
                    await self._pass_on(data, writer)

    async def _pass_on(self, data: bytes, writer: StreamWriter) -> None:
        if self.delay:
            await asyncio.sleep(self._random.uniform(0, self.delay))
        writer.write(data)
        await writer.drain()

    async def _repeat_frame(self, frame: bytes, writer: StreamWriter) -> None:
        await asyncio.sleep(self._random.uniform(0, LATEST_ECHO))
        if not writer.is_closing():
            writer.write(frame)

    async def _repeat_request(self, request: bytes) -> None:
        """On a connection of its own, so it may reach another process at the same moment."""
        with suppress(*_GONE):
            reader, writer = await self._connect()
            with closing(writer):
                writer.write(request)
                await reader.read(1)


async def _read_request(reader: StreamReader) -> bytes:
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"content-length: (\d+)", head, re.IGNORECASE)
    return head + await reader.readexactly(int(length[1]) if length else 0)


async def _read_frame(reader: StreamReader) -> bytes:
    """A client's WebSocket frame: two bytes, perhaps a longer length, a mask of four bytes and the payload."""
    head = await reader.readexactly(2)
    length = head[1] & 0x7F
    longer = await reader.readexactly({126: 2, 127: 8}.get(length, 0))
    return head + longer + await reader.readexactly(4 + (int.from_bytes(longer) or length))
