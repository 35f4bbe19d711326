"""A class's first tries as rows of plain values, with no name in them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from kit.classroom.records import Records
from kit.rules.base import GameId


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


def first_tries(records: Records, class_name: str | None = None) -> list[TryRow]:
    """Return the tries of one class or of all, but for those that the teacher has discarded."""
    classes = records.classes
    chosen = classes.all() if class_name is None else [classes.named(class_name)]
    evidence = [seen for each in chosen for seen in records.of(each.id).evidence()]
    # With one offset for summer and winter, pandas takes the times for times.
    codes, zone = records.codes(), datetime.now().astimezone().tzinfo
    rows = (
        TryRow(
            codes[seen.child],
            (seen.when + timedelta(seconds=made.seconds or 0)).astimezone(zone),
            *(seen.game, seen.kind, made.skill, made.position, made.asked, made.given),
            *(made.slip is None, made.slip, made.help, made.counting, seen.sitting),
        )
        for seen in evidence
        if not seen.discarded and seen.child in codes
        for made in seen.tries
    )
    return sorted(rows, key=lambda row: row.time)
