"""A slider through the game on a board."""

from typing import Any

import ipywidgets as widgets

from kit.families import scene_of
from kit.scene.scene import WIDE, Scene
from kit.table.quiz.table import QuizTable
from kit.table.table import Table
from kit.views.board import table_of
from kit.views.materials.material import Material
from kit.views.read_only import ReadOnly
from kit.words import say, use_language


class Replay(Material):
    """`slider` and `state` are public. A step is a draw, a throw or a whole move."""

    _SCALE = 0.625

    #: The position at the slider.
    state = ReadOnly("set slider.value")

    def __init__(self, board: Any, language: str | None) -> None:
        table = table_of(board)
        if table is None or isinstance(table, QuizTable):
            raise ValueError(
                f"A replay takes a board with a game on it, as from kit.play(3), not {board!r:.40}."
            )
        super().__init__(None, language or table.options.language)
        self._source = board
        self._table: Table[Any] = table
        with use_language(self._language):
            label = say("replay.slider")
        self.slider = widgets.IntSlider(0, max=0, description=label, readout=False)
        self._set_out(self.slider)
        self.slider.observe(self._on_slide, "value")
        board.observe(self._on_move, "state")
        self._on_move()

    def close(self) -> None:
        if "_canvases" in self.__dict__:
            self._source.unobserve(self._on_move, "state")
            for widget in (self.slider.layout, self.slider.style, self.slider):
                widget.close()
        super().close()

    def _on_move(self, *_: Any) -> None:
        if (table := table_of(self._source)) and not isinstance(table, QuizTable):
            self._table = table
        self.slider.max = len(self._table.sitting.entries)
        self._on_slide()

    def _on_slide(self, *_: Any) -> None:
        self._changed()
        self.set_trait("state", self._table.sitting.after(self.slider.value).state)

    def _scene(self) -> Scene:
        scene = scene_of(self._table.rewound(self.slider.value), WIDE)
        scene.stamps = [stamp for stamp in scene.stamps if not stamp.key.startswith("button")]
        return scene

    def _caption(self) -> str:
        if not self.slider.max:
            return say("replay.empty")
        return say("replay.step", step=self.slider.value, steps=self.slider.max)

    def _describe(self) -> list[str]:
        state = self._table.sitting.after(self.slider.value).state
        title = say(f"game.{self._table.game_id}.title")
        return [title, self._caption(), say("picture.position", position=state)]
