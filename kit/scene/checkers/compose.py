"""The whole scene of a game of checkers, of a puzzle and of the quiz."""

from functools import cache

from kit.scene import palette
from kit.scene.art import signs
from kit.scene.art.counters import counter
from kit.scene.checkers.board import grid, squares
from kit.scene.checkers.pieces import add_captured, add_pieces, arching
from kit.scene.grid import quiz as grid_quiz
from kit.scene.grid.compose import add_puzzle_goal, grid_scene
from kit.scene.grid.layout import Layout, layout_for
from kit.scene.palette import INK
from kit.scene.scene import Scene, Size
from kit.scene.shapes import Art, Box, Shape, art, curve
from kit.table.checkers.quiz import LIGHT_SQUARES, CheckersQuiz, CheckersTaskTable
from kit.table.checkers.table import CheckersPuzzles, CheckersTable


def game_scene(table: CheckersTable, size: Size) -> Scene:
    """Return the scene of a game."""
    return grid_scene(table, layout_for(grid, size), add_captured, add_pieces)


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


def _add_goal(scene: Scene, layout: Layout, table: CheckersPuzzles) -> None:
    add_puzzle_goal(scene, layout, table, goal_picture(table.puzzle.goal.name))


def _task_goal(table: CheckersTaskTable) -> Art | None:
    if table.skill == "stay_safe":
        return goal_picture("stay_safe")
    # Seeing the jump is the task, so its picture comes only after a slip.
    goal = {"jump": "jump", "chain": "double_jump"}.get(table.skill)
    return goal_picture(goal) if goal and table.slip else None


_SHIELD = curve("M0 -62 Q28 -46 56 -48 C58 10 40 46 0 66 C-40 46 -58 10 -56 -48 Q-28 -46 0 -62 Z")
_BARS = curve("M-30 -52 L-30 52 M0 -52 L0 52 M30 -52 L30 52")
_JUMPS = {"jump": 1, "double_jump": 2, "triple_jump": 3}


@cache
def goal_picture(goal: str) -> Art:
    """Return the picture of the goal with this name."""
    if goal in _JUMPS:
        return _jumping(_JUMPS[goal])
    if goal == "crown":
        return _becomes(counter("red").at(0, 0, 0.8), counter("red", king=True).at(0, 0, 0.95))
    if goal == "stay_safe":
        return art(Shape(_SHIELD, palette.STEEL, INK), counter("red").at(0, -3, 0.66))
    if goal == "trap":
        cage = Shape(Box.around(0, 0, 116, 104, 8), None, INK, 6)
        return art(counter("yellow").at(0, 0, 0.8), Shape(_BARS, None, palette.GREY, 6), cage)
    two = art(*(counter("yellow").at(x, 0, 0.55) for x in (-28, 28)))
    return _becomes(counter("red").at(0, 0, 0.55), two)  # give one, take two


def _becomes(before: Art, after: Art) -> Art:
    return art(before.at(-90, 0), signs.arrow(palette.WHITE).at(-12, 0), after.at(80, 0))


def _jumping(count: int) -> Art:
    step = min(70, 240 / (2 * count))
    xs = [step * (n - count) for n in range(2 * count + 1)]
    size = step / 105
    victims = (counter("yellow").at(x, 30, size) for x in xs[1::2])
    leaps = (
        arching((a, 24 - 40 * size), (b, 24 - 40 * size), 5)
        for a, b in zip(xs[::2], xs[2::2], strict=False)
    )
    return art(counter("red").at(xs[0], 30, size), *victims, *leaps)
