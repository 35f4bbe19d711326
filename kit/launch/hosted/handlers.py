"""The pages and sockets for whoever Jupyter says is signed in, and the limits on a pupil."""

import math
import re
from datetime import UTC, datetime
from typing import Any

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import RequestHandler, authenticated
from tornado.websocket import WebSocketHandler

from kit.launch.server.boards import page
from kit.launch.server.boards.socket import BoardSocket
from kit.launch.server.pages import shell
from kit.launch.server.pages.socket import PageSocket
from kit.paper.addresses import PLAY
from kit.words import say


class BoardPage(JupyterHandler):
    @authenticated
    def get(self) -> None:
        page.write_page(self, math.inf)


class Speech(JupyterHandler):
    @authenticated
    def get(self, language: str) -> None:
        page.write_speech(self, language)


class AdultsPage(JupyterHandler):
    @authenticated
    def get(self, name: str) -> None:
        shell.write_page(self, name, f"{self.base_url}{PLAY}/speech")


class _SignedIn(WebSocketHandler, JupyterHandler):  # type: ignore[misc]
    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare(_redirect_to_login=False)

    @ws_authenticated
    async def get(self) -> None:
        await super().get()


class AdultsSocket(PageSocket, _SignedIn):  # type: ignore[misc]
    async def on_message(self, text: str | bytes) -> None:
        if text != '{"type":"ping"}':  # or a page that was left open would keep the server up
            self.settings["kit_last_activity"] = datetime.now(UTC)
        await super().on_message(text)


class Board(BoardSocket, _SignedIn):  # type: ignore[misc]
    async def on_message(self, text: str | bytes) -> None:
        # Jupyter reads every setting whose name ends so. Binder and a hub stop an idle server.
        self.settings["kit_last_activity"] = datetime.now(UTC)
        await super().on_message(text)


# A list of what is allowed, so that an extension which is installed later opens nothing.
_ALLOWED = re.compile(
    rf"|{PLAY}/?|{PLAY}/(board|speech/[a-z-]+)|workshop(/socket)?|oauth_callback|logout|api/?"
)


class _NotPlay(Matcher):
    def __init__(self, base_url: str) -> None:
        self._base_url = base_url

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        if request.path == self._base_url.rstrip("/"):
            return None
        path = request.path.removeprefix(self._base_url)
        return None if request.method == "GET" and _ALLOWED.fullmatch(path) else {}


class _Refusal(RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(say("hub.play_only"))


def refuse_all_but_play(server: ServerApp) -> None:
    """Answer 403 to every request that the games and the workshop do not make."""
    app = server.web_app
    app.default_router.rules.insert(0, Rule(_NotPlay(server.base_url), _Refusal))
