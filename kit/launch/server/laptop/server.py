"""One port of the laptop's, with a token and boards of its own."""

import errno
import socket
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application

from kit.launch.server.boards.limit import ConnectionLimit
from kit.launch.server.boards.socket import OUT_OF_DATE, BoardSettings
from kit.launch.server.laptop import handlers
from kit.launch.server.laptop.tablets import Tablets
from kit.launch.server.pages.socket import PageSettings
from kit.words import say

LOOPBACK = "127.0.0.1"
PORTS_TRIED = 50
MOST_REQUEST_BYTES = 64 * 1024
#: A connection that asks for nothing is closed after this.
IDLE_SECONDS = 10
#: Connections beyond one for each board. An event loop on Windows can watch only 512 sockets, and
#: stops for good at one more.
PUPILS_SPARE, TEACHERS_SPARE = 200, 80


class PortError(Exception):
    """A sentence that says why nothing could be listened on."""


class _BoundedServer(HTTPServer):
    def initialize(self, *args: Any, most: float, **settings: Any) -> None:  # type: ignore[override]
        super().initialize(*args, **settings)
        self._most = most
        self._streams: list[IOStream] = []

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams = [each for each in self._streams if not each.closed()]
        if len(self._streams) >= self._most:
            stream.close()
        else:
            self._streams.append(stream)
            super().handle_stream(stream, address)


class Server:
    """Serves boards, and the pages that are added to it, to those who have its token."""

    def __init__(
        self,
        token: str,
        boards: BoardSettings,
        language: str | None,
        tablets: Tablets | None = None,
    ) -> None:
        """With `tablets` it is the pupils' server, and takes their tokens too."""
        is_teachers = tablets is None
        self.places = boards.places
        self.port = 0
        self._pages: list[ConnectionLimit] = []
        self._app = Application(
            [
                ("/", handlers.BoardPage, {"places": boards.places}),
                ("/board", handlers.Board, {"boards": boards}),
                ("/speech/([a-z-]+)", handlers.Speech),
                ("/setup", handlers.SetUp),
                ("/setup/echo", handlers.Echo),
            ],
            default_handler_class=handlers.NotFound,
            log_function=lambda handler: None,
            kit_token=token,
            kit_tablets=tablets,
            kit_language=language,
            kit_local_only=is_teachers,
        )
        self._http_server = _BoundedServer(
            self._app,
            most=boards.places.limit + (TEACHERS_SPARE if is_teachers else PUPILS_SPARE),
            max_body_size=MOST_REQUEST_BYTES,
            idle_connection_timeout=IDLE_SECONDS,
            body_timeout=IDLE_SECONDS,
        )

    def add(self, path: str, handler: type, **details: Any) -> None:
        self._app.add_handlers(".*", [(f"/{path}", handler, details)])

    def add_page(self, name: str, page: PageSettings) -> None:
        self._pages.append(page.places)
        self.add(f"{name}/?", handlers.AdultsPage, name=name)
        self.add(f"{name}/socket", handlers.AdultsSocket, page=page)

    def link(self, path: str = "", host: str = LOOPBACK) -> str:
        return f"http://{host}:{self.port}/{path}?token={self._app.settings['kit_token']}"

    def change_token(self, token: str) -> None:
        self._app.settings["kit_token"] = token

    def end_refused_boards(self) -> None:
        """Have each board whose token no longer holds load its page again, which says so."""
        for each in [h for places in (self.places, *self._pages) for h in places.taken.values()]:
            if isinstance(each, handlers.Board | handlers.AdultsSocket) and not each.is_allowed():
                each.end(OUT_OF_DATE)

    def listen_on(self, address: str, first_port: int) -> None:
        sockets = _bind(address, first_port)
        self.port = sockets[0].getsockname()[1]
        self._app.settings["kit_cookie"] = f"kit123-{self.port}"  # cookies know no ports apart
        self._http_server.add_sockets(sockets)

    async def close(self) -> None:
        self._http_server.stop()
        for places in (self.places, *self._pages):
            places.end_all()
        await self._http_server.close_all_connections()


def _bind(address: str, first_port: int) -> list[socket.socket]:
    # Windows refuses access to a port that it has reserved, as other systems do to low ones.
    passed_over = (errno.EADDRINUSE, errno.EACCES)
    for port in range(first_port, min(first_port + PORTS_TRIED, 65536)):
        try:
            return bind_sockets(port, address, socket.AF_INET)
        except OSError as error:
            if error.errno not in passed_over:
                raise PortError(say("serve.no_address", address=address)) from error
    raise PortError(say("serve.no_port", port=first_port))
