"""A tablet without its screen: it sends what a page sends, and times the drawings that come back.

Real tablets draw on their own processors, not on the laptop's.
"""

import asyncio
from contextlib import suppress
from time import perf_counter
from typing import Any, Self

import orjson
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from benchmarks.serving.page import LOST_SECONDS, SCREEN
from benchmarks.serving.script import Tap
from kit.board.input import messages

SIZE = {"type": "size", "width": SCREEN.width, "height": SCREEN.height - 56, "ratio": 2}


class Tablet:
    def __init__(self) -> None:
        self.size = messages.fit(SIZE).size
        self.shown: dict[str, Any] = {}
        self.errors: list[str] = []
        self._taps = 0
        self._awaited = ""
        self._arrival: asyncio.Future[float] = asyncio.Future()

    async def open(self, link: str) -> Self:
        began = perf_counter()
        await AsyncHTTPClient().fetch(link)
        root, _, query = link.removeprefix("http").partition("/?")
        address = f"ws{root}/board?{query}"
        self._socket = await websocket_connect(address, on_message_callback=self._hear)
        self.opening_ms = 1000 * (await self._ask(SIZE | {"link": f"?{query}"}, "draw") - began)
        await self._ping()
        return self

    def close(self) -> None:
        self._socket.close()

    async def tap(self, tap: Tap) -> float | None:
        """Return the milliseconds until its drawing came, or None if the tap was lost."""
        await asyncio.sleep(tap.wait)
        self._taps += 1  # dated a second apart, so that none is taken for a bounce
        message = {"type": "tap", "at": [tap.x, tap.y], "seconds": self._taps}
        began = perf_counter()
        with suppress(TimeoutError):
            if not tap.timed:  # it may change nothing
                self._socket.write_message(orjson.dumps(message).decode())
            came = await (self._ask(message, "draw") if tap.timed else self._ping())
            if self.shown["position"] != tap.position:
                await self._ping()  # the words come after the drawing
            if self.shown["position"] == tap.position:
                return 1000 * (came - began)
        return None

    async def _ping(self) -> float:
        return await self._ask({"type": "ping"}, "pong")

    async def _ask(self, message: dict[str, Any], answer: str) -> float:
        self._awaited, self._arrival = answer, asyncio.Future()
        self._socket.write_message(orjson.dumps(message).decode())
        async with asyncio.timeout(LOST_SECONDS):
            return await self._arrival

    def _hear(self, frame: str | bytes | None) -> None:
        if frame is None:
            self.errors.append("The connection was closed.")
            return
        now = perf_counter()
        for message in orjson.loads(frame):
            self.shown |= (changes := message.get("changes", {}))
            if changes.get("problem"):
                self.errors.append(changes["problem"]["sentence"])
            if message["type"] == self._awaited and not self._arrival.done():
                self._arrival.set_result(now)
