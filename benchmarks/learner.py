"""A child who knows "one" and learns the numbers in turn, led by a board from the first visit."""

from itertools import groupby
from random import Random
from typing import NamedTuple

from benchmarks.knowers import knower
from kit.classroom.device import Device
from kit.flow import events
from kit.flow.flow import Flow
from kit.flow.stores import Stores
from kit.table.garage.table import Hall
from kit.table.menu import Menu
from kit.table.picker import Picker
from kit.table.table import Finished
from kit.table.targets import MENU, NEXT, NOTHING, Target

#: First tries at the number above their level, after which they have it. The figure is a guess.
PRACTICE = 20
LAST_LEVEL = 3


class Play(NamedTuple):
    share: float  # of first tries that were at the child's level, or one above
    most_misses: int  # running


class _Learner:
    def __init__(self) -> None:
        self.level, self._practised = 1, 0
        self.fitting: list[bool] = []
        self.misses: list[bool] = []

    def hear(self, event: events.Given) -> None:
        if isinstance(event, events.Tried) and event.first:
            asked = event.attempt.asked
            self.fitting.append(asked in (self.level, self.level + 1))
            self.misses.append(bool(event.attempt.slip))
            self._practised += asked == self.level + 1
            if self._practised == PRACTICE:
                self.level, self._practised = self.level + 1, 0


def learning_at(age: int, chance: Random, *, uses_garage: bool = True) -> Play:
    """Play whatever is lit, with an adult, until the child knows three. Or play only Game 1."""
    learner, opened = _Learner(), None
    flow = Flow(Stores(device=Device()), learner.hear)
    flow.handle(events.Open("", None, None, None))

    def tap(target: Target) -> None:
        flow.handle(events.Tap(target))
        flow.report()

    while learner.level < LAST_LEVEL:
        screen, activity = flow.screen, flow.screen.activity
        is_theirs = flow.seating and activity.player in flow.seating.by_colour()
        if isinstance(screen, Picker):
            tap(
                Target("age", age)
                if Target("age", age) in screen.targets()
                else screen.targets()[0]
            )
        elif isinstance(activity, Finished):
            activity.has_next = flow.has_next()
            tap(NEXT if activity.has_next else MENU)
        elif not uses_garage and isinstance(activity, Hall):
            tap(MENU)
        elif not uses_garage and isinstance(screen, Menu) and screen.targets():
            tap(screen.tile(1))
        elif is_theirs and activity is not opened and activity.targets():
            for target in knower(learner.level)(opened := activity, chance):
                tap(target)
        else:
            tap(activity.right_tap() if activity.targets() else NOTHING)
    runs = [len(list(run)) for is_missed, run in groupby(learner.misses) if is_missed]
    return Play(sum(learner.fitting) / len(learner.fitting), max(runs, default=0))
