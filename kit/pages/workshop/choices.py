"""The rules that are set by one picture out of a few."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from kit.rules.race.variants import MAX_DRIVEN_CARS, MAX_LAPS
from kit.scene.art import inventing as pictures
from kit.scene.shapes import Art
from kit.words import say


class Choice(NamedTuple):
    picture: Callable[[Any], Art]
    values: tuple[Any, ...]


CHOICES: Final[dict[str, Choice]] = {
    "track": Choice(pictures.track, ("straight", "loop")),
    "shared": Choice(pictures.sharing, (False, True)),
    "laps": Choice(pictures.laps, tuple(range(1, MAX_LAPS + 1))),
    "fill": Choice(pictures.filling, (False, True)),
    "cars": Choice(pictures.cars, tuple(range(1, MAX_DRIVEN_CARS + 1))),
    "room": Choice(pictures.room, (1, 2, 3, None)),
    "exact": Choice(pictures.finish, (True, False)),
}


def caption(field: str, value: object) -> str:
    if type(value) is int:
        return say(f"workshop.n.{field}", n=value)
    return say(f"workshop.{field}.{str(value).lower()}")
