"""Where everything goes on a grid game's table, wide or tall."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kit.rules.base import GameId
from kit.rules.sides import RED, YELLOW
from kit.scene.art.counters import DIAMETER, counter
from kit.scene.art.places import place_for
from kit.scene.scene import Pose, Size
from kit.scene.scenery import scenery
from kit.scene.shapes import Art, Box, Circle, art
from kit.table.targets import AGAIN, BACK, HINT, MENU, NEXT, SHOW_ME, Target


class Grid(NamedTuple):
    """A game's own board, fitted to a square."""

    cells: dict[int, Box]
    picture: Art
    piece_width: float  # as a share of a cell's
    game_id: GameId = "workshop"  # whose place surrounds it
    piece: Callable[[str], Art] = counter  # draws a colour's piece


@dataclass(frozen=True, eq=False)
class Layout:
    """The room for each thing on the table."""

    size: Size
    board: Box
    grid: Grid
    corners: dict[str, Box]
    middle: Box  # between the corners: captured pieces, the trophy, or a puzzle's goal
    buttons: dict[Target, Circle]
    backdrop: Art
    way_out: Circle

    @property
    def cells(self) -> dict[int, Box]:
        """The squares that can be played on, by number."""
        return self.grid.cells

    def on(self, number: int) -> Pose:
        """Return the pose of a piece on a cell."""
        cell = self.cells[number]
        return Pose(*cell.centre, self.grid.piece_width * cell.width / DIAMETER)


@lru_cache(maxsize=8)
def layout_for(grid: Callable[[Box], Grid], size: Size) -> Layout:
    """Return the layout of the game whose board `grid` draws."""
    if size.tall:
        side = min(size.width - 10, 470)
        column = Box((size.width - side) / 2, 6, side, size.height - 12, 16)
        rest = column.height - side - 80 - 4 * 8
        top, board, red, middle, controls = column.rows(
            80, side, 0.22 * rest, 0.5 * rest, 0.28 * rest, gap=8
        )
        red = red._replace(x=red.x + 0.34 * side, width=0.66 * side)
        yellow = red._replace(x=top.x, y=top.bottom - red.height)
        horizon, landmark = top.bottom - 4, Box(top.right - 102, top.y, 78, 78)
        way_out = Circle(column.x + 26, red.centre[1], 23)
    else:
        board, column = Box.around(size.width / 2, 360, 1000, 696, 20).columns(696, 288, gap=16)
        top, yellow, middle, red, controls = column.rows(116, 84, 264, 84, 92, gap=14)
        horizon, landmark = top.bottom - 4, Box.around(*top.centre, 116, 116)
        way_out = Circle(top.right - 40, top.y + 40, 40)
    board = board.rounded(0)
    radius = min(controls.height / 2, controls.width / 6 - 4) - 1
    left, centre, right = (Circle(*box.centre, radius) for box in controls.columns(1, 1, 1))
    buttons = {BACK: left, MENU: left, HINT: centre, SHOW_ME: right, AGAIN: right, NEXT: centre}
    own = grid(board)
    taken = [board, yellow, way_out.bounds]
    place = scenery(place_for(own.game_id), size, horizon, landmark, taken)
    corners = {RED: red, YELLOW: yellow}
    return Layout(size, board, own, corners, middle, buttons, art(place, own.picture), way_out)
