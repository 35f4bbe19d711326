"""What an adult sees away from the screen: a tally on paper, and the task "give me N"."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from kit.progress.evidence import Try
from kit.progress.skills import Case

MOST_ON_PAPER = 200
#: A child who knows this number counts out any small set.
TOP_NUMBER = 6


def on_paper(case: Case, right: int, slips: Mapping[str, int]) -> tuple[Try, ...]:
    """Return a tally of unaided first tries. Their order is unknown, so the slips are spread."""
    skill, number = case
    counts = {Try(skill, "alone", slip, number): count for slip, count in slips.items()}
    counts[Try(skill, "alone", None, number, number)] = right
    spread = (((n + 0.5) / count, made) for made, count in counts.items() for n in range(count))
    return tuple(made for _, made in sorted(spread, key=lambda each: each[0]))


def knower_level(pairs: Iterable[Any]) -> int | Literal["CP"]:
    """Return the highest number that `(asked, given)` pairs show a child to know, or "CP".

    A number is known if two thirds of the requests for it were right, and two thirds of the times
    that it was given it had been asked for. No smaller number that was asked may be unknown.
    """
    tries = _whole_numbers(pairs)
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
