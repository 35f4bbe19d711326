"""The numbers of a count, and the words said with them, which fade with the help."""

from collections.abc import Sequence

from kit.rules.race.fields import DOUBLE_THREE, FLAT, Face
from kit.table.activity import Activity
from kit.table.race.counting import Counting
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.pieces import RacePieces
from kit.table.targets import BACK, DONE, Target
from kit.words import say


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


def numbers_counted(table: RacePieces) -> list[int]:
    if isinstance(table.activity, Counting):
        return _numbers(table.activity, _places_so_far(table.activity))
    if table.last_placed:
        _, places, help = table.last_placed
        return numbers_for(table, places, (), help) or []
    return []


def words_for_step(table: RacePieces, prompt: str) -> str:
    counting, number = table.activity, numbers_counted(table)[-1]
    if not isinstance(counting, Counting):  # placing the last car has ended the turn
        return say("voice.then", n=number, then=prompt)
    if not counting.led:
        return str(number)
    if counting.right_tap() == BACK:
        return prompt
    if counting.right_tap() == DONE:
        return say("voice.last", n=number)
    if coming := _number_to_lead(counting):
        return say("voice.next", n=number, next=coming)
    return say("voice.and", n=number)


def words_for_prompt(table: RacePieces, prompt: str) -> str:
    first = None if numbers_counted(table) else _number_to_lead(table.activity)
    return say("voice.first", prompt=prompt, n=first) if first else prompt


def _number_to_lead(activity: Activity) -> int | None:
    """Return the next number of a guided count, but never the total: the child must reach it."""
    if not isinstance(activity, Counting) or not activity.led or activity.passing:
        return None
    if isinstance(activity, Driving) and activity.car != activity.trip.car:
        return None
    numbers = _numbers(activity, activity.trip.route)
    made = len(_places_so_far(activity))
    return numbers[made] if made < len(numbers) - 1 else None


def _places_so_far(counting: Counting) -> tuple[Target, ...]:
    if isinstance(counting, Driving):
        return tuple(counting.steps)
    assert isinstance(counting, Filling)
    return counting.trip.route[: counting.placed] if counting.agreed else (DONE,) * counting.taken


def _numbers(counting: Counting, places: tuple[Target, ...]) -> list[int]:
    """Return the numerals that the board shows on `places`."""
    if isinstance(counting, Filling) and not counting.agreed:
        return [] if counting.help == "alone" else list(range(1, len(places) + 1))
    faces = () if isinstance(counting, Filling) else counting.table.state.faces
    return numbers_for(counting.table, places, faces, counting.help) or []
