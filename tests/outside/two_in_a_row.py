"""A game and an option from outside the kit, and all that they need but their words.

Red and Yellow take turns to put a piece in a row of five cells. Two side by side win. With the
option `ring`, the two ends are side by side too.
"""

from dataclasses import dataclass
from typing import NamedTuple

from kit.families import Family, Mode
from kit.rules.sides import OTHER, RED
from kit.scene import palette
from kit.scene.art.counters import counter
from kit.scene.grid.compose import add_trophy, grid_scene
from kit.scene.grid.layout import Grid, layout_for
from kit.scene.scene import Stamp
from kit.scene.shapes import Box, Shape, art
from kit.table.grid.table import GridTable
from kit.table.grid.turn import Placing
from kit.table.options import SWITCH, Option
from kit.words import say

CELLS = range(5)
RING = Option(SWITCH, False, "The ends are side by side", remembered=True, changes_rules=True)


class Put(NamedTuple):
    cell: int


class State(NamedTuple):
    cells: tuple
    turn: str
    winner: str | None = None

    @property
    def over(self):
        return bool(self.winner) or all(self.cells)

    def __str__(self):
        return "".join(colour[0] if colour else "." for colour in self.cells)


@dataclass(frozen=True)
class Rules:
    first: str = RED
    ring: bool = False


@dataclass(frozen=True)
class TwoInARow:
    rules: Rules = Rules()
    id = "two-in-a-row"

    def start(self):
        return State((None,) * len(CELLS), self.rules.first)

    def actions(self, state):
        return () if state.over else tuple(Put(n) for n in CELLS if not state.cells[n])

    def apply(self, state, move):
        cells = tuple(state.turn if n == move.cell else state.cells[n] for n in CELLS)
        pairs = ((cells[n - 1], cells[n]) for n in CELLS if n or self.rules.ring)
        has_won = (state.turn, state.turn) in pairs
        return State(cells, OTHER[state.turn], state.turn if has_won else None)

    def notation(self, state):
        return str(state)


class Table(GridTable):
    rule_options = ("ring",)

    def _new_turn(self):
        return Placing(self, CELLS)

    def _row_and_column(self, cell):
        return 0, cell

    def _piece_names(self):
        return {n: say("name.piece", player=c) for n, c in enumerate(self.state.cells) if c}


def grid(board):
    cells = board.grid(len(CELLS), len(CELLS))[2 * len(CELLS) : 3 * len(CELLS)]
    picture = art(*(Shape(cell, palette.PAPER, palette.INK) for cell in cells))
    return Grid(dict(enumerate(cells)), picture, 0.8)


def add_pieces(scene, layout, table):
    for n, colour in enumerate(table.state.cells):
        if colour:
            scene.add(Stamp(f"piece {n}", counter(colour), layout.on(n)))


def scene(table, size):
    return grid_scene(table, layout_for(grid, size), add_trophy, add_pieces)


FAMILY = Family(
    games=(TwoInARow(),),
    tile=lambda game: grid(Box.around(0, 0, 200, 200)).picture,
    play=Mode(Table, scene),
)
