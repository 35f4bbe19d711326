"""Adds what an adult saw to a child's record, and takes it back. A day's game is one sitting."""

from dataclasses import replace
from datetime import date, datetime
from uuid import uuid4

from kit.progress.evidence import Evidence, Try
from kit.progress.record import ChildRecord, stamp_after
from kit.rules.base import GameId


def new_sitting(record: ChildRecord, child: str, game: GameId, day: date) -> Evidence:
    """Return an empty sitting on paper. One of an earlier day takes its place by its date."""
    when = datetime.combine(day, datetime.now().time()).astimezone()
    order = record.next_stamp() if day == date.today() else 0
    return Evidence(uuid4().hex, child, game, "paper", when, (), order=order)


def noted_on(record: ChildRecord, game: GameId, day: date) -> list[Evidence]:
    """Return the day's tallies of a game. There are several only after a merge or a restore."""
    own = (s for s in record.sittings(game) if (s.kind, s.when.date()) == ("paper", day))
    return [sitting for sitting in own if not sitting.is_number_check]


def with_tries(record: ChildRecord, sitting: Evidence, tries: tuple[Try, ...]) -> ChildRecord:
    """Return the record with `tries` at the end of a sitting, which may be new."""
    record = record.with_sitting(replace(sitting, tries=sitting.tries + tries))
    is_passed = record.note(f"passed {sitting.game}")
    # A merge does not judge a game's first sitting, and a sheet may hold enough to pass.
    return record if is_passed else record.judged(sitting.game, since=sitting.order)


def with_noted(
    record: ChildRecord, child: str, game: GameId, day: date, tries: tuple[Try, ...]
) -> ChildRecord:
    sittings = noted_on(record, game, day) or [new_sitting(record, child, game, day)]
    # A stamp tells these from any that another device adds to its copy of the sitting.
    first = stamp_after(*(made.turn or 0 for made in sittings[-1].tries))
    stamped = tuple(made._replace(turn=turn) for turn, made in enumerate(tries, first))
    return with_tries(record, sittings[-1], stamped)


def without_try(record: ChildRecord, id: str, place: int, made: Try) -> ChildRecord:
    """Return the record without a try, if it is still there, and without a pass that needed it."""
    sitting = record.sitting(id)
    if not sitting or sitting.tries[place : place + 1] != (made,):
        return record
    less = replace(sitting, tries=sitting.tries[:place] + sitting.tries[place + 1 :])
    kept = (less if each is sitting else each for each in record.evidence)
    record = replace(record, evidence=tuple(each for each in kept if each.tries))
    rests_on_it = record.note(f"passed {sitting.game}") == id
    return record.judged(sitting.game, since=sitting.order) if rests_on_it else record
