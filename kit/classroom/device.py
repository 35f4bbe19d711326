"""The children of one device at home: a small class, which the page stores.

The entry has `format`; `children`, each record by id; `games`, a half-played one by id; and
`driver`, whose map shows. The file has only the first two. A child's name, picture and options
are notes in their record.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from kit.classroom.store import Change
from kit.classroom.today import OWN, OWN_OPTIONS, Today
from kit.progress import ChildRecord, Note, from_json, to_json
from kit.progress.evidence import Child
from kit.table.options import OPTIONS
from kit.words import say

FORMAT = 2
MOST_CHILDREN = 8
PICTURES = 32
LONGEST_NAME = 24
FIRST_PICTURE = 20  # the frog, who looks like neither of the animals that drive for a guest


class Device:
    """A `Store`. Other tabs have copies of it, and `load` takes in what they have stored."""

    def __init__(self, *, takes_names: bool = True, launch_link: str = "") -> None:
        """`takes_names` is off for a host that is not the family's, which must get no name.

        `launch_link` starts another server, where this one will not last.
        """
        self.takes_names, self.launch_link = takes_names, launch_link
        self.records: dict[str, ChildRecord] = {}
        self.games: dict[str, Any] = {}  # each child's half-played game
        self.driver: str | None = None  # whose map a new tab shows
        self._stored: dict[str, Any] = {"children": {}, "games": {}, "driver": None}

    def today(self) -> Today:
        children = []
        for id, record in self.records.items():
            name = record.note("name") or ""
            children.append(Child(id, name, name, record.note("picture")))
        return Today(
            children=tuple(children), notes={id: r.notes for id, r in self.records.items()}
        )

    def record(self, child: str) -> ChildRecord:
        return self.records.get(child, ChildRecord())

    def update(self, changes: Sequence[Change], queue: object = None) -> None:
        """Merge in `changes`. At home nobody waits for a turn, so there is no queue."""
        for child, change in changes:
            if child in self.records:  # another tab may have erased them
                self.records[child] = self.records[child].merged(change)

    def add(self, child: str, picture: int | None) -> None:
        """Add a child. With no `picture` they are given one, and choose later."""
        values = {"start": 1, "picture": FIRST_PICTURE if picture is None else picture}
        values |= {"has_chosen": picture is not None}
        # The device's options were chosen for the first child, so no other falls back on them.
        self.records[child] = ChildRecord(notes=_as_notes(values, {} if self.records else None))

    def erase(self, child: str) -> None:
        """Forget a child. A guest takes their place in any game of another's."""
        self.records.pop(child, None)
        self.games.pop(child, None)
        self.games = json.loads(json.dumps(self.games).replace(f'"{child}"', "null"))
        self._settle_driver()

    def free_pictures(self, but_for: str | None = None) -> list[int]:
        taken = {record.note("picture") for id, record in self.records.items() if id != but_for}
        return [picture for picture in range(PICTURES) if picture not in taken]

    def load(self, data: Any) -> None:
        """Take what the page has stored. Raises `ValueError` if some is unreadable."""
        data = {"format": FORMAT} if data in (None, {}) else data
        (records, fault), old = _read(data), self._stored
        games = data["games"] if isinstance(data.get("games"), dict) else {}
        games = {id: games[id] for id in records if id in games}
        self._stored = {"children": records, "games": games, "driver": data.get("driver")}
        erased = old["children"].keys() - (self.records.keys() & records.keys())
        both = {id: records[id].merged(self.record(id)) for id in records}
        self.records = {id: r for id, r in (both | self.records | both).items() if id not in erased}
        unsent = _differences(old["games"], self.games)
        self.games = {id: game for id, game in (games | unsent).items() if game}
        self._settle_driver(data.get("driver"))
        self._stored["driver"] = self.driver
        if fault:
            raise fault

    def changes(self) -> dict[str, Any]:
        """Return what the page has yet to store. None erases a child or a game."""
        old = self._stored
        self._stored = {"children": dict(self.records), "games": dict(self.games)}
        self._stored["driver"] = self.driver
        children = _differences(old["children"], self.records)
        changes = {
            "children": {id: record and to_json(record) for id, record in children.items()},
            "games": _differences(old["games"], self.games),
        }
        driver = {"driver": self.driver} if self.driver != old["driver"] else {}
        return {part: rows for part, rows in changes.items() if rows} | driver

    def merge_file(self, text: str) -> dict[str, bool]:
        """Add a file's children, and say whether each one's picture was taken.

        Raises `ValueError` if the file cannot be used.
        """
        try:
            data = json.loads(text.removeprefix("\ufeff"))
        except (ValueError, RecursionError):
            data = None
        arrivals, fault = _read(data)
        if fault or not arrivals:
            raise fault or ValueError(say("home.error.nobody"))
        if len(self.records | arrivals) > MOST_CHILDREN:
            raise ValueError(say("home.error.full", most=MOST_CHILDREN))
        clashes = dict.fromkeys(arrivals, False)
        for id, arrival in arrivals.items():
            if not self.takes_names:  # the page has left them out already
                arrival = ChildRecord(arrival.evidence, {**arrival.notes, "name": Note(None)})
            self.records[id] = record = self.record(id).merged(arrival)
            if record.note("picture") not in (free := self.free_pictures(but_for=id)):
                self.update([(id, record.noting({"picture": free[0], "has_chosen": False}))])
                clashes[id] = True
        self._settle_driver()
        return clashes

    def _settle_driver(self, stored: object = None) -> None:
        wanted = (self.driver, stored, *self.records)
        self.driver = next((id for each in wanted for id in self.records if id == each), None)


