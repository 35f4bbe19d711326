"""Gives the notebook "What did my class do?" its tries: a file's, the records' or simulated."""

import sys
from collections.abc import Iterator
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta
from importlib.util import find_spec
from math import exp
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from kit.classroom.records import Records, RecordsError
from kit.classroom.tries import TryRow, first_tries, from_csv
from kit.words import say

if TYPE_CHECKING:
    from pandas import DataFrame

LIBRARIES = ("pandas", "matplotlib")
#: It is set while a notebook is made, so that no real child's tries are published in it.
ONLY_SIMULATED = ContextVar("only_simulated", default=False)
CHILDREN, WEEKS, TRIES_A_WEEK = 12, 6, 12
_CHECK = (1, 2, 2, 3, 3, 3)  # its cards


class MissingLibraries(ImportError):
    def _render_traceback_(self) -> list[str]:
        """Have a notebook show the sentence alone."""
        return [str(self)]


def has_libraries() -> bool:
    return all(map(find_spec, LIBRARIES))


def table_of_tries(class_name: object, file: Any) -> "DataFrame":
    """Return the tries, and print where they are from."""
    if sys.platform == "emscripten":
        raise MissingLibraries(say("study.on_the_site"))
    if not has_libraries():
        raise MissingLibraries(say("study.install", command=f"%pip install {' '.join(LIBRARIES)}"))
    import pandas

    if file and class_name:
        raise ValueError(say("study.both"))
    rows = _in_file(Path(str(file))) if file else _in_records(class_name)
    source = "file" if file else "records" if rows else "simulated"
    rows = rows or list(simulated_class())
    print(say(f"study.from.{source}", n=len(rows), children=len({row.child for row in rows})))
    table = pandas.DataFrame(rows).astype({"asked": "Int64", "given": "Int64"})
    zone = rows[0].time.tzinfo or UTC  # since joined files may have several
    return table.assign(time=pandas.to_datetime(table.time, utc=True).dt.tz_convert(zone))


def _in_file(path: Path) -> list[TryRow]:
    try:
        rows = from_csv(path.expanduser().read_bytes())
    except OSError as error:
        raise ValueError(say("roster.unreadable", file=path, reason=error.strerror)) from None
    if not rows:
        raise ValueError(say("study.no_tries", path=path))
    return rows


def _in_records(class_name: object) -> list[TryRow]:
    try:
        name = str(class_name) if class_name else None
        return [] if ONLY_SIMULATED.get() else first_tries(Records(), name)
    except RecordsError as error:
        raise ValueError(str(error)) from None


def simulated_class() -> Iterator[TryRow]:
    """Yield six weeks of Game 3, between two checks. The model is a toy, fitted to no children.

    Each child improves at their own rate. The surer ones name the spaces, which helps nobody.
    """
    chance, monday = Random(123), datetime(2026, 9, 7, 9, tzinfo=UTC)
    pupils = [(0.3 * n - 1, 0.5 * chance.random()) for n in range(CHILDREN)]
    pupils.sort(key=lambda _: chance.random())
    before, after = say("study.before"), say("study.after")
    sittings = [(0, before), *((week, None) for week in range(WEEKS)), (WEEKS, after)]
    for place, (week, study) in enumerate(sittings):
        for number, (start, growth) in enumerate(pupils, start=1):
            child, sureness = f"sim{number:02}", start + growth * week
            began = monday + timedelta(weeks=week, days=not study, minutes=5 * number)
            counting = "spaces" if sureness > 2 and not study else "steps"
            cards = _CHECK if study else [1 + int(3 * chance.random()) for _ in range(TRIES_A_WEEK)]
            for turn, card in enumerate(cards):
                is_right = chance.random() < 1 / (1 + exp(0.9 * card - 1.2 - sureness))
                when, kind = began + timedelta(seconds=20 * turn), "check" if study else "play"
                given, slip = (card, None) if is_right else (card + 1, "too_many")
                where = child, when, 3, kind, "count", f"B:{turn % 6}:0:{card}"
                how = "alone", counting, f"{child}-{place}", study
                yield TryRow(*where, card, given, is_right, slip, *how)
