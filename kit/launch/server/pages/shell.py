"""The HTML that carries a page, with its script and style inside."""

import gzip
from functools import cache
from hashlib import sha256
from pathlib import Path

from tornado.web import RequestHandler

from kit import web
from kit.classroom.folder import launch_link
from kit.launch.server.boards.page import write_packed
from kit.launch.server.languages import page_language
from kit.pages.templates import TEMPLATES
from kit.words import LANGUAGES, say, use_language

FOLDER = Path(__file__).parent


def write_page(handler: RequestHandler, name: str, speech: str) -> None:
    """Answer with the page `name`. `speech` is the path of the boards' recorded speech."""
    write_packed(handler, *shell(name, page_language(handler), speech))


@cache
def version() -> str:
    """Return a name for the script, by which a page from an older kit is known."""
    return sha256(_script().encode()).hexdigest()[:12]


@cache
def shell(name: str, language: str, speech: str) -> tuple[bytes, bytes]:
    """Return the page as it is, and compressed."""
    warnings = {}
    for each in LANGUAGES:
        with use_language(each):
            warnings[each] = say("live.lost"), say("serve.ended.page"), say("serve.start_again")
    settings = {"version": version(), "warnings": warnings, "speech": speech}
    settings["launchLink"] = launch_link(name)
    template = TEMPLATES.from_string((FOLDER / "shell.html.j2").read_text("utf-8"))
    parts = {"style": web.page_style(name), "script": _script(), "settings": settings}
    with use_language(language):
        text = template.render(parts).encode()
    return text, gzip.compress(text, mtime=0)


@cache
def _script() -> str:
    return web.page_script() + (FOLDER / "socket.js").read_text(encoding="utf-8")
