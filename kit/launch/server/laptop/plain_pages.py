"""The pages that need no kernel: joining, a tablet's set-up, a wrong link and a full server."""

from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import jinja2
import segno
from jupyter_server.auth.decorator import allow_unauthenticated, ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado import web
from tornado.websocket import WebSocketHandler

from kit.families import game_ids
from kit.launch.server.laptop import pictures
from kit.launch.server.laptop.kernel_pool import KernelPool
from kit.words import ENGLISH, closest_language, entries, say, use_language

FOLDER = Path(__file__).with_name("pages")
_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(FOLDER), autoescape=True)


class Page(JupyterHandler):
    """Renders a template in the visitor's language."""

    @property
    def asked_language(self) -> str | None:
        link = self.get_query_argument("language", None)
        return closest_language([self.settings["kit_language"], link])

    @cached_property
    def language(self) -> str:
        """The command's language, or else the link's, or else the browser's."""
        accepted = self.request.headers.get("Accept-Language", "").split(",")
        browsers = closest_language([tag.partition(";")[0] for tag in accepted])
        return self.asked_language or browsers or ENGLISH

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")

    def show(self, name: str, **values: Any) -> None:
        with use_language(self.language):
            template = _TEMPLATES.get_template(f"{name}.html.j2")
            self.write(template.render(say=say, lang=self.language, pictures=pictures, **values))

    def write_error(self, status_code: int, **details: Any) -> None:
        self.show("wrong_link")


class WrongLink(Page):
    """Says that the link is wrong, where Jupyter would ask for a password."""

    @allow_unauthenticated
    def get(self) -> None:
        self.show("wrong_link")


class NotFound(Page):
    """Answers 404 to any path that has no handler."""

    def check_xsrf_cookie(self) -> None:
        """Accept any request, since this handler changes nothing."""

    async def prepare(self) -> None:  # type: ignore[override]
        raise web.HTTPError(404)


class SetUp(Page):
    """Tests a tablet's connection, touch, sound and voice."""

    @web.authenticated
    def get(self) -> None:
        with use_language(self.language):
            # The page fills in the blanks.
            words = {
                key.removeprefix("setup."): say(key, ms="{ms}", name="{name}")
                for key in _setup_keys()
            }
        self.show("setup", words=words, board=f"/?{self.request.query}")


class Echo(WebSocketHandler, JupyterHandler):  # type: ignore[misc]
    """Answers on a websocket, which boards need and some school filters stop."""

    @ws_authenticated
    async def get(self) -> None:
        await super().get()

    def on_message(self, message: str | bytes) -> None:
        self.write_message("echo")


class Join(Page):
    """Shows the pupils' QR code. It is for the projector, so it has nothing of the teacher's."""

    def initialize(self, links: Callable[[str], list[str]], pool: KernelPool) -> None:
        self._links, self._pool = links, pool

    @web.authenticated
    def get(self) -> None:
        games = [str(game) for game in game_ids()]
        asked = self.get_query_argument("game", "")
        chosen = asked if asked in games else ""  # the menu
        if "token" in self.request.arguments:
            # The class would read the teacher's token in the address bar.
            return self.redirect(_for_game(f"{self.request.path}?language={self.language}", chosen))
        # Every game's code is in the page, so that a choice keeps the address and the focus.
        plays = [{game: _for_game(link, game) for game in ("", *games)} for link in self._links("")]
        codes = list(zip(plays, self._links("setup"), strict=True))
        return self.show("join", codes=codes, chosen=chosen, qr=_qr, pool=self._pool)


class Status(Page):
    """Reports how many boards are open, ready and allowed."""

    def initialize(self, pool: KernelPool) -> None:
        self._pool = pool

    @web.authenticated
    def get(self) -> None:
        pool = self._pool
        self.write({"open": len(pool.taken), "warm": pool.ready, "limit": pool.limit})


@cache
def _setup_keys() -> list[str]:
    return [key for key in entries() if key.startswith("setup.")]


def _for_game(link: str, game: str) -> str:
    return f"{link}&game={game}" if game else link


def _qr(link: str) -> str:
    return segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", title=link)
