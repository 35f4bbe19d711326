"""The light page as one response, with its script and style inside. It is made once a language."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path

import jinja2
from tornado.web import HTTPError, RequestHandler

from kit import web
from kit.board import bar
from kit.board.board import Board, Message
from kit.classroom.folder import launch_link
from kit.launch.server.languages import page_language
from kit.scene import pictures
from kit.web import clips
from kit.words import LANGUAGES, say, use_language

FOLDER = Path(__file__).parent


def write_page(handler: RequestHandler, limit: float) -> None:
    """Answer with the page, for a server that allows `limit` boards."""
    write_packed(handler, *_page(page_language(handler), limit))


def write_packed(handler: RequestHandler, text: bytes, packed: bytes) -> None:
    # The browser keeps it, and asks each time whether the token and the version still hold.
    handler.set_header("Cache-Control", "private, no-cache")
    handler.set_header("Vary", "Accept-Language, Accept-Encoding")
    handler.set_header("Referrer-Policy", "same-origin")
    if packs := "gzip" in handler.request.headers.get("Accept-Encoding", ""):
        handler.set_header("Content-Encoding", "gzip")
    handler.write(packed if packs else text)


def write_speech(handler: RequestHandler, language: str) -> None:
    """Answer with a language's recorded speech."""
    if language not in LANGUAGES:
        raise HTTPError(404)
    handler.set_header("Cache-Control", "private, no-cache")
    handler.set_header("Content-Type", "application/octet-stream")
    handler.write(clips.pack(language))


@cache
def version() -> str:
    """Return a name for the page's script, by which a page from an older kit is known."""
    return sha256(_script().encode()).hexdigest()[:12]


def prepare(language: str, limit: float) -> None:
    """Do beforehand what the first visitor would otherwise wait for."""
    _page(language, limit)
    menu_drawing()


@cache
def menu_drawing() -> Message:
    """Return the message that draws the menu."""
    sent: list[Message] = []
    board = Board(sent.append)
    board.receive({"type": "size", "width": 400, "height": 300, "ratio": 1})
    board.close()
    return next(message for message in sent if message["type"] == "draw")


@cache
def _script() -> str:
    return web.light_script() + (FOLDER / "page.js").read_text(encoding="utf-8")


@cache
def _page(language: str, limit: float) -> tuple[bytes, bytes]:
    template = jinja2.Template((FOLDER / "page.html.j2").read_text("utf-8"), autoescape=True)
    with use_language(language):
        settings = {
            "first": bar.blank(),
            "version": version(),
            "launchLink": launch_link("play"),
            "notices": {each: _notices(each, limit) for each in LANGUAGES},
            "waitingCars": pictures.waiting_cars(say("serve.full.picture")),
        }
        text = template.render(
            say=say,
            lang=language,
            pictures=pictures,
            style=web.light_style(),
            script=_script(),
            settings=settings,
        ).encode()
    return text, gzip.compress(text, mtime=0)


def _notices(language: str, limit: float) -> dict[str, dict[str, str]]:
    with use_language(language):
        most = int(min(limit, 10**6))
        return {
            "full": {"text": say("serve.full"), "cause": say("serve.full.adult", n=most)},
            "stopped": {
                "cause": say("serve.offline" if launch_link("") else "serve.stopped.adult")
            },
            "ended": {"cause": say("serve.ended")},
            "blocked": {"cause": say("setup.connection.blocked")},
        }
