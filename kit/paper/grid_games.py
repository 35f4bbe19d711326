"""Draws the boards and pieces of checkers and tic-tac-toe."""

from collections.abc import Callable
from typing import NamedTuple

from kit.paper.board_parts import add_board
from kit.paper.pdf.sheets import ROOM_FOR_PIECES, Sheets, cut_line, with_less_ink
from kit.paper.sizes import CHECKERS_SIDE, TIC_TAC_TOE_SIDE
from kit.rules import game
from kit.rules.sides import RED, YELLOW
from kit.scene.art.counters import counter, nought_or_cross
from kit.scene.checkers import board as checkers_board
from kit.scene.grid.layout import Grid, layout_for
from kit.scene.scene import WIDE
from kit.scene.shapes import Art, Box, Matrix, art
from kit.scene.tictactoe import board as tictactoe_board
from kit.words import say

KINGS_EACH = 4
TIC_TAC_TOE_EACH = 5


class GridSet(NamedTuple):
    """A board and its pieces, in mm. Its corner, and each piece's centre, is at the origin."""

    board: Art
    cells: list[Box]
    pieces: list[Art]


def _grid_set(grid: Callable[[Box], Grid], side: float, pieces: list[Art]) -> GridSet:
    layout = layout_for(grid, WIDE)
    outer = layout.board.grown(2)  # with its outline
    scale = side / outer.width
    to_paper = Matrix.placing(-outer.x * scale, -outer.y * scale, scale)
    piece_scale = layout.on(min(layout.cells)).scale * scale
    return GridSet(
        with_less_ink(layout.grid.picture).at(to_paper.e, to_paper.f, scale),
        [to_paper.holding(cell) for cell in layout.cells.values()],
        [piece.at(0, 0, piece_scale) for piece in pieces],
    )


def checkers() -> GridSet:
    colours = sorted(piece.colour for piece in game("checkers").start().pieces().values())
    kings = [counter(colour, king=True) for colour in (RED, YELLOW) for _ in range(KINGS_EACH)]
    return _grid_set(checkers_board.grid, CHECKERS_SIDE, [*map(counter, colours), *kings])


def tic_tac_toe() -> GridSet:
    tile = cut_line(Box.around(0, 0, 100, 100, 14))._replace(width=0.7)
    marks = [art(tile, nought_or_cross(colour).at(0, 0, 0.92)) for colour in (RED, YELLOW)]
    pieces = [mark for mark in marks for _ in range(TIC_TAC_TOE_EACH)]
    return _grid_set(tictactoe_board.grid, TIC_TAC_TOE_SIDE, pieces)


def add_checkers(sheets: Sheets) -> None:
    board, _, pieces = checkers()
    title, outline = say("paper.title.checkers"), Box(0, 0, CHECKERS_SIDE, CHECKERS_SIDE)
    add_board(sheets, title, say("paper.board.note"), board, outline)
    sheets.page_of_pieces(title, say("paper.checkers.note"))
    men, kings = ROOM_FOR_PIECES.rows(4, 2.4, gap=8)
    for piece, place in zip(pieces, men.grid(6, 4) + kings.grid(KINGS_EACH, 2), strict=True):
        sheets.draw(piece.at(*place.centre))


def add_tic_tac_toe(sheets: Sheets) -> None:
    board, _, pieces = tic_tac_toe()
    sheets.page_of_pieces(say("paper.title.tic-tac-toe"), say("paper.tic-tac-toe.note"))
    room = ROOM_FOR_PIECES
    above, below = room.rows(TIC_TAC_TOE_SIDE, room.height - TIC_TAC_TOE_SIDE - 6, gap=6)
    sheets.draw(board.at((above.width - TIC_TAC_TOE_SIDE) / 2, above.y))
    for piece, place in zip(pieces, below.grid(TIC_TAC_TOE_EACH, 2), strict=True):
        sheets.draw(piece.at(*place.centre))
