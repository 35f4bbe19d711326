"""Where everything goes on a checkers or tic-tac-toe table, wide or tall."""

from dataclasses import dataclass
from functools import lru_cache

from kit.rules.checkers.board import SQUARES, row_and_column
from kit.rules.sides import RED, YELLOW
from kit.scene import palette
from kit.scene.art.counters import DIAMETER
from kit.scene.scene import Pose, Size
from kit.scene.shapes import Art, Box, Circle, Shape, art
from kit.table.targets import AGAIN, BACK, HINT, MENU, NEXT, SHOW_ME, Target


@dataclass(frozen=True, eq=False)
class Layout:
    size: Size
    board: Box
    cells: dict[int, Box]
    corners: dict[str, Box]
    middle: Box  # between the corners: captured pieces, the trophy, or a puzzle's goal
    buttons: dict[Target, Circle]
    backdrop: Art

    def on(self, number: int) -> Pose:
        cell = self.cells[number]
        return Pose(*cell.centre, (0.88 if len(self.cells) > 9 else 0.74) * cell.width / DIAMETER)

    def winnings(self, colour: str) -> Box:
        """The room for the pieces that `colour` has captured, which is next to the other's."""
        yellow, red = (self.middle.columns if self.size.tall else self.middle.rows)(1, 1, gap=10)
        return red if colour == RED else yellow


@lru_cache(maxsize=8)
def layout_for(game: int | str, size: Size) -> Layout:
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
    buttons = {BACK: left, MENU: left, HINT: centre, SHOW_ME: right, AGAIN: right, NEXT: right}
    cells, printed = _checkers(board) if game == "checkers" else _tic_tac_toe(board)
    backdrop = art(Shape(Box(0, 0, *size), palette.GRASS), printed)
    return Layout(size, board, cells, {RED: red, YELLOW: yellow}, middle, buttons, backdrop)


def _checkers(board: Box) -> tuple[dict[int, Box], Art]:
    # Turned round from the standard diagram, so that Red, who starts, is at the bottom.
    squares = board.grid(8, 8)[::-1]
    places = {number: row_and_column(number) for number in SQUARES}
    cells = {number: squares[8 * row + column] for number, (row, column) in places.items()}
    dark = (Shape(box, palette.DARK_SQUARE) for box in cells.values())
    return cells, art(Shape(board, palette.ROAD[0]), *dark, Shape(board, None, palette.INK, 4))


def _tic_tac_toe(board: Box) -> tuple[dict[int, Box], Art]:
    gap = board.width / 30
    cells = dict(enumerate(board.grown(-gap).rounded(gap).grid(3, 3, gap=gap)))
    frame = Shape(board.rounded(1.5 * gap), palette.WOOD, palette.INK, 4)
    return cells, art(frame, *(Shape(box, palette.ROAD[0], palette.INK) for box in cells.values()))
