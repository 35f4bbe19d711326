"""The scene of a grid game's quiz. The progress row takes the absent opponent's corner."""

from collections.abc import Callable
from typing import Any

from kit.rules.sides import RED, YELLOW
from kit.scene import guides
from kit.scene.drivers import task_table
from kit.scene.grid.compose import add_corner, empty_scene
from kit.scene.grid.layout import Layout
from kit.scene.quiz import marks
from kit.scene.scene import Scene
from kit.scene.shapes import Art
from kit.table.quiz.table import Marked, QuizTable
from kit.table.targets import DONE, HINT, NEXT


def quiz_scene(
    quiz: QuizTable,
    layout: Layout,
    add_pieces: Callable[[Scene, Layout, Any], None],
    goal: Art | None,
    *,
    has_done: bool = False,
) -> Scene:
    """Return the scene. With no `goal`, its panel asks "where to?". `has_done` adds that button."""
    table = task_table(quiz)
    scene = empty_scene(layout)
    add_corner(scene, layout, table, RED)
    marks.add_progress(scene, layout.corners[YELLOW], quiz)
    add_pieces(scene, layout, table)
    live, buttons = quiz.targets(), layout.buttons | {DONE: layout.buttons[HINT]}
    buttons[NEXT] = buttons[marks.button_under_next(quiz)]
    waits_for_done = has_done and quiz.activity.is_a_turn and DONE not in live
    guides.buttons(scene, buttons, live, pale=(DONE,) * waits_for_done)
    if isinstance(quiz.activity, Marked):
        marks.add_latest_mark(scene, layout.middle, quiz)
    elif quiz.is_over:
        marks.add_ending(scene, layout.middle, quiz, layout.grid.piece(RED))
    else:
        marks.add_goal(scene, layout.middle, goal or marks.where_to(layout.grid.piece(RED)))
    marks.renew_keys(scene, quiz, ("piece",))
    return scene
