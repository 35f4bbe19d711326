"""The whole scene of a game of tic-tac-toe, of a puzzle and of the quiz."""

from kit.rules.sides import RED
from kit.scene.art.counters import nought_or_cross
from kit.scene.grid import quiz as grid_quiz
from kit.scene.grid.compose import add_puzzle_goal, add_trophy, grid_scene
from kit.scene.grid.layout import Layout, layout_for
from kit.scene.scene import Scene, Size, Stamp
from kit.scene.tictactoe.board import grid
from kit.scene.tictactoe.goals import goal_picture
from kit.scene.tictactoe.pieces import add_pieces
from kit.table.grid.puzzles import NotYet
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
