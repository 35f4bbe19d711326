"""Where everything goes on a grid game's table, wide or tall."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kit.rules.sides import RED, YELLOW
from kit.scene import palette
from kit.scene.art.counters import DIAMETER
from kit.scene.scene import Pose, Size
from kit.scene.shapes import Art, Box, Circle, Shape, art
from kit.table.targets import AGAIN, BACK, HINT, MENU, NEXT, SHOW_ME, Target


class Grid(NamedTuple):
    """A game's own board, fitted to a square."""

    cells: dict[int, Box]
    picture: Art
    piece_width: float  # as a share of a cell's


@dataclass(frozen=True, eq=False)
class Layout:
    size: Size
    board: Box
    cells: dict[int, Box]
    piece_width: float
    corners: dict[str, Box]
    middle: Box  # between the corners: captured pieces, the trophy, or a puzzle's goal
    buttons: dict[Target, Circle]
    backdrop: Art

    def on(self, number: int) -> Pose:
        cell = self.cells[number]
        return Pose(*cell.centre, self.piece_width * cell.width / DIAMETER)


@lru_cache(maxsize=8)
def layout_for(grid: Callable[[Box], Grid], size: Size) -> Layout:
    if size.tall:
        side = min(size.width - 10, 440)
        column = Box((size.width - side) / 2, 6, side, size.height - 12, 16)
        rest = column.height - side - 4 * 8
        yellow, board, red, middle, controls = column.rows(
            0.19 * rest, side, 0.19 * rest, 0.38 * rest, 0.24 * rest, gap=8
        )
    else:
        board, column = Box.around(size.width / 2, 360, 1000, 696, 20).columns(696, 288, gap=16)
        yellow, middle, red, controls = column.rows(116, 310, 116, 96, gap=16)
    board = board.rounded(0)
    radius = min(controls.height / 2, controls.width / 6 - 4) - 1
    left, centre, right = (Circle(*box.centre, radius) for box in controls.columns(1, 1, 1))
    buttons = {BACK: left, MENU: left, HINT: centre, SHOW_ME: right, AGAIN: right, NEXT: centre}
    cells, printed, piece_width = grid(board)
    backdrop = art(Shape(Box(0, 0, *size), palette.GRASS), printed)
    return Layout(
        size, board, cells, piece_width, {RED: red, YELLOW: yellow}, middle, buttons, backdrop
    )
