"""What each game asks of a child, and the slips to expect in it. The choice is model-written."""

from functools import cache
from typing import Final, NamedTuple

from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS, MOST_CARS

#: A child must have been seen to manage each of these. The game's quiz poses them all.
SKILLS: Final[dict[GameId, tuple[str, ...]]] = {
    FIRST_STEPS: ("take",),
    1: ("take", "zero", "how_many", "finish"),
    2: ("take", "who_has_more", "how_many", "finish"),
    3: ("count", "zero", "finish"),
    4: ("count", "pass_car", "who_is_ahead", "finish"),
    5: ("count", "six", "flat", "leave_pit", "pass_car", "finish"),
    6: ("count", "six", "block", "finish"),
    7: ("count", "six", "pass_car", "block", "finish"),
    8: ("count", "two_dice", "blank", "dice_sum", "block", "finish"),
    9: ("count", "two_dice", "lap", "block", "finish"),
    "checkers": ("step", "jump", "chain", "stay_safe"),
    "tic-tac-toe": ("win", "diagonal", "defend"),
}
#: The games of which records are kept, in the order in which they are taught.
GAMES: Final = tuple(SKILLS)
#: Naming the spaces, which these games lead on to. No game waits for it.
COUNT_ON, COUNTING_ON_GAMES = "count_on", (3, 4)
_TAUGHT = SKILLS | {4: (*SKILLS[4], COUNT_ON)}
#: Every skill, in the order in which it is first taught.
ALL_SKILLS: Final = tuple(dict.fromkeys(skill for own in _TAUGHT.values() for skill in own))
#: The races. With first steps they are the stops on the road, and the other games stand beside it.
ROAD: Final = tuple(game for game in GAMES if isinstance(game, int))
STOPS: Final[tuple[GameId, ...]] = (FIRST_STEPS, *ROAD)
#: These are asked with no help, whatever the level.
QUESTIONS: Final = ("how_many", "who_has_more", "who_is_ahead", "dice_sum")
#: Counting out cars and counting out a move, which a child learns a number at a time.
COUNTS: Final = ("take", "count")
#: The number that a skill rests on, at either of those, if it is not three.
NUMBER_NEEDED: Final = dict.fromkeys(("zero", "who_has_more", "who_is_ahead"), 1)
NUMBER_NEEDED.update(dict.fromkeys((*SKILLS["checkers"], *SKILLS["tic-tac-toe"]), 0))
#: Below these a try is not of its skill's hardest case: a child sees four at a glance.
LEAST_ASKED: Final = {"how_many": 5, "dice_sum": 4, "finish": 1}
#: In place of a count's skill when the track or the box runs out at the right number.
TO_THE_END: Final = "to_the_end"
_NUMBERS: dict[str, tuple[int, ...]] = dict.fromkeys(COUNTS, (1, 2, 3)) | {
    "zero": (0,),
    "six": (6,),
}


class Case(NamedTuple):
    """A skill, with its number if it is judged by number."""

    skill: str
    number: int | None = None


@cache
def cases_of(skill: str) -> tuple[Case, ...]:
    """Return a skill's cases, with the hardest last."""
    return tuple(Case(skill, number) for number in _NUMBERS.get(skill, (None,)))


@cache
def rungs_of(skill: str) -> tuple[Case, ...]:
    """Return the numbers of one of `COUNTS`: its cases, and then those that lie beyond them."""
    larger = (Case(skill, n) for n in range(4, MOST_CARS + 1))
    return *cases_of(skill), *(larger if skill == "take" else cases_of("six"))


def cases_in(game: GameId) -> list[Case]:
    return [case for skill in SKILLS[game] for case in cases_of(skill)]


_TAKING = ("took_too_few", "took_too_many", "wrong_total", "past_finish")
_DRIVING = ("counted_start", "too_few", "too_many", "went_to_number", "wrong_way", "past_finish")

SLIPS: Final[dict[GameId, tuple[str, ...]]] = {
    FIRST_STEPS: ("took_too_few", "took_too_many", "counted_twice", "wrong_more", "wrong_total"),
    1: (*_TAKING, "moved_on_zero"),
    2: (*_TAKING, "wrong_more"),
    3: (*_DRIVING, "moved_on_zero"),
    4: (*_DRIVING, "skipped_occupied", "wrong_leader"),
    5: (*_DRIVING, "skipped_occupied", "stopped_at_three", "wrong_pit", "pit_is_one"),
    6: (*_DRIVING, "jumped_block", "did_not_move"),
    7: (*_DRIVING, "jumped_block", "did_not_move", "skipped_occupied"),
    8: (*_DRIVING, "jumped_block", "counted_blank", "wrong_sum"),
    9: (*_DRIVING, "jumped_block", "stopped_at_lap"),
    "checkers": ("wrong_direction", "missed_jump", "stopped_mid_chain", "left_in_danger"),
    "tic-tac-toe": ("missed_win", "missed_diagonal", "missed_block"),
}
