"""A class's first tries as rows of plain values, with no name in them, and as a CSV file."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from kit.classroom.overview.exports import csv_of
from kit.classroom.records import Records
from kit.classroom.records.rows import GAMES
from kit.classroom.roster.names import unwrapped
from kit.rules.base import GameId
from kit.words import say
from kit.words.decoding import decode


class TryRow(NamedTuple):
    """One first try. docs/reference.md describes the fields."""

    child: str
    time: datetime
    game: GameId
    kind: str
    skill: str
    position: str | None
    asked: int | None
    given: int | None
    right: bool
    slip: str | None
    help: str
    counting: str | None
    sitting: str
    study: str | None = None
    changes: str | None = None


def first_tries(records: Records, class_name: str | None = None) -> list[TryRow]:
    """Return the tries of one class or of all, but for those that the teacher has discarded."""
    classes = records.classes
    chosen = classes.all() if class_name is None else [classes.named(class_name)]
    return tries_of(records, [each.id for each in chosen])


def tries_of(records: Records, classes: Iterable[int]) -> list[TryRow]:
    evidence = [seen for id in classes for seen in records.of(id).evidence(with_aside=True)]
    # With one offset for summer and winter, pandas takes the times for times.
    codes, zone = records.codes(), datetime.now().astimezone().tzinfo
    rows = (
        TryRow(
            codes[seen.child],
            (seen.when + timedelta(seconds=made.seconds or 0)).astimezone(zone),
            *(seen.game, seen.kind, made.skill, made.position, made.asked, made.given),
            *(made.slip is None, made.slip, made.help, made.counting, seen.sitting),
            *(seen.study or None, seen.changes or None),
        )
        for seen in evidence
        if not seen.discarded and seen.child in codes
        for made in seen.tries
    )
    return sorted(rows, key=lambda row: row.time)


def as_csv(tries: Iterable[TryRow]) -> bytes:
    """Return a file with a try to a row. Its headings and values are the same in any language."""
    rows = ((row.child, row.time.isoformat(timespec="seconds"), *row[2:]) for row in tries)
    return csv_of([TryRow._fields, *(["" if x is None else x for x in row] for row in rows)])


def from_csv(data: bytes) -> list[TryRow]:
    """Read what `as_csv` wrote, even if a spreadsheet has saved it since. Raises `ValueError`."""
    text = decode(data)
    separator = max(",;\t", key=text.partition("\n")[0].count)
    lines = csv.DictReader(io.StringIO(text, newline=""), delimiter=separator, restval="")
    try:
        if set(TryRow._fields) <= set(lines.fieldnames or ()):
            return [_read(line) for line in lines if any(line.values())]
    except (csv.Error, KeyError, ValueError):
        raise ValueError(say("study.bad_line", line=lines.line_num)) from None
    raise ValueError(say("study.not_tries"))


def _read(line: dict[str, str]) -> TryRow:
    cells: dict[str, Any] = {name: unwrapped(line[name]) or None for name in TryRow._fields}
    for name in ("asked", "given"):  # pandas writes 2.0 in a column that has gaps
        cells[name] = int(line[name].removesuffix(".0")) if line[name] else None
    # A spreadsheet translates True, so the slip says whether a try was right.
    cells |= {"game": GAMES[line["game"]], "right": not line["slip"]}
    cells["time"] = datetime.fromisoformat(line["time"])
    return TryRow(**cells)
