"""The laptop's pages and sockets. Each checks the token, and shows a picture if it is wrong."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from hmac import compare_digest
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

import jinja2
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kit import web
from kit.board import bar
from kit.families import game_ids
from kit.launch.server.boards import page
from kit.launch.server.boards.limit import ConnectionLimit
from kit.launch.server.boards.socket import PING_SECONDS, BoardSocket
from kit.launch.server.languages import page_language
from kit.launch.server.laptop.tablets import Tablets
from kit.launch.server.pages import shell
from kit.launch.server.pages.socket import PageSocket
from kit.paper.addresses import qr_svg
from kit.scene import pictures
from kit.words import entries, say, use_language

#: The longest that browsers keep a cookie.
TABLET_DAYS = 400
FOLDER = Path(__file__).with_name("pages")
_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(FOLDER), autoescape=True)


class Page(RequestHandler):
    """Answers only a visitor who has the token, in the link or from an earlier page."""

    token = ""

    def prepare(self) -> None:
        request, settings = self.request, self.settings
        # Another site's name can be made to point here, and another site's page can ask.
        if settings["kit_local_only"] and request.host_name not in ("127.0.0.1", "localhost"):
            raise HTTPError(403)
        if request.headers.get("Origin") not in (None, f"http://{request.host}"):
            raise HTTPError(403)
        linked = self.get_query_argument("token", "")
        remembered = self.get_cookie(settings["kit_cookie"], "")
        self.token = linked or remembered
        if self.has_servers_token() and self.is_tablets(remembered):
            self.token = remembered  # it has scanned the code again
        elif not self.is_allowed():
            raise HTTPError(403)
        elif linked:
            days = TABLET_DAYS if self.is_tablets(linked) else None
            name = settings["kit_cookie"]
            self.set_cookie(name, linked, expires_days=days, httponly=True, samesite="Lax")

    @property
    def tablets(self) -> Tablets | None:
        """Those that have joined, if this is the pupils' server."""
        tablets: Tablets | None = self.settings["kit_tablets"]
        return tablets

    def is_tablets(self, token: str) -> bool:
        return self.tablets is not None and self.tablets.knows(token)

    def has_servers_token(self) -> bool:
        return compare_digest(self.token.encode(), self.settings["kit_token"].encode())

    def is_allowed(self) -> bool:
        if self.has_servers_token():
            return self.tablets is None or self.tablets.is_open
        return self.is_tablets(self.token)

    def query_with(self, token: str | None) -> str:
        """Return the request's query, with another token or with none."""
        pairs = parse_qsl(self.request.query.replace("+", "%2B"), keep_blank_values=True)
        others = [(name, value) for name, value in pairs if name != "token"]
        return urlencode([*([("token", token)] if token else []), *others], quote_via=quote)

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        self.set_header("X-Content-Type-Options", "nosniff")

    def show(self, name: str, **values: Any) -> None:
        """Render a template in the visitor's language."""
        with use_language(language := page_language(self)):
            template = _TEMPLATES.get_template(f"{name}.html.j2")
            self.write(template.render(say=say, lang=language, pictures=pictures, **values))

    def write_error(self, status_code: int, **details: Any) -> None:
        self.show("wrong_link", is_closed=self.has_servers_token() and not self.is_allowed())


class Speech(Page):
    def get(self, language: str) -> None:
        page.write_speech(self, language)


class NotFound(Page):
    """Answers 404 to any path that has no handler."""

    def prepare(self) -> None:
        raise HTTPError(404)


class BoardPage(Page):
    def initialize(self, places: ConnectionLimit) -> None:
        self._places = places

    def get(self) -> None:
        """Send a tablet on to a link of its own, which is what it will bookmark."""
        if self.tablets and not self.is_tablets(self.get_query_argument("token", "")):
            own = self.token if self.is_tablets(self.token) else self.tablets.offer()
            self.redirect(f"/?{self.query_with(own)}")
        else:
            page.write_page(self, self._places.limit)


class Board(Page, BoardSocket):
    """A board's socket, for a visitor who has the token."""

    def tablet(self) -> int | None:
        if self.tablets and self.is_tablets(self.token):
            return self.tablets.admit(self.token, self.request.host)
        return None


class AdultsPage(Page):
    def initialize(self, name: str) -> None:
        self._name = name

    def get(self) -> None:
        if "token" in self.request.arguments:  # the class would read it in the address bar
            self.redirect(f"/{self._name}?{self.query_with(None)}".rstrip("?"))
        else:
            shell.write_page(self, self._name, "/speech")


class AdultsSocket(Page, PageSocket):
    """A page's socket, for a visitor who has the token."""


class SetUp(Page):
    """Tests a tablet's browser, connection, touch, sound and voice."""

    def get(self) -> None:
        with use_language(page_language(self)):
            # The page fills in the blanks.
            words = {
                key.removeprefix("setup."): say(key, ms="{ms}", name="{name}")
                for key in _setup_keys()
            }
            trial = {"first": bar.blank(), "drawing": page.menu_drawing()}
        board = f"/?{self.request.query}"
        self.show("setup", words=words, board=board, trial=trial, script=web.light_script())


class Echo(Page, WebSocketHandler):
    """Answers on a websocket, which boards need and some school filters stop."""

    ping_interval = PING_SECONDS
    max_message_size = 100

    async def on_message(self, message: str | bytes) -> None:
        with suppress(WebSocketClosedError):
            await self.write_message("echo")


class Join(Page):
    """Shows the pupils' QR code. It is for the projector, so it has nothing of the teacher's."""

    def initialize(
        self, links: Callable[[str], list[str]], places: ConnectionLimit, tablets: Tablets
    ) -> None:
        self._links, self._places, self._joined = links, places, tablets

    def get(self) -> None:
        games = [str(game) for game in game_ids()]
        asked = self.get_query_argument("game", "")
        chosen = asked if asked in games else ""  # the menu
        if "token" in self.request.arguments:
            # The class would read the teacher's token in the address bar.
            return self.redirect(
                _for_game(f"{self.request.path}?language={page_language(self)}", chosen)
            )
        self._joined.code_shown()
        # Every game's code is in the page, so that a choice keeps the address and the focus.
        plays = [{game: _for_game(link, game) for game in ("", *games)} for link in self._links("")]
        codes = list(zip(plays, self._links("setup"), strict=True))
        return self.show(
            "join",
            codes=codes,
            chosen=chosen,
            qr=qr_svg,
            places=self._places,
            old_address=self._joined.moved_from(),
            version=_version(self._links("")),
        )


class Status(Page):
    """Reports how many boards are open and allowed, and hears that the code is on show."""

    def initialize(
        self,
        places: ConnectionLimit,
        links: Callable[[], list[str]] = list,
        tablets: Tablets | None = None,
    ) -> None:
        self._places, self._links, self._joined = places, links, tablets

    def get(self) -> None:
        if self._joined and self.request.query == "showing":
            self._joined.code_shown()
        boards = {"open": len(self._places.taken), "limit": self._places.limit}
        self.write(boards | {"links": _version(self._links())})


def _version(links: list[str]) -> str:
    """Return a name for the pupils' links, by which the projector's page knows when they change."""
    return sha256(" ".join(links).encode()).hexdigest()[:8]


@cache
def _setup_keys() -> list[str]:
    return [key for key in entries() if key.startswith("setup.")]


def _for_game(link: str, game: str) -> str:
    return f"{link}&game={game}" if game else link
