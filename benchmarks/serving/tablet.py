"""A tablet without its screen: it sends what a page sends, and times the frames that come back.

Thirty real tablets draw on thirty processors, not on the laptop's.
"""

import asyncio
import json
import re
import uuid
from contextlib import suppress
from time import perf_counter
from typing import Any, Self

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

from benchmarks.serving.page import LOST_SECONDS, SCREEN, Answer
from benchmarks.serving.script import Tap
from benchmarks.serving.servers import PATIENCE_SECONDS
from kit.board.input import messages

SIZE = {"type": "size", "width": SCREEN.width, "height": SCREEN.height - 56, "ratio": 2}


class Tablet:
    def __init__(self) -> None:
        self.size = messages.fit(SIZE).size
        self._errors: list[str] = []
        self._position: str | None = None
        self._controls = self._asked = ""
        self._session = uuid.uuid4().hex
        self._done = asyncio.Event()
        self._frame: asyncio.Future[float] = asyncio.Future()

    async def open(self, link: str) -> Self:
        began = perf_counter()
        page = await AsyncHTTPClient().fetch(link, request_timeout=PATIENCE_SECONDS)
        kernel, key = re.findall(r'releaseOnLeaving\("(\S+)", "(\w+)"', page.body.decode())[0]
        root, _, query = link.removeprefix("http").partition("/?")
        request = HTTPRequest(
            f"ws{root}/api/kernels/{kernel}/channels?session_id={self._session}&{query}",
            headers={"Cookie": f"kit123-key={key}"},
            request_timeout=PATIENCE_SECONDS,
        )
        self._socket = await websocket_connect(
            request,
            on_message_callback=self._hear,
            subprotocols=["v1.kernel.websocket.jupyter.org"],
        )
        control = uuid.uuid4().hex
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._ask("comm_open", control, {}, target_name="jupyter.widget.control")
            await self._ask("comm_msg", control, {"method": "request_states"})
            await self._tell(SIZE | {"link": f"?{query}"})
            self.opening_ms = 1000 * (await self._frame - began)
        return self

    async def close(self) -> None:
        self._socket.close()

    async def tap(self, tap: Tap) -> Answer | None:
        began = perf_counter()
        with suppress(TimeoutError):
            async with asyncio.timeout(LOST_SECONDS):
                await self._tell({"type": "tap", "at": [tap.x, tap.y], "seconds": began})
                return Answer(1000 * (await self._frame - began) if tap.timed else 0, 0)
        return None

    async def position(self) -> str | None:
        return self._position

    async def problems(self) -> list[str]:
        return self._errors

    async def _tell(self, message: dict[str, Any]) -> None:
        await self._ask("comm_msg", self._controls, {"method": "custom", "content": message})

    async def _ask(self, kind: str, comm: str, data: dict[str, Any], **more: str) -> None:
        self._asked, self._frame = uuid.uuid4().hex, asyncio.Future()
        self._done.clear()
        header = {"msg_id": self._asked, "msg_type": kind, "session": self._session}
        content = {"comm_id": comm, "data": data, **more}
        parts: list[object] = [header | {"version": "5.3"}, {}, {"version": "1.0.0"}, content]
        packed = serialize_msg_to_ws_v1([json.dumps(part).encode() for part in parts], "shell")
        await self._socket.write_message(packed, binary=True)
        await self._done.wait()

    def _hear(self, message: str | bytes | None) -> None:
        if message is None:
            self._errors.append("The connection was closed.")
            return
        _, (_, parent, _, packed, *buffers) = deserialize_msg_from_ws_v1(message)
        content = json.loads(packed)
        data = content.get("data", {})
        for name, widget in data.get("states", {}).items():
            if "first" in widget["state"]:
                self._controls = name
        changes = data.get("content", {}).get("changes", {})
        self._position = changes.get("position", self._position)
        if changes.get("problem"):
            self._errors.append("The board showed a problem.")
        if self._asked.encode() in parent:
            if buffers and not self._frame.done():
                self._frame.set_result(perf_counter())
            if content.get("execution_state") == "idle":
                self._done.set()
