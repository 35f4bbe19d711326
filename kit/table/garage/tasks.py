"""The garage's tasks. Each poses one thing, takes an answer and gives a try."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Final

from kit.rules.garage import MOST_CARS, Ask, FirstSteps
from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.options import Options
from kit.table.quiz.tasks import Task
from kit.table.sitting import Sitting
from kit.table.table import Table
from kit.table.targets import DONE, Target, answer
from kit.words import say

MECHANIC: Final = Target("mechanic")  # who says it again
#: More than is ever asked, so that the heap's end is no clue.
HEAP: Final = MOST_CARS + 2


def car(index: int) -> Target:
    return Target("toy", index)


@dataclass(frozen=True)
class GarageTask(Task):
    is_helped: bool = False
    seed: int = 0  # of how the cars lie, and of the wrong answers


class Posing(Activity):
    """Waits for the child's answer. After a miss the cars are counted aloud, and it is led."""

    skill: str
    is_a_turn = False  # so there is no "show me": help comes by itself

    def __init__(self, table: "TaskTable") -> None:
        self.table, self.player, self.numbers = table, table.state.turn, table.state.numbers
        self.is_led = table.task.is_helped
        #: The numeral that each car has been given in a count, by its index.
        self.marks: dict[int, int] = {}

    @abstractmethod
    def take(self, target: Target) -> None:
        """Act on a tap on one of `targets`."""

    def tap(self, target: Target) -> bool:
        if target == MECHANIC:
            self.table.activity = Telling(self, [(self.prompt(), self.marks)], self.resume, 2.5)
        elif target in self.targets():
            self.take(target)
        else:
            return False
        return True

    def resume(self) -> None:
        self.table.activity = self

    def cues(self) -> tuple[Target, ...]:
        return (self.right_tap(),) if self.is_led else ()

    def _try(self, slip: str | None, asked: int, given: int) -> None:
        help = "guided" if self.is_led else "alone"
        self.table.add_attempt(self.player, self.skill, help, slip, asked=asked, given=given)

    def _cheer(self, words: Saying) -> None:
        self.table.sound = "step"
        self.table.activity = Telling(self, [(words, self.marks)], self.table.finish, 1.8)

    def _count_aloud(self, *sets: list[int], then: Callable[[], None]) -> None:
        """Count each set of cars, one by one, and end on its total."""
        steps, marks = [], dict[int, int]()
        for cars in sets:
            for n, index in enumerate(cars, 1):
                steps.append((saying("garage.count", n=n), marks := marks | {index: n}))
            steps += [(saying("garage.total", n=len(cars)), marks)] * 2  # a longer pause
        self.table.activity = Telling(self, steps, then, 0.8)


class Telling(Pause):
    """The mechanic speaks, and marks the cars as they are counted."""

    repeats = True

    def __init__(
        self,
        posing: Posing,
        steps: list[tuple[Saying, dict[int, int]]],
        then: Callable[[], None],
        seconds: float,
    ) -> None:
        self.posing, self.player, self.pause = posing, posing.player, seconds
        self._steps, self._then = steps, then

    @property
    def marks(self) -> dict[int, int]:
        return self._steps[0][1]

    def prompt(self) -> Saying:
        return self._steps[0][0]

    def tap(self, target: Target) -> bool:
        if self._steps[1:]:
            self._steps = self._steps[1:]
        else:
            self._then()
        return True


class TouchAndCount(Posing):
    """The board says the numbers, so it shows nothing of what a child can do alone."""

    skill = "touch"

    def __init__(self, table: "TaskTable") -> None:
        super().__init__(table)
        self._again = False

    def prompt(self) -> Saying:
        if self._again:
            return saying("garage.touch.again")
        return saying("garage.count", n=len(self.marks)) if self.marks else saying("garage.touch")

    def targets(self) -> tuple[Target, ...]:
        return *map(car, range(self.numbers[0])), MECHANIC

    def pointers(self) -> tuple[Target, ...]:
        return (self.right_tap(),)

    def right_tap(self) -> Target:
        return car(min({*range(self.numbers[0])} - {*self.marks}))

    def take(self, target: Target) -> None:
        (cars,), self._again = self.numbers, target.number in self.marks
        self.marks = {target.number: len(self.marks) + 1} | self.marks
        if self._again or len(self.marks) == cars:
            slip, given = "counted_twice" if self._again else None, len(self.marks) + self._again
            self.table.add_attempt(self.player, self.skill, "guided", slip, asked=cars, given=given)
        if self._again:
            self.is_led = True
        elif len(self.marks) == cars:
            self._cheer(saying("garage.touch.total", n=cars))


