"""What an adult sees away from the screen: a tally on paper, and the task "give me N"."""

from collections import Counter
from collections.abc import Iterable, Mapping
from string import ascii_lowercase
from typing import Any, Literal

from kit.progress.evidence import Try
from kit.progress.skills import SLIPS, Case, cases_in, rungs_of
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

#: A child who knows this number counts out any small set.
TOP_NUMBER = 6
_MISCOUNTS = ("counted_start", "too_few", "too_many")
#: The slips that can be made at each skill, in a game that has them.
_SLIPS_AT = {
    "take": ("took_too_few", "took_too_many"),
    "touch": ("counted_twice",),
    "zero": ("moved_on_zero",),
    "how_many": ("wrong_total",),
    "who_has_more": ("wrong_more",),
    "who_is_ahead": ("wrong_leader",),
    "finish": ("took_too_few", "too_few", "past_finish"),
    "count": (*_MISCOUNTS, "went_to_number", "wrong_way"),
    "pass_car": (*_MISCOUNTS, "skipped_occupied"),
    "six": (*_MISCOUNTS, "stopped_at_three"),
    "flat": ("wrong_way", "wrong_pit"),
    "leave_pit": (*_MISCOUNTS, "pit_is_one"),
    "block": ("jumped_block", "did_not_move"),
    "two_dice": _MISCOUNTS,
    "blank": ("counted_blank",),
    "dice_sum": ("wrong_sum",),
    "lap": (*_MISCOUNTS, "stopped_at_lap"),
    "step": ("wrong_direction",),
    "jump": ("wrong_direction", "missed_jump"),
    "chain": ("stopped_mid_chain",),
    "stay_safe": ("left_in_danger",),
    "win": ("missed_win",),
    "diagonal": ("missed_diagonal",),
    "defend": ("missed_block",),
}


def on_paper(case: Case, right: int, slips: Mapping[str, int]) -> tuple[Try, ...]:
    """Return a tally of unaided first tries."""
    skill, number = case
    missed = (Try(skill, "alone", slip, number) for slip in Counter(slips).elements())
    return *[Try(skill, "alone", None, number, number)] * right, *missed


def columns_of(game: GameId) -> dict[Case, tuple[str, ...]]:
    """Return what an adult notes in a game, each with the slips that can be made at it."""
    cases = cases_in(game)
    if game == FIRST_STEPS:
        cases = [*rungs_of("take")[:TOP_NUMBER], *map(Case, ("touch", "who_has_more", "how_many"))]
    return {case: tuple(s for s in SLIPS[game] if s in _SLIPS_AT[case.skill]) for case in cases}


def letters_of(game: GameId) -> dict[str, str]:
    """Return the letter that stands for each of a game's slips."""
    return dict(zip(SLIPS[game], ascii_lowercase, strict=False))


def knower_level(pairs: Iterable[Any]) -> int | Literal["CP"]:
    """Return the highest number that `(asked, given)` pairs show a child to know, or "CP".

    A number is known if two thirds of the requests for it were right, and two thirds of the times
    that it was given it had been asked for. No smaller number that was asked may be unknown.
    """
    if not (tries := _whole_numbers(pairs)):
        raise ValueError("There is nothing to score. Give (asked, given) pairs, such as [(3, 4)].")
    asked, given = Counter(a for a, _ in tries), Counter(g for _, g in tries)
    level = 0
    for number in sorted(asked):
        if 3 * tries.count((number, number)) < 2 * max(asked[number], given[number]):
            break
        if number >= TOP_NUMBER:
            return "CP"
        level = number
    return level


def _whole_numbers(pairs: Iterable[Any]) -> list[tuple[int, int]]:
    """Return the pairs as `int`s. A table's columns may hold them as NumPy's, or as 3.0."""
    tries, pair = [], pairs
    try:
        for pair in pairs:
            asked, given = pair
            if (asked, given) != (int(asked), int(given)) or min(asked, given) < 0:
                raise ValueError
            tries.append((int(asked), int(given)))
    except (OverflowError, TypeError, ValueError):
        raise ValueError(
            f"Give (asked, given) pairs of whole numbers, such as [(3, 4)], not {pair!r:.40}."
        ) from None
    return [(asked, given) for asked, given in tries if asked]  # the task never asks for none
