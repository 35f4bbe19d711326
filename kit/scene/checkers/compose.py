"""The whole scene of a game of checkers, of a puzzle and of the quiz."""

from kit.scene.checkers.board import grid
from kit.scene.checkers.goals import goal_picture
from kit.scene.checkers.pieces import add_captured, add_pieces
from kit.scene.grid import quiz as grid_quiz
from kit.scene.grid.compose import add_puzzle_goal, grid_scene, trophy, trophy_pose
from kit.scene.grid.layout import Layout, layout_for
from kit.scene.scene import Entrance, Layer, Pose, Scene, Size, Stamp
from kit.scene.shapes import Art
from kit.table.checkers.quiz import LIGHT_SQUARES, CheckersQuiz, CheckersTaskTable
from kit.table.checkers.table import CheckersPuzzles, CheckersTable


def game_scene(table: CheckersTable, size: Size) -> Scene:
    return grid_scene(table, layout_for(grid, size), add_captured, _add_trophy, add_pieces)


def puzzle_scene(table: CheckersPuzzles, size: Size) -> Scene:
    return grid_scene(table, layout_for(grid, size), _add_goal, add_pieces)


def quiz_scene(quiz: CheckersQuiz, size: Size) -> Scene:
    layout = layout_for(grid, size)
    goal = _task_goal(quiz.task_table)
    scene = grid_quiz.quiz_scene(quiz, layout, add_pieces, goal, has_done=True)
    squares = layout.board.grid(8, 8)[::-1]
    scene.areas |= {light: squares[light.number] for light in LIGHT_SQUARES}
    return scene


def _add_trophy(scene: Scene, layout: Layout, table: CheckersTable) -> None:
    """Add the trophy in the winner's corner, since the captured pieces take its usual room."""
    if winner := table.state.winner:
        corner = layout.corners[winner]
        pose = Pose(*corner.centre, corner.height / 150)
        crowning = Pose(*layout.board.centre, layout.board.width / 260)
        entrance = Entrance(trophy_pose(layout), 2.2, 0.9, via=(crowning, crowning))
        scene.add(Stamp("prize won", trophy(), pose, Layer.AIR, entrance=entrance))


def _add_goal(scene: Scene, layout: Layout, table: CheckersPuzzles) -> None:
    add_puzzle_goal(scene, layout, table, goal_picture(table.puzzle.goal.name))


def _task_goal(table: CheckersTaskTable) -> Art | None:
    if table.skill == "stay_safe":
        return goal_picture("stay_safe")
    # Seeing the jump is the task, so its picture comes only after a slip.
    goal = {"jump": "jump", "chain": "double_jump"}.get(table.skill)
    return goal_picture(goal) if goal and table.slip else None
