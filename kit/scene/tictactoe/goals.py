"""The goal of a tic-tac-toe puzzle or task, as a picture."""

from functools import cache

from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.art.counters import nought_or_cross
from kit.scene.shapes import Art, Circle, Shape, art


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
