"""What is on the whiteboard: a board as it is played, a replay of a slip, or a lesson's figure.

Every scene is made afresh from a bare table, so no name, picture, mark or map can reach it.
"""

import asyncio
import copy
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from kit.families import restore_table, scene_of
from kit.room.open_board import OpenBoard, Step
from kit.rules.base import GameId
from kit.scene.art import pieces
from kit.scene.palette import GRASS
from kit.scene.scene import WIDE, Scene
from kit.scene.shapes import Box, Shape, art
from kit.table.garage.table import Garage
from kit.table.table import Table

STEP_SECONDS, END_SECONDS = 1.1, 5
FIGURES = ("card", "talk")


class Whiteboard:
    def __init__(self) -> None:
        #: What it shows: (), ("board", name), ("replay", child) or ("figure", game, which).
        self.showing: tuple[Any, ...] = ()
        #: Each is called whenever the scene has changed.
        self.viewers: set[Callable[[], None]] = set()
        self._compose: Callable[[], Scene] = _blank
        self._timer: asyncio.TimerHandle | None = None

    def scene(self) -> Scene:
        return self._compose()

    def clear(self) -> None:
        self._show((), _blank)

    def show_board(self, name: str, find: Callable[[], OpenBoard | None]) -> None:
        """Follow a board. `find` gives it, or the one that has its name after a reload."""

        def compose() -> Scene:
            screen = found.board.screen if (found := find()) else None
            return _bare_scene(screen) if isinstance(screen, Table) else _blank()

        self._show(("board", name), compose)

    def show_replay(self, child: str, steps: Sequence[Step]) -> None:
        """Play the steps that led to a slip, over and over."""
        scenes = [_bare_scene(restore_table(*step)) for step in steps]

        def show(n: int) -> None:
            self._show(("replay", child), lambda: scenes[n])
            wait = (
                STEP_SECONDS if 0 < n < len(scenes) - 1 else END_SECONDS if n else 2 * STEP_SECONDS
            )
            self._timer = asyncio.get_running_loop().call_later(wait, show, (n + 1) % len(scenes))

        show(0)

    def show_figure(self, game: GameId, which: str) -> None:
        from kit.course import figures, lessons  # which a server may never need

        lesson = next(lesson for lesson in lessons.LESSONS if lesson.id == game)
        scene = figures.for_the_card(lesson) if which == "card" else figures.for_the_talk(lesson)
        self._show(("figure", game, which), lambda: scene)

    def tell_viewers(self) -> None:
        for viewer in list(self.viewers):
            viewer()

    def _show(self, showing: tuple[Any, ...], compose: Callable[[], Scene]) -> None:
        if self._timer:
            self._timer.cancel()
        self.showing, self._compose = showing, compose
        self.tell_viewers()


def _bare_scene(table: Table[Any]) -> Scene:
    """Return the table with no drivers and no buttons. Of a quiz, it is the present task alone."""
    bare: Any = copy.copy(table if isinstance(table, Garage) else table.in_play)
    bare.hides_drivers, bare.ornaments = True, {}
    scene = scene_of(bare, WIDE)
    own = ("button", "progress", "mark ", "ring ", "latest mark", "ending prize", "ornament ")
    scene.stamps = [stamp for stamp in scene.stamps if not stamp.key.startswith(own)]
    return scene


@cache
def _blank() -> Scene:
    x, y = Box(0, 0, *WIDE).centre
    return Scene(WIDE, art(Shape(Box(0, 0, *WIDE), GRASS), pieces.flagman().at(x, y, 3)))
