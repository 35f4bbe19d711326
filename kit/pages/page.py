"""What every page does: it takes a message, acts on it, and sends its HTML if that has changed.

It takes `open`, with the browser's languages and what it has kept; `press`, with a control's
`data-press` and any value; `file`, a piece in base 64; and `ping`, at which it shows any news.

It sends `show`, with the HTML, new small pictures and the focus; `download`, a piece of a file;
`draw`, for one of its canvases; `keep`, `draft` and `invention`, for the browser to remember; and
`saved` and `opened`, when the class has gone to a backup or come from one. `board` goes both ways,
with a message of the page's own board.
"""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar, NamedTuple

from kit.board import errors
from kit.board.board import Message
from kit.board.clock import Clock
from kit.pages.host import Host, Job
from kit.scene import pictures
from kit.words import closest_language, current_language, known_language, say, use_language

#: A file travels in pieces, since a message of over 10 MB would close Jupyter's websocket.
PIECE_BYTES = 750_000
_PICTURE = re.compile(r'data-picture="((\w+) (\d+))"')
_PICTURES: dict[str, Callable[[int], str]] = {
    "portrait": pictures.portrait,
    "tablet": pictures.tablet,
    "robot": pictures.robot,
}


class Notice(NamedTuple):
    role: str  # "status" or "alert"
    sentence: str
    details: str = ""


class Page:
    """A kind of page gives `html` and `press`."""

    name: ClassVar[str]
    #: The errors whose messages are for the adult, and the key of the words for any other.
    expected: ClassVar[tuple[type[Exception], ...]] = ()
    problem: ClassVar[str] = "teacher.problem"

    def __init__(
        self, send: Callable[[Message], None], host: Host, language: str | None = None
    ) -> None:
        """With no `language` it follows the browser: its stored choice, or its settings."""
        self.send, self.host, self.clock = send, host, Clock(self._answering)
        self.language = current_language() if language is None else known_language(language)
        self.notice: Notice | None = None
        self.is_typing = False  # the field that is being saved is not finished
        self._follows_browser, self._is_open = language is None, False
        self._sent, self._pictures_sent, self._extras = "", set[str](), Message()
        self._upload = bytearray()

    def html(self) -> str:
        raise NotImplementedError

    def press(self, *press: Any) -> None:
        """Act on a control. One that has since left the page does nothing."""

    def open(self, browser: Message) -> None:
        """Take up what a browser has kept. It opens again after a reload or a lost connection."""

    def has_news(self) -> bool:
        """Return whether what the page shows has changed by itself."""
        return False

    def most_bytes(self, action: str) -> int:
        """Return the limit on a file for `action`."""
        return 0

    def receive(self, message: Message) -> None:
        """Act on one message from the browser. An error is logged and shown, and never raised."""
        if message.get("type") == "ping":
            self.send({"type": "pong"})
            if not self.has_news():
                return
        with self._answering():
            match message:
                case {"type": "open"}:
                    self._is_open, self._sent, self._pictures_sent = True, "", set()
                    browsers = message.get("languages") if self._follows_browser else ()
                    self.set_language(message.get("linked"), *browsers or ())
                    with use_language(self.language):
                        self.open(message)
                case {"type": "not_stored", "cause": cause}:  # and what it answered was held back
                    self._sent, self._pictures_sent = "", set()
                    self.alert(say("saving.refused", cause=cause))
                case {"type": "press", "press": ["language", language]}:
                    self.set_language(language)
                    self._follows_browser = False
                case {"type": "press", "press": list(press)}:
                    self.notice, self.is_typing = None, bool(message.get("is_typing"))
                    self._extras["is_answer"] = True
                    self.press(*press)
                case {"type": "file", "press": [str(action)]}:
                    self._take_piece(action, message)

    def close(self) -> None:
        self._is_open = False
        self.clock.cancel()

    def set_language(self, *wanted: object) -> None:
        self.language = closest_language(list(wanted)) or self.language

    def inform(self, sentence: str) -> None:
        self.notice = Notice("status", sentence)

    def alert(self, sentence: str, details: str = "") -> None:
        self.notice = Notice("alert", sentence, details)

    def focus(self, *press: object) -> None:
        """Move the keyboard to the control that sends `press`."""
        self._extras["focus"] = json.dumps(press)

    def download(self, name: str, data: bytes) -> None:
        for start in range(0, len(data) or 1, PIECE_BYTES):
            piece = b64encode(data[start : start + PIECE_BYTES]).decode()
            is_last = start + PIECE_BYTES >= len(data)
            self.send({"type": "download", "name": name, "piece": piece, "is_last": is_last})

    def make(self, job: Job, then: Callable[[Any], None]) -> None:
        """Have the host do `job`, and call `then` with the result. A second press starts anew."""

        async def work() -> None:
            made.append(await self.host.run(partial(_in_language, self.language, job)))
            self.notice = None

        made: list[Any] = []
        self.inform(say("teacher.print.making"))
        self.clock.run(getattr(job, "func", job).__name__, work, lambda: then(made[0]))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Run in the page's language, and show any error."""
        with use_language(self.language), errors.guard(self.alert, self.problem, self.expected):
            yield

    def show(self) -> None:
        """Send the page as it now is."""
        if not self._is_open:
            return
        html, (extras, self._extras) = self._sent, (self._extras, {})
        with self.guard():
            html = str(self.html())
        if html != self._sent:
            # A small picture is sent once, as a style, so that a class's table stays light.
            new = {each for each in _PICTURE.findall(html) if each[0] not in self._pictures_sent}
            self._sent, self._pictures_sent = html, self._pictures_sent | {id for id, *_ in new}
            extras |= {"html": html, "pictures": {i: _PICTURES[k](int(n)) for i, k, n in new}}
        if extras:
            self.send({"type": "show"} | extras)

    @contextmanager
    def _answering(self) -> Iterator[None]:
        with self.guard():
            yield
        self.show()

    def _take_piece(self, action: str, message: Message) -> None:
        """Gather a file, which then counts as a press with its bytes and its name."""
        most, self.notice = self.most_bytes(action), None
        del self._upload[message.get("start", 0) :]
        self._upload += b64decode(message.get("piece", ""))
        if message.get("is_unreadable"):
            self.alert(say("teacher.upload.unreadable"))
        elif max(message["size"], len(self._upload)) > most:
            self._upload.clear()
            self.alert(say("teacher.upload.large", megabytes=megabytes(most)))
        elif len(self._upload) >= message["size"]:
            self._extras["is_answer"] = True
            data, self._upload = bytes(self._upload), bytearray()
            self.press(action, data, message["name"])


def megabytes(limit: int) -> int:
    """Return a limit in bytes as the round number of megabytes that it was meant to be."""
    return limit // (2**20 if limit % 2**20 == 0 else 10**6)


def _in_language(language: str, job: Job) -> Any:
    with use_language(language):
        return job()
