"""A sitting's tries as plain data, and the limits on what a page may send back."""

from dataclasses import astuple
from typing import Any

from kit.table.sitting import Attempt, Sitting

MOST_ENTRIES = 3000
MOST_TRIES = 20


def saved_tries(sitting: Sitting[Any], position: str) -> list[tuple[Any, ...]]:
    """Return the tries at `position`. Without them, a reload would wipe out a slip."""
    tries = [astuple(made) for made in sitting.first_tries() if made.position == position]
    return tries[-MOST_TRIES:]


def restored_tries(saved: Any) -> list[Attempt]:
    return [_attempt(*made) for made in saved[:MOST_TRIES]]


def _attempt(colour: str, position: str, help: str, slip: Any, skill: str, turn: int) -> Attempt:
    return Attempt(str(colour), str(position), str(help), slip and str(slip), str(skill), int(turn))
