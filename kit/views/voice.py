"""What the board says aloud: each new prompt, and the count, which fades with the help."""

from typing import NamedTuple

from kit.scene.race.marks import numbers_for
from kit.scene.screens import Screen
from kit.table.activity import Activity
from kit.table.quiz.table import QuizTable
from kit.table.race.counting import Counting
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.table import RaceTable
from kit.table.targets import BACK, DONE, Target
from kit.words import say


class Utterance(NamedTuple):
    text: str
    step: int = 0  # which step of a count it names, for the tone that stands in for a voice


class Voice:
    def __init__(self) -> None:
        self._activity: Activity | None = None
        self._prompt = ""
        self._counted = 0

    def next(self, screen: Screen, prompt: str) -> Utterance | None:
        """What to say now that the screen has changed, if anything."""
        activity, numbers = screen.activity, _numbers_so_far(screen)
        stepped = len(numbers) > self._counted
        began = activity is not self._activity
        reworded = prompt != self._prompt
        self._activity, self._prompt, self._counted = activity, prompt, len(numbers)
        if stepped and isinstance(activity, Counting):
            return Utterance(_step(activity, numbers[-1], prompt), len(numbers))
        if stepped:  # placing the last car has ended the turn
            return Utterance(say("voice.then", n=numbers[-1], then=prompt), len(numbers))
        if reworded or (began and not screen.activity.needs_thought()):
            first = None if numbers else _number_to_lead(activity)
            return Utterance(say("voice.first", prompt=prompt, n=first) if first else prompt)
        return None


def _step(counting: Counting, number: int, prompt: str) -> str:
    if not counting.led:
        return str(number)
    if counting.right_tap() == BACK:
        return prompt
    if counting.right_tap() == DONE:
        return say("voice.last", n=number)
    if coming := _number_to_lead(counting):
        return say("voice.next", n=number, next=coming)
    return say("voice.and", n=number)


def _number_to_lead(activity: Activity) -> int | None:
    """The next number of a guided count. The last is the total, so the child must reach it."""
    if not isinstance(activity, Counting) or not activity.led or activity.passing:
        return None
    if isinstance(activity, Driving) and activity.car != activity.trip.car:
        return None
    numbers = _numbers(activity, activity.trip.route)
    made = len(_places_so_far(activity))
    return numbers[made] if made < len(numbers) - 1 else None


def _numbers_so_far(screen: Screen) -> list[int]:
    table = screen.task_table if isinstance(screen, QuizTable) else screen
    if not isinstance(table, RaceTable):
        return []
    if isinstance(table.activity, Counting):
        return _numbers(table.activity, _places_so_far(table.activity))
    if table.last_placed:
        _, places, help = table.last_placed
        return numbers_for(table, places, (), help) or []
    return []


def _places_so_far(counting: Counting) -> tuple[Target, ...]:
    if isinstance(counting, Driving):
        return tuple(counting.steps)
    assert isinstance(counting, Filling)
    return counting.trip.route[: counting.placed] if counting.agreed else (DONE,) * counting.taken


def _numbers(counting: Counting, places: tuple[Target, ...]) -> list[int]:
    """The numerals that the board shows on `places`."""
    if isinstance(counting, Filling) and not counting.agreed:
        return [] if counting.help == "alone" else list(range(1, len(places) + 1))
    faces = () if isinstance(counting, Filling) else counting.table.state.faces
    return numbers_for(counting.table, places, faces, counting.help) or []
