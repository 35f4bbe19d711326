"""Who drives each side's cars at a table, and what the cars wear."""

import copy
from typing import Any

from kit.scene import palette
from kit.scene.art import opponents, pieces
from kit.scene.art.animals import animal, helmet
from kit.scene.art.numerals import numeral
from kit.scene.art.portraits import portrait
from kit.scene.art.things import picture_of
from kit.scene.shapes import Art
from kit.table.quiz.table import QuizTable
from kit.table.table import Table


def driver(table: Table[Any], colour: str, *, pleased: bool = False) -> Art:
    """Return the robot, the child's picture, or a guest. No two at one table look alike."""
    pictures = table.pictures
    if not table.colours():  # the lottery has yet to say who drives which car
        return numeral("?", palette.GREY).at(0, 0, 0.62)
    if table.computer.plays(colour):
        return opponents.robot(None)
    if table.hides_drivers:
        return helmet()
    if colour in pictures:
        # In a large class, two children have the same thing in different frames.
        are_alike = len({*map(picture_of, pictures.values())}) < len(pictures)
        return (portrait if are_alike else picture_of)(pictures[colour])
    # Beside a child's picture, an animal could be taken for theirs.
    return opponents.guest() if pictures else animal(colour, pleased=pleased)


def driven_car(
    table: Table[Any],
    colour: str,
    facing: str = "right",
    *,
    pleased: bool = False,
    adorned: bool = True,
) -> Art:
    """Return a side's car, with its driver and ornaments. In a task, only the child's has any."""
    is_nobodys = table.quiz_sitting and colour != table.sitting.start.state.turn
    if is_nobodys or not table.colours():
        return pieces.empty_car(colour, facing)
    ornaments = table.ornaments.get(colour, ()) if adorned else ()
    return pieces.car(colour, tuple(ornaments), driver(table, colour, pleased=pleased), facing)


def childs_car(table: Table[Any]) -> Art:
    """Return the car of a child at the table: if there are two, of the one whose turn it is."""
    own = [*table.pictures] or [c for c in table.colours() if not table.computer.plays(c)]
    mover = table.activity.player
    return driven_car(table, mover if mover in own else next(iter(own), "blue"))


def task_table(quiz: QuizTable) -> Any:
    """Return a copy of the present task's table, with the quiz's drivers and ornaments."""
    table = copy.copy(quiz.task_table)
    table.pictures, table.ornaments = quiz.pictures, quiz.ornaments
    return table
