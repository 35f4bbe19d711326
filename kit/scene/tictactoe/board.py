"""The tic-tac-toe board, on the table and on the menu."""

from kit.rules.tictactoe.game import TicTacToeGame
from kit.scene import palette
from kit.scene.art.counters import counter
from kit.scene.grid.layout import Grid
from kit.scene.palette import INK
from kit.scene.shapes import Art, Box, Shape, art


def grid(board: Box) -> Grid:
    gap = board.width / 30
    cells = dict(enumerate(board.grown(-gap).rounded(gap).grid(3, 3, gap=gap)))
    frame = Shape(board.rounded(1.5 * gap), palette.WOOD, palette.INK, 4)
    picture = art(frame, *(Shape(box, palette.ROAD[0], palette.INK) for box in cells.values()))
    return Grid(cells, picture, 0.74)


def tile(game: TicTacToeGame) -> Art:
    cells = Box.around(0, 0, 184, 184).grid(3, 3)
    placed = {0: "red", 2: "yellow", 3: "yellow", 4: "red", 8: "red"}
    return art(
        *(Shape(box, palette.ROAD[0], INK) for box in cells),
        *(counter(side).at(*cells[n].centre, 0.52) for n, side in placed.items()),
    )