def _differences(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {id: new.get(id) for id in old | new if old.get(id) != new.get(id)}


def _as_notes(values: dict[str, Any], options: dict[str, Any] | None) -> dict[str, Note]:
    """Return notes that any later one outranks. With `options`, a child has every option."""
    if options is not None:
        every = {name: OPTIONS[name].default for name in OWN_OPTIONS} | options
        values = values | {OWN + name: value for name, value in every.items()}
    return {name: Note(value) for name, value in values.items()}


def _read(stored: Any) -> tuple[dict[str, ChildRecord], ValueError | None]:
    """Return the children who can be read, and any fault. Raises `ValueError` if it is not ours."""
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        raise ValueError(say("home.error.not_ours"))
    if stored["format"] > FORMAT:
        raise ValueError(say("home.error.newer"))
    if not isinstance(rows := stored.get("children", {}), dict):
        raise ValueError(say("home.error.not_ours"))
    records, fault = {}, None
    for id, row in list(rows.items())[: 2 * MOST_CHILDREN]:
        try:
            records[id] = _checked(id, row)
        except (AttributeError, LookupError, TypeError, ValueError):
            fault = ValueError(say("home.error.damaged"))
    return records, fault


def _checked(id: str, row: Any) -> ChildRecord:
    record = from_json(row.get("progress", row), id)
    if "progress" in row:  # format 1
        notes = _as_notes({n: row[n] for n in ("name", "picture", "has_chosen")}, row["options"])
        notes["finished"] = Note(str(row["last_finished"]) or None, row["finished"])
        record = ChildRecord(record.evidence, {**record.notes, **notes})
    name, picture = record.note("name") or "", record.note("picture")
    own = {n[len(OWN) :]: note.value for n, note in record.notes.items() if n.startswith(OWN)}
    if not (
        re.fullmatch(r"[0-9a-f]{1,32}", id)
        and (type(picture), type(name), type(record.games_finished())) == (int, str, int)
        and picture in range(PICTURES)
        and len(name) <= LONGEST_NAME
        and record.games_finished() >= 0
        and all(value in OWN_OPTIONS[option] for option, value in own.items())
    ):
        raise ValueError(id)
    return record
