"""The whole scene of a game of checkers, of a puzzle and of the quiz."""

from kit.scene.checkers.board import grid, squares
from kit.scene.checkers.goals import goal_picture
from kit.scene.checkers.pieces import add_captured, add_pieces
from kit.scene.grid import quiz as grid_quiz
from kit.scene.grid.compose import add_ending, add_puzzle_goal, grid_scene
from kit.scene.grid.layout import Layout, layout_for
from kit.scene.scene import Scene, Size
from kit.scene.shapes import Art, Box
from kit.table.checkers.quiz import LIGHT_SQUARES, CheckersQuiz, CheckersTaskTable
from kit.table.checkers.table import CheckersPuzzles, CheckersTable


def game_scene(table: CheckersTable, size: Size) -> Scene:
    """Return the scene of a game."""
    return grid_scene(table, layout_for(grid, size), add_captured, add_pieces, _add_ending)


def puzzle_scene(table: CheckersPuzzles, size: Size) -> Scene:
    """Return the scene of a puzzle."""
    return grid_scene(table, layout_for(grid, size), _add_goal, add_pieces)


def quiz_scene(quiz: CheckersQuiz, size: Size) -> Scene:
    """Return the scene of the quiz, in which the light squares can be tapped too."""
    layout = layout_for(grid, size)
    goal = _task_goal(quiz.task_table)
    scene = grid_quiz.quiz_scene(quiz, layout, add_pieces, goal, has_done=True)
    every = squares(layout.board)
    scene.areas |= {light: every[light.number] for light in LIGHT_SQUARES}
    return scene


def _add_ending(scene: Scene, layout: Layout, table: CheckersTable) -> None:
    """Celebrate on the half of the board where the last move did not end."""
    if table.state.over:
        board, move = layout.board, table.arrangement.last_move
        ended_high = move and layout.on(move.path[-1]).y < board.centre[1]
        middle = board.at(0.5, 0.73 if ended_high else 0.27)
        add_ending(
            scene, layout, table, Box.around(*middle, 0.9 * board.width, board.width / 3, 20)
        )


def _add_goal(scene: Scene, layout: Layout, table: CheckersPuzzles) -> None:
    add_puzzle_goal(scene, layout, table, goal_picture(table.puzzle.goal.name))


def _task_goal(table: CheckersTaskTable) -> Art | None:
    if table.skill == "stay_safe":
        return goal_picture("stay_safe")
    # Seeing the jump is the task, so its picture comes only after a slip.
    goal = {"jump": "jump", "chain": "double_jump"}.get(table.skill)
    return goal_picture(goal) if goal and table.slip else None
