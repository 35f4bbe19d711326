"""The scene of a grid game, around the pieces that the game itself draws."""

from collections.abc import Callable
from typing import Any

from kit.scene import guides, palette
from kit.scene.art import opponents, pieces, signs
from kit.scene.art.counters import counter
from kit.scene.art.numerals import badge
from kit.scene.grid.layout import Layout
from kit.scene.levels import add_levels
from kit.scene.scene import Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Circle, Shape, art
from kit.table.computer import ChoosingLevel
from kit.table.grid.puzzles import PuzzleTable, Solved
from kit.table.grid.table import GridTable
from kit.table.table import Finished
from kit.table.targets import ROBOT, cell


def empty_scene(layout: Layout) -> Scene:
    scene = Scene(layout.size, layout.backdrop)
    scene.areas |= {cell(number): box for number, box in layout.cells.items()}
    return scene


def grid_scene(
    table: GridTable, layout: Layout, *parts: Callable[[Scene, Layout, Any], None]
) -> Scene:
    """Return the corners and the buttons, with what each of `parts` adds for the table."""
    scene = empty_scene(layout)
    for colour in layout.corners:
        add_corner(scene, layout, table, colour)
    guides.buttons(scene, layout.buttons, table.targets(), pale=())
    for add in parts:
        add(scene, layout, table)
    if isinstance(table.activity, ChoosingLevel):
        board = layout.board
        scene.add(Stamp("veil", art(Shape(board.grown(3), palette.GRASS)), alpha=0.8))
        add_levels(scene, Box.around(*board.centre, board.width, 0.42 * board.height, 18))
    return scene


def add_corner(scene: Scene, layout: Layout, table: GridTable, colour: str) -> None:
    corner, activity = layout.corners[colour], table.activity
    is_tie = isinstance(activity, Finished) and not activity.player
    if colour == activity.player or is_tie:
        panel = Shape(corner, palette.PLAYER[colour], palette.INK)
    else:
        panel = Shape(corner, palette.PALE_PLAYER[colour], palette.FAINT, 2)
    scale = corner.height / 128
    plate = corner._replace(width=corner.height).grown(-7).rounded(10)
    picture = art(
        panel,
        Shape(plate, palette.WHITE, panel.stroke, 2),
        counter(colour).at(*plate.centre, 0.85 * scale),
    )
    scene.add(Stamp(f"corner {colour}", picture, layer=Layer.FLOOR))
    width = min(1.6 * corner.height, (corner.width - corner.height) / 2)
    scene.name_boxes[colour] = corner._replace(x=corner.right - width, width=width).grown(-5)
    if table.computer.plays(colour):
        pose = Pose(corner.right - corner.height / 2, corner.centre[1], scale)
        scene.add(Stamp("robot", opponents.robot(table.computer.level), pose))
        scene.areas[ROBOT] = corner
    elif table.computer.is_playing:
        pose = Pose(corner.right - corner.height / 2, corner.centre[1], 0.9 * scale)
        scene.add(Stamp(f"name {colour}", opponents.child(0), pose))
    if isinstance(activity, Finished) and colour != activity.player:
        pose = Pose(*corner.centre, 0.85 * scale)
        heart = art(Shape(Circle(0, 0, 34), palette.WHITE), signs.heart())
        scene.add(Stamp(f"heart {colour}", heart, pose, entrance=popping(pose, 0.6)))


def trophy() -> Art:
    return art(pieces.pretzel().at(0, -56, 0.55), pieces.trophy()).at(0, 12)


def trophy_pose(layout: Layout) -> Pose:
    return Pose(*layout.middle.centre, layout.middle.fit(170, 150))


def add_trophy(scene: Scene, layout: Layout, table: GridTable) -> None:
    """Add the trophy between the corners, with the winner's piece once there is one."""
    pose = trophy_pose(layout)
    if winner := table.state.winner:
        won = art(
            trophy().at(34, 0, 0.8),
            counter(winner).at(-50, 16, 0.62),
            pieces.crown().at(-50, -30, 0.8),
        )
        scene.add(Stamp("prize won", won, pose, entrance=popping(pose, 0.6)))
    else:
        scene.add(Stamp("prize", trophy(), pose))


def add_puzzle_goal(scene: Scene, layout: Layout, table: PuzzleTable, picture: Art) -> None:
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
