"""What an adult sees away from the screen: a tally on paper, and the task "give me N"."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from kit.progress.evidence import Try
from kit.progress.skills import SLIPS, Case
from kit.rules.base import GameId

MOST_ON_PAPER = 200
#: A child who knows this number counts out any small set.
TOP_NUMBER = 6
_ONLY_SLIP = {
    "touch": "counted_twice",
    "zero": "moved_on_zero",
    "how_many": "wrong_total",
    "who_has_more": "wrong_more",
    "who_is_ahead": "wrong_leader",
    "dice_sum": "wrong_sum",
}


def on_paper(case: Case, right: int, slips: Mapping[str, int]) -> tuple[Try, ...]:
    """Return a tally of unaided first tries."""
    skill, number = case
    missed = (Try(skill, "alone", slip, number) for slip in Counter(slips).elements())
    return *[Try(skill, "alone", None, number, number)] * right, *missed


def slips_at(case: Case, game: GameId) -> tuple[str, ...]:
    """Return those of a game's slips that can be made at `case`."""
    if case.skill in _ONLY_SLIP:
        return (_ONLY_SLIP[case.skill],)
    return tuple(slip for slip in SLIPS[game] if slip not in _ONLY_SLIP.values())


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
