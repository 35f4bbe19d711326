"""One child's progress as plain data of bounded size, for a device's storage.

Each different try is written once, in "tries". A sitting lists its tries by their places there.
"""

from collections import Counter
from dataclasses import astuple, replace
from datetime import datetime
from typing import Any, TypeVar, get_args

from kit.progress.evidence import Evidence, Kind, Observation
from kit.progress.progress import Progress
from kit.progress.skills import GAMES
from kit.rules.base import GameId

T = TypeVar("T")

FORMAT = 1
#: Of each game. Advice looks no further back, except for a second day, which is kept too.
MOST_SITTINGS = 24
MOST_TRIES = 80  # of each sitting: the latest
MOST_KINDS_OF_TRY = 2000
LONGEST_NAME = 64


def to_json(progress: Progress) -> dict[str, Any]:
    """Return what `from_json` reads. Old sittings are left out, but a passed game stays passed."""
    sittings = [sitting for game in GAMES for sitting in _worth_keeping(progress.sittings(game))]
    often = Counter(made for sitting in sittings for made in sitting.observations)
    places = {made: place for place, (made, _) in enumerate(often.most_common())}
    return {
        "format": FORMAT,
        "start": progress.start,
        "overrules": [[game, ready] for game, ready in progress.overrules.items()],
        "passed": [[game, sitting] for game, sitting in progress.passed.items()],
        "tries": [list(astuple(made)) for made in places],
        "sittings": [
            [s.sitting, s.game, s.kind, s.when.isoformat(), [places[o] for o in s.observations]]
            for s in sittings
        ],
    }


def from_json(data: Any, child: str) -> Progress:
    """Return the progress of the child with this id. Raises `ValueError` if `data` is not one."""
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise ValueError("This is not a child's progress.")
    if data["format"] != FORMAT:
        raise ValueError(f"This progress is in format {data['format']}; this kit reads {FORMAT}.")
    try:
        tries = dict(enumerate(_try(*row) for row in _list(data["tries"], MOST_KINDS_OF_TRY)))
        rows = _list(data["sittings"], len(GAMES) * (MOST_SITTINGS + 1))
        return Progress(
            tuple(_sitting(child, tries, *row) for row in rows),
            data["start"],
            {_game(game): _a(bool, ready) for game, ready in _list(data["overrules"], len(GAMES))},
            {_game(game): _name(id) for game, id in _list(data["passed"], len(GAMES))},
        )
    except KeyError as error:
        raise ValueError(f"This progress is damaged: {error!s:.40} is missing.") from error
    except (OverflowError, TypeError, ValueError) as error:
        raise ValueError(f"This progress is damaged: {error!s:.120}") from error


def _worth_keeping(sittings: list[Evidence]) -> list[Evidence]:
    older, latest = sittings[:-MOST_SITTINGS], sittings[-MOST_SITTINGS:]
    days = {sitting.when.date() for sitting in latest}
    another_day = [s for s in older if s.when.date() not in days][-1:] if len(days) == 1 else []
    return [replace(s, observations=s.observations[-MOST_TRIES:]) for s in (*another_day, *latest)]


def _sitting(child: str, tries: dict[int, Observation], *row: Any) -> Evidence:
    id, game, kind, time, places = row
    when = datetime.fromisoformat(_name(time))
    if when.tzinfo is None:
        raise ValueError(f"the time {time} has no time zone")
    if kind not in get_args(Kind):
        raise ValueError(f"there is no kind of sitting {kind!r:.40}")
    seen = tuple(tries[_a(int, place)] for place in _list(places, MOST_TRIES))
    return Evidence(_name(id), child, _game(game), kind, when, seen)


def _try(*row: Any) -> Observation:
    skill, help, slip = row
    return Observation(_name(skill), _name(help), None if slip is None else _name(slip))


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
