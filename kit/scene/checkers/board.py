"""The checkers board, on the table and on the menu."""

from kit.rules.checkers.board import SQUARES, row_and_column
from kit.rules.checkers.game import CheckersGame
from kit.scene import palette
from kit.scene.art.counters import counter
from kit.scene.grid.layout import Grid
from kit.scene.palette import INK
from kit.scene.shapes import Art, Box, Shape, art


def grid(board: Box) -> Grid:
    # Turned round from the standard diagram, so that Red, who starts, is at the bottom.
    squares = board.grid(8, 8)[::-1]
    places = {number: row_and_column(number) for number in SQUARES}
    cells = {number: squares[8 * row + column] for number, (row, column) in places.items()}
    dark = (Shape(box, palette.DARK_SQUARE) for box in cells.values())
    picture = art(Shape(board, palette.ROAD[0]), *dark, Shape(board, None, palette.INK, 4))
    return Grid(cells, picture, 0.88)


def tile(game: CheckersGame) -> Art:
    board = Box.around(0, 0, 184, 184)
    squares = board.grid(4, 4)
    dark = [box for n, box in enumerate(squares) if sum(divmod(n, 4)) % 2]
    sides = ("yellow", "yellow", "yellow", None, None, "red", "red", "red")
    return art(
        Shape(board, palette.ROAD[0]),
        *(Shape(box, palette.DARK_SQUARE) for box in dark),
        Shape(board, stroke=INK),
        *(
            counter(side).at(*box.centre, 0.42)
            for side, box in zip(sides, dark, strict=True)
            if side
        ),
    )
