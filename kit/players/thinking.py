"""Types for long work that can be paused, and cut short, with no threads."""

from collections.abc import Generator, Iterator
from typing import TypeVar

T = TypeVar("T")

# Each yield is a chance to pause. It gives the best action so far, or `None` for no news.
Thinking = Iterator[T | None]
# A part of the work, which pauses likewise and returns its result.
Work = Generator[None, None, T]


class BudgetSpent(Exception):
    """The search has visited as many positions as it may."""


def result_of(work: Work[T]) -> T:
    """Do the work with no pause."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
