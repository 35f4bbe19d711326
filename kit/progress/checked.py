"""A child's number checks in their record: the one under way, the results, and the car's place."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from kit.progress.evidence import NUMBER_CHECK
from kit.progress.noted import new_sitting, with_tries
from kit.progress.number_check import FURTHEST_STOP, Check
from kit.progress.record import ChildRecord, stamp_after
from kit.progress.road import standing
from kit.progress.skills import ROAD, STOPS
from kit.rules.garage import FIRST_STEPS

UNDER_WAY = "checking"


class Result(NamedTuple):
    sitting: str
    day: date
    check: Check


def results(record: ChildRecord) -> list[Result]:
    """Return the checks that are not discarded, oldest first."""
    return [
        Result(seen.sitting, seen.when.date(), stored[0])
        for seen in record.sittings(FIRST_STEPS)
        if (stored := _read(record.note(seen.sitting)))
    ]


def before_and_after(record: ChildRecord) -> tuple[Result, Result] | None:
    """Return the checks of the first day and the latest, if the child has had two such days."""
    days = [*{result.day: result for result in results(record)}.values()]
    return (days[0], days[-1]) if days[1:] else None


def under_way(record: ChildRecord) -> Check | None:
    stored = _read(record.note(UNDER_WAY))
    return stored[0] if stored and stored[0].question else None


def with_check(record: ChildRecord, child: str, check: Check, day: date) -> ChildRecord:
    """Keep a check's answers so far. A finished one becomes a sitting, and may move the car."""
    if check.question:
        return _noting(record, {UNDER_WAY: json.dumps([*check, None])})
    is_latest = all(result.day <= day for result in results(record))
    record, was = _placed(record, check) if is_latest else (record, None)
    sitting = new_sitting(record, child, FIRST_STEPS, day)
    sitting = replace(sitting, sitting=NUMBER_CHECK + sitting.sitting)
    notes = {UNDER_WAY: None, sitting.sitting: json.dumps([*check, was])}
    return with_tries(_noting(record, notes), sitting, check.tries)


def without_answers(record: ChildRecord) -> ChildRecord:
    """Throw away the check that is under way."""
    return _noting(record, {UNDER_WAY: None})


def with_discarded(record: ChildRecord, id: str, discarded: bool = True) -> ChildRecord:
    """Leave a sitting out or put it back. The latest check takes its move of the car with it."""
    if not (sitting := record.sitting(id)) or sitting.discarded == discarded:
        return record
    decided = replace(sitting, discarded=discarded, decided=stamp_after(sitting.decided))
    changed = record.with_sitting(decided)
    latest = results(record if discarded else changed)[-1:]
    if not (latest and latest[0].sitting == id and (stored := _read(record.note(id)))):
        return changed
    check, was = stored
    if not discarded:
        changed, was = _placed(changed, check)
        return _noting(changed, {id: json.dumps([*check, was])})
    is_as_left = _place_of(record) == _place_of(record.placing(check.stop))
    return _noting(changed, was) if was and is_as_left else changed


def _placed(record: ChildRecord, check: Check) -> tuple[ChildRecord, dict[str, Any] | None]:
    """Return the record with the car at the check's stop, and the notes that this replaced.

    One check is too unsure to outweigh a stop that was passed, or an adult's "not yet".
    """
    ahead = STOPS.index(check.stop) - STOPS.index(standing(record))
    may_go_back = check.stop != FURTHEST_STOP and not any(map(record.has_passed, STOPS))
    is_held = any(record.overrules.get(stop) is False for stop in STOPS)
    # A child who was never placed would otherwise start at whichever race is first noted.
    is_due = ahead > 0 or (may_go_back if ahead else not record.note("start"))
    if is_held or not is_due:
        return record, None
    return record.merged(record.placing(check.stop)), _place_of(record)


def _place_of(record: ChildRecord) -> dict[str, Any]:
    return {name: record.note(name) for name in ("start", "led")}


def _noting(record: ChildRecord, values: dict[str, Any]) -> ChildRecord:
    return record.merged(record.noting(values))


def _read(note: Any) -> tuple[Check, dict[str, Any] | None] | None:
    """A merged backup may hold anything, so what is not a check is passed over."""
    with suppress(KeyError, TypeError, ValueError):
        is_form, answers, was = json.loads(note)
        check = Check(bool(is_form))
        for answer in answers:
            check = check.answering(answer)
        is_place = was and was["start"] in (None, *ROAD)
        return check, {"start": was["start"], "led": was["led"] and True} if is_place else None
    return None
