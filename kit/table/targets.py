"""The things on a table that can be tapped."""

from typing import Final, NamedTuple

from kit.rules.race.fields import Rules
from kit.rules.race.position import Car


class Target(NamedTuple):
    kind: str
    number: int = 0
    colour: str = ""  # set only for what belongs to one player


DONE: Final = Target("done")
BACK: Final = Target("back")
SHOW_ME: Final = Target("show_me")
AGAIN: Final = Target("again")
MENU: Final = Target("menu")
PILE: Final = Target("pile")  # the tray's green side: the face-down cards, or the dice cup
FACE_UP: Final = Target("face_up")
MIX: Final = Target("mix")  # both squares of the lottery, before they are mixed
MAT: Final = Target("mat")  # where cars wait between the box and the track
HINT: Final = Target("hint")
NEXT: Final = Target("next")
YES: Final = Target("verdict", 1)
NO: Final = Target("verdict", 0)
WITH_FRIEND: Final = Target("opponent", 0)
WITH_COMPUTER: Final = Target("opponent", 1)
ROBOT: Final = Target("robot")  # the computer's corner, which lights up to say "wait for me"
NOTHING: Final = Target("nothing")


def space(rules: Rules, colour: str, number: int) -> Target:
    """A space of `colour`'s track. Space 0 is where the cars wait to start."""
    one_road = rules.shared or rules.track == "loop"
    return Target("space", number, "" if one_road else colour)


def pit(number: int) -> Target:
    return Target("pit", number)


def box(colour: str) -> Target:
    return Target("box", colour=colour)


def die(index: int) -> Target:
    return Target("die", index)


def pip(index: int) -> Target:
    """One car on the card, or one dot on the dice."""
    return Target("pip", index)


def square(index: int) -> Target:
    return Target("square", index)


def answer(index: int) -> Target:
    return Target("answer", index)


def level(number: int) -> Target:
    return Target("level", number)


def cell(number: int) -> Target:
    """A checkers square from 1 to 32, or a tic-tac-toe cell from 0 to 8."""
    return Target("cell", number)


def place_of(rules: Rules, colour: str, car: Car) -> Target:
    """The space or pit in which a car stands."""
    number = rules.space_at(car.distance) if car.distance else 0
    return pit(number) if car.in_pit else space(rules, colour, number)
