"""Widgets that carry a file to the browser, and from it."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from kit.views.parts.sources import source


class Downloader(anywidget.AnyWidget):
    """Makes the browser download a file."""

    _esm = source("parts/download.js")

    def save(self, name: str, data: bytes) -> None:
        self.send({"name": name}, [data])


class Upload(anywidget.AnyWidget):
    """A button that sends a chosen file or, with a `prompt`, the text of a box above it.

    `receive` is given the bytes and the name, and `refuse` a reason: "unreadable" or "large".
    It sends in pieces, because a message of over 10 MB would close Jupyter's websocket.
    """

    _esm = source("parts/upload.js")
    label = traitlets.Unicode().tag(sync=True)
    prompt = traitlets.Unicode().tag(sync=True)
    accept = traitlets.Unicode().tag(sync=True)
    limit = traitlets.Int().tag(sync=True)
    draft_id = traitlets.Unicode().tag(sync=True)  # the browser keeps the box's text under it

    def __init__(
        self,
        receive: Callable[[bytes, str], None],
        refuse: Callable[[str], None],
        **traits: Any,
    ) -> None:
        super().__init__(**traits)
        self._receive, self._refuse = receive, refuse
        self._received = bytearray()
        self.on_msg(self._on_message)
        self.clear()

    def clear(self) -> None:
        """Empty the box."""
        self.draft_id = uuid4().hex

    def _on_message(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if message.get("unreadable"):
            self._refuse("unreadable")
        elif message["size"] > self.limit:
            self._refuse("large")
        else:
            del self._received[message["start"] :]
            self._received += b"".join(buffers)
            if len(self._received) >= message["size"]:
                data, self._received = bytes(self._received), bytearray()
                self._receive(data, message["name"])


def megabytes(limit: int) -> int:
    """A limit in bytes, as the round number of megabytes that it was meant to be."""
    return limit // (2**20 if limit % 2**20 == 0 else 10**6)
