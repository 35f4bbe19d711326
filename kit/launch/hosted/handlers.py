"""The light page, the live view and their sockets, for whoever Jupyter says is signed in."""

import math
from datetime import UTC, datetime

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import authenticated
from tornado.websocket import WebSocketHandler

from kit.launch.server.boards import page
from kit.launch.server.boards.socket import BoardSocket
from kit.launch.server.live import sockets


class BoardPage(JupyterHandler):
    @authenticated
    def get(self) -> None:
        page.write_page(self, math.inf)


class Speech(JupyterHandler):
    @authenticated
    def get(self, language: str) -> None:
        page.write_speech(self, language)


class LivePage(JupyterHandler):
    @authenticated
    def get(self, name: str) -> None:
        sockets.write_page(self, name)


class _SignedIn(WebSocketHandler, JupyterHandler):  # type: ignore[misc]
    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare(_redirect_to_login=False)

    @ws_authenticated
    async def get(self) -> None:
        await super().get()


class Live(sockets.LiveSocket, _SignedIn):  # type: ignore[misc]
    pass


class Whiteboard(sockets.WhiteboardSocket, _SignedIn):  # type: ignore[misc]
    pass


class Board(BoardSocket, _SignedIn):  # type: ignore[misc]
    async def on_message(self, text: str | bytes) -> None:
        # Jupyter reads every setting whose name ends so. Binder and a hub stop an idle server.
        self.settings["kit_last_activity"] = datetime.now(UTC)
        await super().on_message(text)
