"""Passes the teacher's requests to Voilà, which runs in a process of its own once it is wanted.

So the boards' process never loads Jupyter, and no board waits while Voilà starts.
"""

import asyncio
import subprocess
import sys
from contextlib import suppress
from typing import NamedTuple

from tornado.iostream import IOStream, StreamClosedError
from tornado.tcpclient import TCPClient
from tornado.web import HTTPError

from kit.launch.server.laptop.handlers import Page
from kit.launch.server.laptop.server import LOOPBACK

PAGES = ("teacher", "workshop")
PATHS = f"(?:(?:{'|'.join(PAGES)})/?|voila/.+|api/kernels/.+)"
CHUNK_BYTES = 64 * 1024
#: jsonschema does without rfc3987_syntax if it cannot be imported. Its grammar, which Voilà never
#: uses, takes longer to build than all the rest takes to start.
_START = """
import sys
sys.modules["rfc3987_syntax"] = None
from kit.launch.server.laptop.voila_process import main
main()
"""


class Address(NamedTuple):
    port: int
    token: str


class Voila:
    """The process of `voila_process`. It ends when its input closes, so never outlives this one."""

    def __init__(self, language: str | None) -> None:
        # With -P, no file in the folder where the kit was started is taken for a module.
        self._command = [sys.executable, "-P", "-c", _START, language or ""]
        self._process: subprocess.Popen[bytes] | None = None
        self._address: Address | None = None
        self._starting = asyncio.Lock()

    async def address(self, *, start: bool) -> Address | None:
        """Return where it listens, or None if it is not running and cannot or may not start."""
        async with self._starting:
            if not self._process or self._process.poll() is not None:
                await self.close()
                self._address = await asyncio.to_thread(self._start) if start else None
            return self._address

    async def close(self) -> None:
        if process := self._process:
            self._process = None
            assert process.stdin
            process.stdin.close()
            await asyncio.to_thread(process.wait)

    def _start(self) -> Address | None:
        pipe = subprocess.PIPE
        # In a session of its own, it does not hear the terminal's Ctrl-C.
        process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, start_new_session=True)
        self._process = process
        assert process.stdout
        with process.stdout as output:
            port, _, token = output.readline().decode().strip().partition(" ")
        return Address(int(port), token) if token else None


class Relay(Page):
    """Sends one request on with Voilà's own token, then joins the two connections."""

    def initialize(self, voila: Voila) -> None:
        self._voila = voila

    async def get(self) -> None:
        is_page = self.request.path.strip("/") in PAGES
        if is_page and "token" in self.request.query_arguments:
            # The page's scripts need the cookie, which no relayed answer would set.
            self.redirect(f"{self.request.path}?{self.query_with(None)}".rstrip("?"))
            return
        if not (address := await self._voila.address(start=is_page)):
            if not is_page:
                raise HTTPError(404)
            self.set_status(503)
            self.show("no_voila")
            return
        with suppress(StreamClosedError):
            theirs = await TCPClient().connect(LOOPBACK, address.port)
            theirs.write(self._request_bytes(address.token))
            ours = self.detach()
            await asyncio.gather(_copy(ours, theirs), _copy(theirs, ours))

    post = get

    def _request_bytes(self, token: str) -> bytes:
        request, headers = self.request, self.request.headers.copy()
        headers["Authorization"] = f"token {token}"
        headers["Content-Length"] = str(len(request.body))
        headers.pop("Transfer-Encoding", None)
        if "Upgrade" not in headers:  # so that the browser's next request is checked too
            headers["Connection"] = "close"
        query = self.query_with(None)  # Jupyter would prefer that token to its own
        lines = [f"{request.method} {request.path}?{query} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.get_all()]
        return "\r\n".join([*lines, "", ""]).encode("latin-1") + request.body


async def _copy(source: IOStream, target: IOStream) -> None:
    try:
        with suppress(StreamClosedError):
            target.set_nodelay(True)
            while True:
                await target.write(await source.read_bytes(CHUNK_BYTES, partial=True))
    finally:
        target.close()
