"""Tells other web processes what has changed. News may be lost: each process also checks the database."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from channels.layers import InMemoryChannelLayer, get_channel_layer

from games.live.background import spawn

logger = logging.getLogger(__name__)

GROUP = "news"
BATCH_SECONDS = 0.025  # a publish for each move would cost more than the move
STALE_SECONDS = 1


class News:
    """An item says that one part of something, such as a table of a session, has reached a version."""

    def __init__(self, on_item: Callable[[int, int, int], None]) -> None:
        layer = get_channel_layer()
        assert layer
        self._layer: Any = layer
        self._on_item = on_item
        self._unsent: dict[tuple[int, int], int] = {}
        self._channel = ""
        self._is_alone = isinstance(layer, InMemoryChannelLayer)  # which reaches no other process
        if not self._is_alone:
            spawn(self._listen_forever())

    def announce(self, whole: int, part: int, version: int) -> None:
        if self._is_alone:
            return
        if not self._unsent:
            spawn(self._send_soon())
        self._unsent[whole, part] = version

    async def _send_soon(self) -> None:
        await asyncio.sleep(BATCH_SECONDS)
        items, self._unsent = [[*key, version] for key, version in self._unsent.items()], {}
        try:
            async with asyncio.timeout(STALE_SECONDS):
                await self._layer.group_send(GROUP, {"type": "news", "from": self._channel, "items": items})
        except Exception as error:
            logger.debug("News was lost: %r", error)

    async def _listen_forever(self) -> None:
        while True:
            try:
                await self._listen()
            except Exception as error:
                logger.warning("Cannot hear other processes; relying on the database: %r", error)
                await asyncio.sleep(5)

    async def _listen(self) -> None:
        self._channel = self._channel or await self._layer.new_channel()
        await self._layer.group_add(GROUP, self._channel)
        while True:
            message = await self._layer.receive(self._channel)
            if message["from"] != self._channel:
                for whole, part, version in message["items"]:
                    self._on_item(whole, part, version)
