"""The page for the whiteboard, which shows its drawing and nothing else."""

from collections.abc import Callable

from kit.board.board import Message
from kit.pages.host import Host
from kit.pages.live.picture import Picture
from kit.pages.page import Page
from kit.pages.templates import render
from kit.room.open_boards import OpenBoards

PIXELS = 1920
#: The child whose tap it was has their answer first.
LAG_SECONDS = 0.02


class WhiteboardPage(Page):
    name = "whiteboard"

    def __init__(
        self, send: Callable[[Message], None], host: Host, language: str | None, room: OpenBoards
    ) -> None:
        super().__init__(send, host, language)
        self._whiteboard, self._picture = room.whiteboard, Picture(PIXELS)

    def open(self, browser: Message) -> None:
        self._picture = Picture(PIXELS)
        self._whiteboard.viewers.add(self._show_soon)

    def close(self) -> None:
        super().close()
        self._whiteboard.viewers.discard(self._show_soon)

    def html(self) -> str:
        return render("live/whiteboard", is_empty=not self._whiteboard.showing)

    def show(self) -> None:
        super().show()
        if drawing := self._picture.update(self._whiteboard.scene(), still=False):
            self.send(drawing | {"canvas": "whiteboard"})

    def _show_soon(self) -> None:
        self.clock.set("show", LAG_SECONDS, lambda: None)  # a page shows itself after any timer
