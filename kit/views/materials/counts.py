"""Sorts items into a tally's columns."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any

from kit.rules.race.fields import FLAT
from kit.table.history import Record
from kit.views.materials.faces import total

MOST_COLUMNS = 32
COLOURS = ("blue", "red", "yellow")

Counts = dict[Hashable, int]
By = Callable[[Any], Any]


def kinds(items: Iterable[Any], by: By | None) -> Iterator[Hashable]:
    """Yield the column of each item. `by` may give a list of columns, or None."""
    for item in items:
        found = by(item) if by else [item]
        for kind in found if isinstance(found, list) else () if found is None else [found]:
            try:
                hash(kind)
            except TypeError:
                kind = str(kind)
            yield kind


def count(found: Iterable[Hashable], columns: Iterable[Hashable]) -> Counts:
    """Return the counts from the left: numbers in order, then colours, then all else as it came."""
    counts = within_limit(dict.fromkeys(columns, 0))
    has_columns = bool(counts)
    for kind in found:
        counts[kind] = counts.get(kind, 0) + 1
        within_limit(counts)
    numbers = sorted(kind for kind in counts if isinstance(kind, int | float))
    whole = [number for number in numbers if type(number) is int]
    if whole and whole == numbers and not has_columns and whole[-1] - whole[0] < MOST_COLUMNS // 2:
        numbers = list(range(whole[0], whole[-1] + 1))  # a gap is part of the picture
    order = (*numbers, *(colour for colour in COLOURS if colour in counts), *counts)
    return within_limit({kind: counts.get(kind, 0) for kind in order})


def within_limit(counts: Counts) -> Counts:
    if len(counts) > MOST_COLUMNS:
        raise ValueError(f"A tally has up to {MOST_COLUMNS} columns; group the items with by=.")
    return counts


def face_in(record: Record) -> Hashable:
    """Return the card that was drawn, or the sum that was thrown. Any other record has None."""
    verb, _, faces = record.action.partition(" ")
    if verb not in ("draw", "throw"):
        return None
    return total(FLAT if face == FLAT else int(face) for face in faces.split("+"))
