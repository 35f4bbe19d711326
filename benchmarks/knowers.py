"""Simulated children who err by number, as real ones do, and some who have a habit in its place."""

from collections.abc import Callable, Iterator
from random import Random

from benchmarks.children import Child, at_random, right
from benchmarks.habits import fetching, giving
from kit.table.activity import Activity
from kit.table.garage.tasks import BringMe
from kit.table.race.counting import Counting
from kit.table.race.questions import Asking
from kit.table.targets import DONE, Target, answer

#: By level and number asked, the percentage of requests at which 1, 2, 3... things were given. The
#: last is for that many or more. They are of Marchand and Barner's and Marchand's 416 sessions in
#: Numberbank (https://github.com/langcog/give-n-browser, MIT licence), by their scores.
GIVEN: dict[int | str, dict[int, tuple[int, ...]]] = {
    0: {
        1: (37, 11, 2, 50),
        2: (24, 19, 11, 10, 37),
        3: (11, 20, 9, 4, 4, 51),
        4: (7, 31, 10, 5, 7, 40),
        6: (12, 20, 5, 7, 5, 2, 5, 44),
    },
    1: {
        1: (96, 2, 1, 1),
        2: (3, 57, 15, 5, 20),
        3: (0, 55, 18, 10, 3, 14),
        4: (1, 42, 19, 11, 5, 22),
        6: (1, 43, 17, 11, 2, 3, 2, 22),
    },
    2: {
        1: (98, 1, 1, 1),
        2: (0, 95, 3, 0, 1),
        3: (0, 2, 32, 25, 13, 28),
        4: (1, 4, 28, 27, 13, 27),
        6: (0, 2, 22, 25, 11, 9, 5, 27),
    },
    "CP": {
        1: (99, 0, 0, 1),
        2: (1, 98, 1),
        3: (0, 0, 98, 0, 0, 1),
        4: (0, 1, 1, 95, 2, 2),
        6: (0, 0, 1, 0, 4, 90, 2, 2),
    },
}
_NO_SLIP = right(1)


def by_number(gives: Callable[[int, Random], int], otherwise: Child = _NO_SLIP) -> Child:
    """Return a child who follows the glow when there is one, and else `gives` so many."""

    def taps(activity: Activity, chance: Random) -> Iterator[Target]:
        if isinstance(activity, BringMe) and not activity.is_led:
            yield from fetching(gives(activity.numbers[0], chance))
        elif not isinstance(activity, Counting):
            yield from otherwise(activity, chance)
        elif not (activity.led or activity.stuck or activity.trip.is_flat):
            number = gives(activity.trip.count, chance)
            yield from giving(activity, number) if number != activity.trip.count else ()

    return taps


def knower(level: int | str) -> Child:
    """Return a child of that level. They know zero, and below "CP" guess at every question."""

    def gives(asked: int, chance: Random) -> int:
        shares = GIVEN[level].get(asked)
        if asked > 4 and not shares and level != "CP":  # too few were asked for these
            shares = GIVEN[level][6]
        return chance.choices(range(1, len(shares) + 1), shares)[0] if shares else asked

    return by_number(gives, _NO_SLIP if level == "CP" else at_random)


two_for_three = by_number(lambda asked, _: 2 if asked >= 3 else asked)
three_to_five = by_number(lambda asked, chance: chance.randint(3, 5) if asked >= 3 else asked)
never_six = by_number(lambda asked, chance: chance.choice((4, 5, 7)) if asked == 6 else asked)
always_twice = by_number(lambda *_: 2, at_random)
always_thrice = by_number(lambda *_: 3, at_random)
to_the_end = by_number(lambda *_: 30, at_random)


def waits_for_the_hand(activity: Activity, chance: Random) -> Iterator[Target]:
    """Press the green button as soon as the hand goes to it, and until then what it shows."""
    if not isinstance(activity, Counting):
        yield from at_random(activity, chance)
        return
    noted = len(activity.table.sitting.attempts)
    while activity.table.activity is activity and len(activity.table.sitting.attempts) == noted:
        yield DONE if DONE in activity.pointers() else chance.choice(activity.pointers())


def says_me(activity: Activity, chance: Random) -> Iterator[Target]:
    """Count rightly, but always claim to have more and to be in front."""
    if isinstance(activity, Asking) and activity.player in activity.question.choices:
        yield answer(activity.question.choices.index(activity.player))
