"""The numerals that a count shows."""

from collections.abc import Sequence

from kit.rules.race.fields import DOUBLE_THREE, FLAT, Face
from kit.table.race.pieces import RacePieces
from kit.table.targets import Target


def numbers_for(
    table: RacePieces, places: Sequence[Target], faces: tuple[Face, ...], help: str
) -> list[int] | None:
    """Return the numeral for each of `places`, or None if the count shows none."""
    if help == "alone" or any(place.kind == "pit" for place in places) or faces == (FLAT,):
        return None
    if table.options.counting == "spaces":
        return [place.number for place in places]
    in_threes = table.options.double_three == "threes" and table.rules.deck
    period = 3 if in_threes and faces == (DOUBLE_THREE,) else len(places)
    return [n % period + 1 for n in range(len(places))]
