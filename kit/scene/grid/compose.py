"""The scene of a grid game, around the pieces that the game itself draws."""

from collections.abc import Callable
from functools import cache
from typing import Any

from kit.rules.sides import RED
from kit.scene import corners, guides, palette
from kit.scene.art import pieces
from kit.scene.art.numerals import badge
from kit.scene.celebration import is_cheered, prize, win_scene
from kit.scene.drivers import driver
from kit.scene.grid.layout import Layout
from kit.scene.levels import add_levels
from kit.scene.scene import Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Circle, Shape, art
from kit.table.computer import ChoosingLevel
from kit.table.grid.puzzles import PuzzleTable, Solved
from kit.table.grid.table import GridTable
from kit.table.leaving import LEAVE
from kit.table.table import Finished
from kit.table.targets import ROBOT, cell


def empty_scene(layout: Layout) -> Scene:
    """Return the board in its place, with a target for each cell."""
    scene = Scene(layout.size, layout.backdrop, board=layout.grid.picture)
    scene.areas |= {cell(number): box for number, box in layout.cells.items()}
    scene.areas[LEAVE] = layout.way_out
    return scene


def grid_scene(
    table: GridTable, layout: Layout, *parts: Callable[[Scene, Layout, Any], None]
) -> Scene:
    """Return the corners and the buttons, with what each of `parts` adds for the table."""
    if is_cheered(ending := table.activity):
        players = {c: (_pleased(layout, table, c), c == ending.player) for c in layout.corners}
        return win_scene(ending, layout.size, players)
    scene = empty_scene(layout)
    for colour in layout.corners:
        add_corner(scene, layout, table, colour)
    if not isinstance(ending, Finished):  # whose buttons come with the cheering
        guides.buttons(scene, layout.buttons, table.targets(), pale=())
    for add in parts:
        add(scene, layout, table)
    if isinstance(table.activity, ChoosingLevel):
        board = layout.board
        scene.add(
            Stamp(
                "veil",
                art(Shape(board.grown(2).rounded(20), palette.PAPER)),
                layer=Layer.AIR,
                alpha=0.8,
            )
        )
        add_levels(scene, Box.around(*board.centre, board.width, 0.42 * board.height, 18))
    return scene


def add_corner(scene: Scene, layout: Layout, table: GridTable, colour: str) -> None:
    """Add a side's face and piece. The mover's corner is lit, and at the end both are."""
    corner = corners.corner_in(layout.corners[colour], face_last=colour == RED)
    is_over = isinstance(table.activity, Finished)
    face = driver(table, colour, pleased=is_over)
    corners.add_corner(scene, corner, colour, face, lit=is_over or colour == table.activity.player)
    pose = Pose(*corner.shelf.centre, corner.shelf.fit(156, 156))
    scene.add(Stamp(f"corner piece {colour}", _on_a_plate(layout.grid.piece(colour)), pose))
    if table.computer.plays(colour):
        corners.add_level(scene, corner, table.computer.level)
        scene.areas[ROBOT] = layout.corners[colour]


@cache
def _on_a_plate(piece: Art) -> Art:
    return art(Shape(Circle(0, 0, 66), palette.WHITE), piece)


def add_trophy(scene: Scene, layout: Layout, table: GridTable) -> None:
    """Add the trophy between the corners."""
    scene.add(Stamp("prize", prize(), Pose(*layout.middle.centre, layout.middle.fit(200, 170))))


def _pleased(layout: Layout, table: GridTable, colour: str) -> Art:
    return art(driver(table, colour, pleased=True), layout.grid.piece(colour).at(36, 36, 0.46))


def add_puzzle_goal(scene: Scene, layout: Layout, table: PuzzleTable, picture: Art) -> None:
    """Add the puzzle's number and the picture of its goal, or once it is solved, the trophy."""
    solved = isinstance(table.activity, Solved)
    panel = Shape(layout.middle, palette.PALE_YELLOW if solved else palette.PAPER, palette.INK)
    scene.add(Stamp("goal panel", art(panel), layer=Layer.FLOOR))
    pose = Pose(*layout.middle.centre, layout.middle.fit(320, 156))
    if solved:
        scene.add(Stamp("solved", pieces.trophy(), pose, entrance=popping(pose, 0.3)))
    else:
        (x, y), room = picture.bounds.centre, layout.middle.grown(-14)
        scale = min(1.8, room.fit(picture.bounds.width, picture.bounds.height))
        scene.add(Stamp("goal", picture.at(-x, -y), pose._replace(scale=scale)))
    corner = Pose(layout.middle.x + 26, layout.middle.y + 26, 0.85)
    scene.add(Stamp("number", badge(table.number, "grey"), corner))
