"""The checkers board, on the table and on the menu."""

from kit.rules.checkers.board import SQUARES, row_and_column
from kit.rules.checkers.game import CheckersGame
from kit.scene import palette
from kit.scene.art.counters import counter
from kit.scene.grid.layout import Grid
from kit.scene.palette import INK
from kit.scene.shapes import Art, Box, Shape, art


def squares(board: Box) -> list[Box]:
    """Return the 64 squares inside the frame, row by row."""
    # Turned round from the standard diagram, so that Red, who starts, is at the bottom.
    return _inside(board).grid(8, 8)[::-1]


def _inside(board: Box) -> Box:
    return board.grown(-board.width / 34)


def grid(board: Box) -> Grid:
    """Return the board in its wooden frame."""
    every, places = squares(board), {number: row_and_column(number) for number in SQUARES}
    cells = {number: every[8 * row + column] for number, (row, column) in places.items()}
    picture = art(
        Shape(board.rounded(board.width / 34), palette.FRAME, INK, 4),
        Shape(_inside(board), palette.LIGHT_SQUARE),
        *(Shape(box, palette.DARK_SQUARE) for box in cells.values()),
        Shape(_inside(board), None, INK),
    )
    return Grid(cells, picture, 0.94, "checkers")


def tile(game: CheckersGame) -> Art:
    """Return a corner of the board, for the menu."""
    board = Box.around(0, 0, 184, 184)
    squares = board.grid(4, 4)
    dark = [box for n, box in enumerate(squares) if sum(divmod(n, 4)) % 2]
    sides = ("yellow", "yellow", "yellow", None, None, "red", "red", "red")
    return art(
        Shape(board, palette.LIGHT_SQUARE),
        *(Shape(box, palette.DARK_SQUARE) for box in dark),
        Shape(board, stroke=INK),
        *(
            counter(side).at(*box.centre, 0.42)
            for side, box in zip(sides, dark, strict=True)
            if side
        ),
    )
