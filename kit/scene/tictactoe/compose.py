"""The whole scene of a game of tic-tac-toe, of a puzzle and of the quiz."""

from functools import cache

from kit.rules.sides import RED
from kit.rules.tictactoe.game import Place, TicTacToeState
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.art.counters import nought_or_cross
from kit.scene.grid import quiz as grid_quiz
from kit.scene.grid.compose import add_puzzle_goal, add_trophy, grid_scene
from kit.scene.grid.layout import Layout, layout_for
from kit.scene.scene import Entrance, Layer, Pose, Scene, Size, Stamp, popping
from kit.scene.shapes import Art, Circle, Shape, art, line
from kit.scene.tictactoe.board import grid
from kit.table.grid.puzzles import NotYet
from kit.table.grid.table import GridTable
from kit.table.tictactoe.quiz import TicTacToeQuiz, TicTacToeTaskTable
from kit.table.tictactoe.table import TicTacToePuzzles, TicTacToeTable


def game_scene(table: TicTacToeTable, size: Size) -> Scene:
    """Return the scene of a game."""
    return grid_scene(table, layout_for(grid, size), add_trophy, add_pieces)


def puzzle_scene(table: TicTacToePuzzles, size: Size) -> Scene:
    """Return the scene of a puzzle."""
    return grid_scene(table, layout_for(grid, size), _add_goal, add_pieces)


def quiz_scene(quiz: TicTacToeQuiz, size: Size) -> Scene:
    """Return the scene of the quiz."""
    table = quiz.task_table
    # Seeing the row is the task, so its picture comes only after a slip.
    goal = goal_picture("block" if table.skill == "defend" else "win") if table.slip else None
    return grid_quiz.quiz_scene(quiz, layout_for(grid, size), _add_task_pieces, goal)


def _add_goal(scene: Scene, layout: Layout, table: TicTacToePuzzles) -> None:
    add_puzzle_goal(scene, layout, table, goal_picture(table.puzzle.goal.name))


def _add_task_pieces(scene: Scene, layout: Layout, table: TicTacToeTaskTable) -> None:
    """Add the pieces. After a missed win, show the row that Red could have made."""
    state = table.state
    if isinstance(table.activity, NotYet) and table.skill != "defend":
        state, pose = table.sitting.start.state, layout.on(table.arrangement.last_move.cell)
        scene.add(
            Stamp(
                "taken back", nought_or_cross(RED), pose._replace(scale=pose.scale / 2), alpha=0.3
            )
        )
    add_pieces(scene, layout, table, state)


@cache
def goal_picture(goal: str) -> Art:
    """Return the picture of the goal with this name."""
    if goal in ("win", "block"):
        return _row("red" if goal == "win" else "yellow", wins=goal == "win")
    return _two_ways("red" if goal == "fork" else "yellow", barred=goal == "stop_fork")


def _wanted(x: float, y: float, scale: float) -> Art:
    return art(Shape(Circle(0, 0, 58), palette.YELLOW), nought_or_cross("red")).at(x, y, scale)


def _row(colour: str, *, wins: bool) -> Art:
    row = art(*(nought_or_cross(colour).at(x, 0, 0.6) for x in (-110, -46)))
    end = pieces.trophy().at(100, 0, 0.62) if wins else pieces.barrier().at(-4, 0)
    return art(row, _wanted(22 if wins else 52, 0, 0.6), end)


def _two_ways(colour: str, *, barred: bool) -> Art:
    """Return two rows that meet at a corner, each with one place still open."""
    parts: list[Art | Shape] = [
        nought_or_cross(colour).at(x, y, 0.4) for x, y in ((0, -46), (-46, 0))
    ]
    parts += [
        Shape(Circle(x, y, 17), None, palette.PLAYER[colour], 3, True)
        for x, y in ((46, -46), (-46, 46))
    ]
    parts.append(nought_or_cross(colour).at(-46, -46, 0.4) if barred else _wanted(-46, -46, 0.4))
    return art(*parts, *([pieces.barrier().at(26, 26, 0.9, 45)] if barred else []))


def add_pieces(
    scene: Scene, layout: Layout, table: GridTable, state: TicTacToeState | None = None
) -> None:
    """Add the table's pieces, or those of `state` in their place."""
    state = state or table.state
    for number, colour in enumerate(state.cells):
        if colour:
            entrance = Entrance(Pose(*layout.corners[colour].centre, 0.5))
            scene.add(
                Stamp(
                    f"piece {number}", nought_or_cross(colour), layout.on(number), entrance=entrance
                )
            )
    _add_line(scene, layout, state.line)
    if isinstance(table.activity, NotYet):
        replies: list[Place] = list(table.game.actions(state))
        for reply in replies:
            if won := table.game.apply(state, reply).line:
                pose = layout.on(reply.cell)
                scene.add(
                    Stamp(
                        "threat",
                        nought_or_cross(state.turn),
                        pose,
                        alpha=0.45,
                        entrance=popping(pose, 0.6),
                    )
                )
                _add_line(scene, layout, won)
                break


def _add_line(scene: Scene, layout: Layout, cells: tuple[int, ...]) -> None:
    if cells:
        for number in cells:
            light = art(Shape(layout.cells[number], palette.PALE_YELLOW, palette.INK))
            scene.add(Stamp(f"light {number}", light, layer=Layer.FLOOR))
        stroke = line(layout.cells[cells[0]].centre, layout.cells[cells[-1]].centre)
        width = layout.board.width / 48
        bar = art(
            Shape(stroke, None, palette.INK, width + 7), Shape(stroke, None, palette.GREEN, width)
        )
        scene.add(Stamp("line", bar, layer=Layer.AIR, entrance=Entrance(Pose(0, 0), delay=0.35)))
