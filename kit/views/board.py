"""The widget that `kit.play` and `kit.menu` return."""

from typing import Any

import ipywidgets as widgets

from kit.board.picture import still_picture
from kit.rules.base import State
from kit.table.quiz.table import QuizTable
from kit.table.table import Table
from kit.views.host import BoardHost
from kit.words import use_language


class Board(widgets.VBox):
    """A game to play by taps. `state` is its position; nothing else here is public."""

    def __init__(self, table: Table[Any] | None, given: dict[str, Any]) -> None:
        super().__init__(_dom_classes=["kit-board"])
        self._host = BoardHost(self, table, given)

    @property
    def state(self) -> State | None:
        """The position, as `kit.rules` has it. None for a menu on which no game has been picked."""
        return table.state if (table := self._host.usher.table) else None

    def close(self) -> None:
        if host := self.__dict__.pop("_host", None):
            host.close()
        if self.comm is not None:
            self.layout.close()
        super().close()

    def __repr__(self) -> str:
        return f"<board {self.state or 'menu'}>" if "_host" in self.__dict__ else "<closed board>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """The live widget, and beside it a picture and a text that need no kernel."""
        screen = self._host.usher.table or self._host.stage.screen
        if isinstance(screen, QuizTable):  # its tasks are fresh each time, so these are a sample
            screen = QuizTable(screen.game_id, screen.options, seed=0)
        with use_language(self._host.language):
            return {**super()._repr_mimebundle_(**kwargs), **still_picture(screen)}
