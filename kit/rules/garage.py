"""First steps, in the garage. A position is one thing that is asked, with no opponent or luck."""

import re
from dataclasses import dataclass
from typing import Final, NamedTuple, NoReturn

from kit.rules.base import IllegalAction, Reason

FIRST_STEPS: Final = "first-steps"
MOST_CARS: Final = 10
_POSITION = re.compile(r"(touch|scattered|bring|which):(\d\d?)|(more):(\d\d?),(\d\d?)")


class Ask(NamedTuple):
    kind: str
    numbers: tuple[int, ...]  # of cars: "more" has two sets, and the rest have one
    turn: str = "blue"
    winner: None = None
    over: bool = False

    def __str__(self) -> str:
        return f"{self.kind}:{','.join(map(str, self.numbers))}"


@dataclass(frozen=True)
class FirstSteps:
    """It has positions, and no moves between them."""

    id = FIRST_STEPS

    def start(self) -> Ask:
        return Ask("touch", (2,))

    def actions(self, state: Ask) -> tuple[()]:
        return ()

    chances = actions

    def apply(self, state: Ask, action: object) -> NoReturn:
        raise IllegalAction("First steps has no moves.", Reason("no_moves"))

    def parse(self, text: str) -> Ask:
        found = _POSITION.fullmatch(str(text).replace(" ", "").lower())
        kind, *numbers = filter(None, found.groups() if found else ["none"])
        cars = tuple(map(int, numbers))
        if not cars or len({*cars}) < len(cars) or not all(1 <= n <= MOST_CARS for n in cars):
            raise ValueError(
                f"{text!r:.40} is no position of first steps; give one such as 'touch:5', "
                f"'scattered:7', 'bring:3', 'more:3,5' or 'which:4', with 1 to {MOST_CARS} cars."
            )
        return Ask(kind, cars)

    def notation(self, state: Ask) -> str:
        return str(state)
