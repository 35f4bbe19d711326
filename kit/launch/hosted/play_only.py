"""The paths that a hosted server answers for an account that may only play."""

import re
from typing import Any

from jupyter_server.serverapp import ServerApp
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import RequestHandler

from kit.launch.links import PLAY
from kit.words import say

# A list of what is allowed, so that an extension which is installed later opens nothing.
_ALLOWED = re.compile(rf"|{PLAY}/?|{PLAY}/(board|speech/[a-z-]+)|oauth_callback|logout|api/?")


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
    """Answer 403 to every request that the play page does not make."""
    app = server.web_app
    app.default_router.rules.insert(0, Rule(_NotPlay(server.base_url), _Refusal))
