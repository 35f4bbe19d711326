"""The tic-tac-toe board, on the table and on the menu."""

from kit.rules.tictactoe.game import TicTacToeGame
from kit.scene import palette
from kit.scene.art.counters import nought_or_cross
from kit.scene.grid.layout import Grid
from kit.scene.palette import INK
from kit.scene.shapes import Art, Box, Shape, art


def grid(board: Box) -> Grid:
    """Return a wooden board with nine hollows."""
    gap = board.width / 26
    cells = dict(enumerate(board.grown(-gap).rounded(gap).grid(3, 3, gap=0.8 * gap)))
    parts = [Shape(board.rounded(1.8 * gap), palette.FRAME, INK, 4)]
    for box in cells.values():
        floor = box._replace(y=box.y + gap / 2.5, height=box.height - gap / 2.5)
        parts += [
            Shape(box, palette.WOOD),
            Shape(floor, palette.LIGHT_SQUARE),
            Shape(box, None, INK),
        ]
    return Grid(cells, art(*parts), 0.8, "tic-tac-toe", nought_or_cross)


def tile(game: TicTacToeGame) -> Art:
    """Return a game in progress, for the menu."""
    cells = Box.around(0, 0, 184, 184).grid(3, 3)
    placed = {0: "red", 2: "yellow", 3: "yellow", 4: "red", 8: "red"}
    return art(
        *(Shape(box, palette.ROAD[0], INK) for box in cells),
        *(nought_or_cross(side).at(*cells[n].centre, 0.52) for n, side in placed.items()),
    )
