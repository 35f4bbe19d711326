"""One child's record as plain data of bounded size, for a device's storage.

What tries have in common is written once, in "tries". A sitting lists its tries by their places
there, each with its own position, turn and time if it has them.
"""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import Any, TypeVar, get_args

from kit.progress.evidence import Evidence, Kind, Try
from kit.progress.record import ChildRecord, Note, in_order
from kit.progress.skills import GAMES, ROAD
from kit.rules.base import GameId

T = TypeVar("T")

FORMAT = 2
#: Of each game. Advice looks no further back, except for a second day, which is kept too.
MOST_SITTINGS = 24
MOST_TRIES = 80  # of each sitting: the latest
#: If the positions and times would take more than this, fewer sittings are kept.
MOST_BYTES = 120_000
MOST_NOTES = 200
LONGEST_NAME = 64
_COMMON = Try._fields.index("position")


def to_json(record: ChildRecord) -> dict[str, Any]:
    """Return what `from_json` reads. Old sittings are left out, but a passed game stays passed."""
    for most in range(MOST_SITTINGS, 0, -1):
        sittings = [seen for game in GAMES for seen in _worth_keeping(record.sittings(game), most)]
        tries = [made for sitting in sittings for made in sitting.tries]
        if sum(len(made.position) + 20 for made in tries if made.position) <= MOST_BYTES:
            break
    often = Counter(made[:_COMMON] for made in tries)
    places = {common: place for place, (common, _) in enumerate(often.most_common())}

    def short(made: Try) -> object:
        place = places[made[:_COMMON]]
        return [place, *made[_COMMON:]] if made.position else place

    return {
        "format": FORMAT,
        "notes": {name: list(note) for name, note in record.notes.items()},
        "tries": [list(common) for common in places],
        "sittings": [
            [s.sitting, s.game, s.kind, s.when.isoformat(), list(map(short, s.tries)), s.order]
            for s in sittings
        ],
    }


def from_json(data: Any, child: str) -> ChildRecord:
    """Return the record of the child with this id. Raises `ValueError` if `data` is not one."""
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise ValueError("This is not a child's progress.")
    if data["format"] not in (1, FORMAT):
        raise ValueError(f"This progress is in format {data['format']}; this kit reads {FORMAT}.")
    try:
        rows = _list(data["sittings"], len(GAMES) * (MOST_SITTINGS + 1))
        tries = dict(enumerate(_a(list, common) for common in _a(list, data["tries"])))
        evidence = in_order(_sitting(child, tries, *row) for row in rows)
        notes = _notes_of_format_1(data, evidence) if data["format"] == 1 else data["notes"]
        named = _list(list(_a(dict, notes).items()), MOST_NOTES)
        record = ChildRecord(evidence, {_name(name): _note(*note) for name, note in named})
        if record.note("start") not in (None, *ROAD):
            raise ValueError(f"a child starts at 1 to 9, not {record.note('start')!r:.40}")
    except KeyError as error:
        raise ValueError(f"This progress is damaged: {error!s:.40} is missing.") from error
    except (OverflowError, TypeError, ValueError) as error:
        raise ValueError(f"This progress is damaged: {error!s:.120}") from error
    return record


def read_try(values: list[Any]) -> Try:
    """Return the try with these fields, or the first few. Raises `TypeError` if one is wrong."""
    made = Try(*values)
    if not (_fit_a_try(*map(type, made)) and abs(made.seconds or 0) < 1e10):
        raise TypeError(f"{values!r:.60} is not a try")
    return made


@cache
def _fit_a_try(*kinds: type) -> bool:
    *wanted, _ = Try.__annotations__.values()
    return all(map(issubclass, kinds, (*wanted, int | float | None)))


def _notes_of_format_1(data: Any, evidence: tuple[Evidence, ...]) -> dict[str, Any]:
    """Stamp them by the last sitting, so that an older file undoes no later decision."""
    values: dict[str, Any] = {
        f"{name} {game}": None for name in ("passed", "ready") for game in GAMES
    }
    values |= {f"passed {_game(game)}": _name(id) for game, id in _a(list, data["passed"])}
    values |= {f"ready {_game(game)}": _a(bool, on) for game, on in _a(list, data["overrules"])}
    stamp = evidence[-1].order if evidence else 0
    return {name: (value, stamp) for name, value in (values | {"start": data["start"]}).items()}


def _worth_keeping(sittings: list[Evidence], most: int) -> list[Evidence]:
    older, latest = sittings[:-most], sittings[-most:]
    days = {sitting.when.date() for sitting in latest}
    another_day = [s for s in older if s.when.date() not in days][-1:] if len(days) == 1 else []
    return [replace(s, tries=s.tries[-MOST_TRIES:]) for s in (*another_day, *latest)]


def _sitting(child: str, tries: dict[int, list[Any]], *row: Any) -> Evidence:
    id, game, kind, time, shorts, *order = row
    when = datetime.fromisoformat(_name(time))
    if when.tzinfo is None:
        raise ValueError(f"the time {time} has no time zone")
    if kind not in get_args(Kind):
        raise ValueError(f"there is no kind of sitting {kind!r:.40}")
    wholes = (each if type(each) is list else [each] for each in _list(shorts, MOST_TRIES))
    seen = tuple(read_try(tries[_a(int, place)] + own) for place, *own in wholes)
    return Evidence(_name(id), child, _game(game), kind, when, seen, order=_stamp(*order))


def _note(value: Any, decided: Any) -> Note:
    if not isinstance(value, str | int | None):
        raise TypeError(f"{value!r:.40} is not a note")
    return Note(value, _stamp(decided))


def _stamp(stamp: Any = 0) -> int:
    if _a(int, stamp) not in range(2**53):  # which a page's numbers hold exactly
        raise ValueError(f"{stamp!r:.40} is not a time")
    return int(stamp)


def _game(game: Any) -> GameId:
    if type(game) not in (int, str) or game not in GAMES:
        raise ValueError(f"there is no game {game!r:.40}")
    return GAMES[GAMES.index(game)]


def _name(name: Any) -> str:
    text = _a(str, name)
    if not 0 < len(text) <= LONGEST_NAME:
        raise ValueError(f"{text!r:.40} is not of 1 to {LONGEST_NAME} letters")
    return text


def _list(items: Any, most: int) -> list[Any]:
    if len(_a(list, items)) > most:
        raise ValueError(f"a list has {len(items)} entries, and may have {most}")
    return list(items)


def _a(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise TypeError(f"{value!r:.40} is not of the type {kind.__name__}")
    return value
