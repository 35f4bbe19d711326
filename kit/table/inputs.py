"""What a child has done since the last whole move, so that a half-made one can be made again."""

import re
from typing import Any, Literal, get_args

from kit.table.targets import Target

Kind = Literal["tap", "lift", "carry", "drop", "flick", "undo"]
#: Far more than any move takes. A child who makes more loses only the half-made move at a reload.
MOST_INPUTS = 200
_INPUT = re.compile(rf"({'|'.join(get_args(Kind))}) (\w+) ([0-9]{{1,2}}) ?(\w*)")


class Inputs:
    def __init__(self) -> None:
        self._made: list[tuple[Kind, Target]] = []

    @property
    def is_whole(self) -> bool:
        return len(self._made) <= MOST_INPUTS

    def add(self, kind: Kind, target: Target) -> None:
        if self.is_whole:
            self._made.append((kind, target))

    def save(self) -> str:
        """Return a text such as "tap space 3 blue;tap done 0"."""
        made = self._made if self.is_whole else ()
        return ";".join(" ".join(map(str, (kind, *target))).strip() for kind, target in made)


def read(saved: Any) -> list[tuple[Any, Target]]:
    """Return the inputs that `Inputs.save` wrote, passing over any other text."""
    found = map(_INPUT.fullmatch, str(saved).split(";")[:MOST_INPUTS])
    return [(each[1], Target(each[2], int(each[3]), each[4])) for each in found if each]