class BringMe(Posing):
    skill = "take"

    def __init__(self, table: "TaskTable") -> None:
        super().__init__(table)
        self.brought: list[int] = []

    def prompt(self) -> Saying:
        (asked,), n = self.numbers, len(self.brought)
        if not self.is_led:
            return saying("garage.bring", n=asked)
        if n == asked:
            return saying("garage.bring.enough", n=n)
        return saying("garage.count", n=n) if n else saying("garage.bring.together", n=asked)

    def targets(self) -> tuple[Target, ...]:
        if self.is_led:  # to be shown where to stop, which is no try of their own
            return (*map(car, self._heap), MECHANIC) if self._is_short else (DONE, MECHANIC)
        return *map(car, range(HEAP)), *[DONE] * bool(self.brought), MECHANIC

    def pointers(self) -> tuple[Target, ...]:
        if self.is_led:
            return self.cues()
        return *map(car, self._heap[:1]), *[DONE] * bool(self.brought)

    def right_tap(self) -> Target:
        if self._is_short:
            return car(self._heap[0])
        return DONE if len(self.brought) == self.numbers[0] else car(self.brought[-1])

    def take(self, target: Target) -> None:
        (asked,), given = self.numbers, len(self.brought)
        if target != DONE:
            self.table.sound = "step"
            (self.brought.remove if target.number in self.brought else self.brought.append)(
                target.number
            )
            self.marks = {index: n for n, index in enumerate(self.brought, 1) if self.is_led}
        elif given == asked:
            self._try(None, asked, given)
            self.marks = {index: n for n, index in enumerate(self.brought, 1)}
            self._cheer(saying("garage.bring.thanks", n=asked))
        else:
            self._try(slip := "took_too_many" if given > asked else "took_too_few", asked, given)
            self._count_aloud(self.brought, then=partial(self._say_why, slip))

    def _say_why(self, slip: str) -> None:
        marks = {index: n for n, index in enumerate(self.brought, 1)}
        self.table.activity = Telling(self, [(saying(f"slip.{slip}"), marks)], self._lead, 3)

    def _lead(self) -> None:
        self.brought, self.is_led = [], True
        self.resume()

    @property
    def _heap(self) -> list[int]:
        return [index for index in range(HEAP) if index not in self.brought]

    @property
    def _is_short(self) -> bool:
        return len(self.brought) < self.numbers[0]


class Choosing(Posing):
    """A question whose answers each stand for a number."""

    slip: str

    @property
    def options(self) -> tuple[int, ...]:
        return self.numbers

    @property
    def sets(self) -> list[list[int]]:
        """The indexes of each set's cars."""
        return [[*range(HEAP * n, HEAP * n + cars)] for n, cars in enumerate(self.numbers)]

    def targets(self) -> tuple[Target, ...]:
        every = map(answer, range(len(self.options)))
        return *([self.right_tap()] if self.is_led else every), MECHANIC

    def pointers(self) -> tuple[Target, ...]:
        return self.cues()  # with no help there is no hand, which would be taken for the answer

    def right_tap(self) -> Target:
        return answer(self.options.index(max(self.numbers)))

    def take(self, target: Target) -> None:
        right, given = max(self.numbers), self.options[target.number]
        self._try(None if given == right else self.slip, right, given)
        if given == right:
            self._number_the_cars()
            self._cheer(saying("garage.yes", n=right))
        else:
            self.explain()

    def explain(self) -> None:
        self._count_aloud(*self.sets, then=self._lead)

    def _lead(self) -> None:
        self.is_led = True
        self._number_the_cars()
        self.resume()

    def _number_the_cars(self) -> None:
        self.marks = {index: n for cars in self.sets for n, index in enumerate(cars, 1)}


class WhichHasMore(Choosing):
    skill, slip = "who_has_more", "wrong_more"

    def prompt(self) -> Saying:
        return saying("garage.more.led" if self.is_led else "garage.more")


class WhichNumber(Choosing):
    skill, slip = "how_many", "wrong_total"

    @property
    def options(self) -> tuple[int, ...]:
        """Three neighbours in any order, so that neither place nor size gives the answer away."""
        chance = Random(self.table.task.seed)
        lowest = max(0, self.numbers[0] - chance.randrange(3))
        return tuple(chance.sample(range(lowest, lowest + 3), 3))

    def prompt(self) -> Saying:
        return saying("garage.which.led" if self.is_led else "garage.which")


KINDS: Final[dict[str, type[Posing]]] = {
    "touch": TouchAndCount,
    "scattered": TouchAndCount,
    "bring": BringMe,
    "more": WhichHasMore,
    "which": WhichNumber,
}


class TaskTable(Table[Ask]):
    """Holds one task."""

    buttons = ()

    def __init__(
        self, task: GarageTask, options: Options, when_done: Callable[[], Activity]
    ) -> None:
        self.task, self._when_done = task, when_done
        super().__init__(FirstSteps(), options, seed=task.seed, position=task.position)

    @property
    def state(self) -> Ask:
        return self.sitting.start

    def finish(self) -> None:
        self.activity = self._when_done()

    def colours(self) -> tuple[str, ...]:
        return (self.state.turn,)

    def facts(self) -> list[str]:
        posing: Any = self.posing
        cars = [len(posing.brought)] if isinstance(posing, BringMe) else self.state.numbers
        return [say("garage.tell", cars=", ".join(map(str, cars)))]

    def name_of(self, target: Target) -> str:
        if target.kind == "answer" and isinstance(self.posing, Choosing):
            return str(self.posing.options[target.number])
        if target.kind == "toy":
            is_moved = target.number in getattr(self.posing, "brought", self.posing.marks)
            return say("garage.car.moved" if is_moved else "garage.car")
        return super().name_of(target)

    def _begin(self, seed: int) -> None:
        self.game = self.game_as_given
        self.sitting = Sitting(seed, self.game.parse(self.task.position))
        self.activity = self.posing = KINDS[self.state.kind](self)
        if isinstance(self.posing, Choosing) and self.posing.is_led:
            self.posing.explain()

    def _activity_due(self) -> Activity:
        return self.posing
