"""Who drives each side's cars at a table, and what the cars wear."""

import copy
from typing import Any

from kit.scene.art import opponents, pieces
from kit.scene.art.animals import animal, helmet
from kit.scene.art.things import picture_of
from kit.scene.shapes import Art
from kit.table.quiz.table import QuizTable
from kit.table.table import Table


def driver(table: Table[Any], colour: str, *, pleased: bool = False) -> Art:
    """Return the robot, the picture that the child picked, or else the colour's animal."""
    if table.hides_drivers and not table.computer.plays(colour):
        return helmet()
    if not table.colours():  # the lottery has yet to say who drives which car
        return animal(colour)
    if table.computer.plays(colour):
        return opponents.robot(None)
    if colour in table.pictures:
        return picture_of(table.pictures[colour])
    return animal(colour, pleased=pleased)


def driven_car(
    table: Table[Any],
    colour: str,
    facing: str = "right",
    *,
    pleased: bool = False,
    adorned: bool = True,
) -> Art:
    """Return a side's car, with its driver and its ornaments."""
    head = driver(table, colour, pleased=pleased)
    ornaments = table.ornaments.get(colour, ()) if adorned and table.colours() else ()
    return pieces.car(colour, tuple(ornaments), head, facing)


def task_table(quiz: QuizTable) -> Any:
    """Return a copy of the present task's table, with the quiz's drivers and ornaments."""
    table = copy.copy(quiz.task_table)
    table.pictures, table.ornaments = quiz.pictures, quiz.ornaments
    return table
