"""What every game has in common, whatever its board."""

from collections.abc import Hashable
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol, TypeVar

GameId = int | str  # 1 to 9, "first-steps", "checkers" or "tic-tac-toe"


@dataclass(frozen=True, slots=True)
class Reason:
    """Why something cannot be done, as data that becomes a picture or a sentence."""

    kind: str
    space: int | None = None  # the space that is in the way, if one is


class IllegalAction(ValueError):
    """An action that the position does not allow. `reason` says why, as data."""

    def __init__(self, message: str, reason: Reason) -> None:
        super().__init__(message, reason)
        self.reason = reason

    def __str__(self) -> str:
        return str(self.args[0])


class State(Protocol):
    """A position. It is immutable and hashable."""

    @property
    def turn(self) -> str: ...

    @property
    def winner(self) -> str | None: ...

    @property
    def over(self) -> bool: ...


S = TypeVar("S", bound=State)
A = TypeVar("A")


class Game(Hashable, Protocol[S, A]):
    """A game's rules. Until it is over, exactly one of `actions` and `chances` is not empty."""

    @property
    def id(self) -> GameId:
        """Which game this is, or was made from."""

    def start(self) -> S:
        """The position before the first turn."""

    def actions(self, state: S) -> tuple[A, ...]:
        """What the player may do now, in a fixed order, with no two texts alike."""

    def chances(self, state: S) -> tuple[tuple[A, Fraction], ...]:
        """What can be drawn or thrown now, and how likely each is."""

    def apply(self, state: S, action: A | str) -> S:
        """The next position. Raises `IllegalAction` for anything that is not on offer."""

    def parse(self, text: str) -> S:
        """The position that `text` describes. Raises `ValueError`, naming what is wrong."""

    def notation(self, state: S) -> str:
        """One line of text that `parse` reads back."""
