"""The positions and actions of the race games."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from kit.rules.base import Reason
from kit.rules.race.fields import Face

BLUE: Final = "blue"
RED: Final = "red"
COLOURS: Final = (BLUE, RED)


def other(colour: str) -> str:
    return RED if colour == BLUE else BLUE


class Car(NamedTuple):
    """Where a car is: how far it has come, and whether it is in the pit beside that space."""

    distance: int
    in_pit: bool = False

    def __str__(self) -> str:
        return f"p{self.distance}" if self.in_pit else str(self.distance)

    @property
    def counts_from(self) -> int:
        """The distance that a count starts from: a pit is one step behind its space."""
        return self.distance - self.in_pit


class RaceState(NamedTuple):
    """A race position.

    Where cars are placed and not driven, a colour has one `Car`: the front of its row.
    """

    turn: str
    blue: tuple[Car, ...]
    red: tuple[Car, ...]
    faces: tuple[Face, ...] = ()  # showing, and not yet used
    die: int | None = None  # 1 or 2, once a player with one car has chosen
    pile: tuple[int, ...] = ()  # how many of each of the deck's faces are still face down
    winner: str | None = None
    over: bool = False

    def cars(self, colour: str) -> tuple[Car, ...]:
        return self.blue if colour == BLUE else self.red

    def __str__(self) -> str:
        showing = f"?{self.die}" if self.die else "+".join(map(str, self.faces))
        blue, red = (",".join(map(str, cars)) for cars in (self.blue, self.red))
        return f"{self.turn[0].upper()}:{blue}:{red}:{showing}"

    def __repr__(self) -> str:
        return f"<position {self}>"


@dataclass(frozen=True, slots=True)
class Draw:
    face: Face

    def __str__(self) -> str:
        return f"draw {self.face}"


@dataclass(frozen=True, slots=True)
class Throw:
    faces: tuple[Face, ...]

    def __str__(self) -> str:
        return "throw " + "+".join(map(str, self.faces))


@dataclass(frozen=True, slots=True)
class ChooseDie:
    die: int

    def __str__(self) -> str:
        return f"choose die {self.die}"


@dataclass(frozen=True, slots=True)
class Move:
    """Use one card or one die on one car. Where cars are placed, it lengthens the row."""

    face: Face
    car: Car

    def __str__(self) -> str:
        return f"move {self.face} from {self.car}"


@dataclass(frozen=True, slots=True)
class Pass:
    reason: Reason

    def __str__(self) -> str:
        return "pass"


Action = Draw | Throw | ChooseDie | Move | Pass
