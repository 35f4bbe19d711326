"""The whole scene of a checkers or tic-tac-toe table."""

from kit.rules.checkers.game import CheckersState
from kit.scene import guides, palette
from kit.scene.art import opponents, pieces, signs
from kit.scene.art.counters import counter
from kit.scene.art.numerals import badge
from kit.scene.duel import boards
from kit.scene.duel.goals import goal_picture
from kit.scene.duel.layout import Layout, layout_for
from kit.scene.levels import add_levels
from kit.scene.scene import Entrance, Layer, Pose, Scene, Size, Stamp, popping
from kit.scene.shapes import Box, Circle, Shape, art
from kit.table.computer import ChoosingLevel
from kit.table.duel.puzzles import PuzzleTable, Solved
from kit.table.duel.table import DuelTable
from kit.table.table import Finished
from kit.table.targets import ROBOT, cell


def duel_scene(table: DuelTable, size: Size) -> Scene:
    layout, state = layout_for(table.game_id, size), table.state
    scene = Scene(size, layout.backdrop)
    scene.areas |= {cell(number): box for number, box in layout.cells.items()}
    for colour in layout.corners:
        add_corner(scene, layout, table, colour)
    guides.buttons(scene, layout.buttons, table.targets(), pale=())
    if isinstance(table, PuzzleTable):
        _add_goal(scene, layout, table)
    elif isinstance(state, CheckersState):
        boards.add_captured(scene, layout, table)
    if not isinstance(table, PuzzleTable):
        _add_prize(scene, layout, table)
    if isinstance(state, CheckersState):
        boards.add_checkers(scene, layout, table, state)
    else:
        boards.add_tic_tac_toe(scene, layout, table, state)
    if isinstance(table.activity, ChoosingLevel):
        board = layout.board
        scene.add(Stamp("veil", art(Shape(board.grown(3), palette.GRASS)), alpha=0.8))
        add_levels(scene, Box.around(*board.centre, board.width, 0.42 * board.height, 18))
    return scene


def add_corner(scene: Scene, layout: Layout, table: DuelTable, colour: str) -> None:
    corner, activity = layout.corners[colour], table.activity
    is_tie = isinstance(activity, Finished) and not activity.player
    if colour == activity.player or is_tie:
        panel = Shape(corner, palette.PLAYER[colour], palette.INK)
    else:
        panel = Shape(corner, palette.PALE_PLAYER[colour], palette.FAINT, 2)
    scale = corner.height / 128
    plate = corner._replace(width=corner.height).grown(-7).rounded(10)
    seat = art(
        panel,
        Shape(plate, palette.WHITE, panel.stroke, 2),
        counter(colour).at(*plate.centre, 0.85 * scale),
    )
    scene.add(Stamp(f"corner {colour}", seat, layer=Layer.FLOOR))
    width = min(1.6 * corner.height, (corner.width - corner.height) / 2)
    scene.seats[colour] = corner._replace(x=corner.right - width, width=width).grown(-5)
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


def _add_prize(scene: Scene, layout: Layout, table: DuelTable) -> None:
    """In checkers the captured pieces take the trophy's room, so it goes to the winner."""
    prize = art(pieces.pretzel().at(0, -56, 0.55), pieces.trophy()).at(0, 12)
    waiting = Pose(*layout.middle.centre, layout.middle.fit(170, 150))
    winner = table.state.winner
    if winner and not isinstance(table.state, CheckersState):
        won = art(
            prize.at(34, 0, 0.8),
            counter(winner).at(-50, 16, 0.62),
            pieces.crown().at(-50, -30, 0.8),
        )
        scene.add(Stamp("prize won", won, waiting, entrance=popping(waiting, 0.6)))
    elif winner:
        corner = layout.corners[winner]
        pose = Pose(*corner.centre, corner.height / 150)
        crowning = Pose(*layout.board.centre, layout.board.width / 260)
        entrance = Entrance(waiting, 2.2, 0.9, via=(crowning, crowning))
        scene.add(Stamp("prize won", prize, pose, Layer.AIR, entrance=entrance))
    elif not isinstance(table.state, CheckersState):
        scene.add(Stamp("prize", prize, waiting))


def _add_goal(scene: Scene, layout: Layout, table: PuzzleTable) -> None:
    solved = isinstance(table.activity, Solved)
    panel = Shape(layout.middle, palette.PALE_YELLOW if solved else palette.PAPER, palette.INK)
    scene.add(Stamp("goal panel", art(panel), layer=Layer.FLOOR))
    pose = Pose(*layout.middle.centre, layout.middle.fit(320, 156))
    if solved:
        scene.add(Stamp("solved", pieces.trophy(), pose, entrance=popping(pose, 0.3)))
    else:
        picture = goal_picture(table.puzzle.goal)
        (x, y), room = picture.bounds.centre, layout.middle.grown(-14)
        scale = min(1.8, room.fit(picture.bounds.width, picture.bounds.height))
        scene.add(Stamp("goal", picture.at(-x, -y), pose._replace(scale=scale)))
    corner = Pose(layout.middle.x + 26, layout.middle.y + 26, 0.85)
    scene.add(Stamp("number", badge(table.number, "grey"), corner))
