"""Finds which stored child each arrival is, and asks the teacher wherever that is not sure.

An id is made from a name, so it proves nothing. A backup's `marks` do, and so does a pupil number
with a name like the stored one. A name alone is enough only within a class that is mostly the same.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from sqlite3 import Connection
from typing import NamedTuple

from kit.classroom.alphabet import folded
from kit.classroom.records import rows
from kit.classroom.records.edits import Asker, Question
from kit.classroom.records.identity import Entry, first_ids, plain, plain_number

#: Fewer names than this may be in two classes by chance.
FEWEST_SHARED = 3
#: A shorter number may be only a line's place in its list.
FEWEST_DIGITS = 3
RESPELT = 0.8  # the share of two names that must agree
FORMER = "was "  # a note of this name holds a code or an id that the child has also had


class Arrival(NamedTuple):
    entry: Entry  # one from a list has no id
    class_id: int  # where they are bound
    sittings: int = 0


def marks(database: Connection) -> dict[str, set[str]]:
    """Return, by id, what only that child has in any copy of the records."""
    found = {id: {code} for id, code in rows.codes(database).items()}
    for child, former in _formers(database):
        found[child].add(former)
    # Formats 1 and 2 have no codes.
    for child, mark in database.execute("SELECT child, child || sitting FROM sittings"):
        found[child].add(mark)
    return found


def name_key(entry: Entry) -> str:
    return folded(plain(entry.name))


def match(
    database: Connection, arrivals: Sequence[Arrival], asker: Asker, proven: Mapping[int, str]
) -> dict[int, Entry]:
    """Return the stored child of each arrival who has one, by place. `proven` has some ids."""
    matcher = _Matcher(database, arrivals, proven)
    matcher.take(lambda arrival: matcher.by_number(arrival, 1))
    matcher.take(lambda arrival: matcher.by_number(arrival, RESPELT))
    matcher.take(matcher.by_name)
    for place, arrival in enumerate(arrivals):
        if place not in matcher.found and (others := matcher.possible(arrival)):
            question = Question(place, arrival.entry, arrival.sittings, tuple(e.id for e in others))
            if answer := asker.ask(question):
                matcher.found[place] = matcher.free.pop(answer)
    return matcher.found


class _Matcher:
    def __init__(
        self, database: Connection, arrivals: Sequence[Arrival], proven: Mapping[int, str]
    ) -> None:
        everyone, self._arrivals = rows.entries(database), arrivals
        self.free = {entry.id: entry for entry in everyone}
        self.found = {place: self.free[id] for place, id in proven.items()}
        self._homes, self._played = rows.homes(database), rows.sitting_counts(database)
        self._origins = dict(database.execute("SELECT id, first_name FROM classes").fetchall())
        self._named = _index(everyone, name_key)
        self._numbered = _index((e for e in everyone if e.number), lambda e: plain_number(e.number))
        self._first_listed = self.free | {id: self.free[own] for own, id in _formers(database)}
        self._sizes = Counter(self._homes.values())
        self._listed = Counter(arrival.class_id for arrival in arrivals)
        self._alike = Counter((each.class_id, name_key(each.entry)) for each in arrivals)
        self._shared: Counter[tuple[int, int]] = Counter()  # names, by destination and class
        for (bound, name), count in self._alike.items():
            for home, here in Counter(self._homes[e.id] for e in self._named[name]).items():
                self._shared[bound, home] += min(count, here)
        for id in proven.values():
            self.free.pop(id, None)

    def take(self, find: Callable[[Arrival], Entry | None]) -> None:
        for place, arrival in enumerate(self._arrivals):
            if place not in self.found and (entry := find(arrival)):
                self.found[place] = self.free.pop(entry.id)

    def by_number(self, arrival: Arrival, likeness: float) -> Entry | None:
        is_long = _is_long(arrival.entry)
        for other in self._same_number(arrival):
            is_alike = _likeness(arrival.entry, other) >= (likeness if is_long else 1)
            if is_alike or other in self._renamed(arrival):
                return other
        return None

    def by_name(self, arrival: Arrival) -> Entry | None:
        entry, bound = arrival.entry, arrival.class_id
        same = [
            other
            for other in self._unmatched(self._named[name_key(entry)])
            if self._homes[other.id] == bound
            and plain(other.name) == plain(entry.name)
            and not (entry.number and other.number)
        ]
        smaller = min(self._listed[bound], self._sizes[bound])
        if not same or 2 * self._shared[bound, bound] < smaller:
            return None
        # A list's line brings only its number, so among namesakes it often changes nothing.
        matters = entry.id or (entry.number and any(self._played[other.id] for other in same))
        rivals = len({*same, *self._renamed(arrival)}) + self._alike[bound, name_key(entry)] - 2
        return None if matters and rivals else same[0]

    def possible(self, arrival: Arrival) -> list[Entry]:
        """Return the children whom the arrival might be."""
        entry, bound = arrival.entry, arrival.class_id

        def may_have_moved(other: Entry) -> bool:
            shared = self._shared[bound, self._homes[other.id]]
            came_together = shared >= FEWEST_SHARED and 2 * shared > self._listed[bound]
            is_in_full = plain(entry.name) != plain(entry.given)
            return (is_in_full or came_together) and not (_is_long(entry) and _is_long(other))

        named = self._unmatched(self._named[name_key(entry)])
        found = [e for e in named if self._homes[e.id] == bound or may_have_moved(e)]
        numbered = self._same_number(arrival)
        found += [e for e in numbered if _is_long(e) or _likeness(entry, e) >= RESPELT]
        return list(dict.fromkeys([*found, *self._renamed(arrival)]))

    def _same_number(self, arrival: Arrival) -> list[Entry]:
        others = self._numbered[plain_number(arrival.entry.number)] if arrival.entry.number else []
        return [
            e
            for e in self._unmatched(others)
            if _is_long(e) or self._homes[e.id] == arrival.class_id
        ]

    def _renamed(self, arrival: Arrival) -> list[Entry]:
        """Return those of the class who were first listed as the arrival is now."""
        entry = arrival.entry
        spelt = self._numbered[plain_number(entry.number)] if entry.number else []
        numbers = {"", entry.number, *(other.number for other in spelt)}
        ids = [entry.id, *first_ids(entry.name, sorted(numbers), self._origins[arrival.class_id])]
        found = self._unmatched(self._first_listed[id] for id in ids if id in self._first_listed)
        own = (other for other in found if self._homes[other.id] == arrival.class_id)
        return [other for other in own if name_key(other) != name_key(entry)]

    def _unmatched(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.id in self.free]


def _formers(database: Connection) -> list[tuple[str, str]]:
    found = database.execute("SELECT child, name FROM notes WHERE name GLOB ?", (f"{FORMER}*",))
    return [(child, name.removeprefix(FORMER)) for child, name in found]


def _index(
    entries: Iterable[Entry], key: Callable[[Entry], Hashable]
) -> defaultdict[Hashable, list[Entry]]:
    index = defaultdict(list)
    for entry in entries:
        index[key(entry)].append(entry)
    return index


def _is_long(entry: Entry) -> bool:
    return len(plain_number(entry.number)) >= FEWEST_DIGITS


def _likeness(one: Entry, other: Entry) -> float:
    return SequenceMatcher(None, name_key(one), name_key(other)).ratio()
