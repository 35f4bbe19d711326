"""Tells children apart: it gives out ids, pictures and short names."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from kit.classroom.roster.names import PARTICLES
from kit.scene.art.portraits import PORTRAITS

NAMESAKES = 4  # in one class, among whom a renamed child is looked for


class Entry(NamedTuple):
    """A child as stored. One who comes from a roster has no id or picture yet."""

    id: str
    name: str
    given: str
    number: str
    picture: int | None


def plain(name: str) -> str:
    """A form of the name that ignores case, spacing and Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("\u2019", "'").casefold().split())


def plain_number(number: str) -> str:
    """A form of a pupil number that a spreadsheet cannot change: 00412 and 412 are one."""
    if re.fullmatch(r"\d+|\d{1,3}([ ,.]\d{3})+", number):
        return re.sub(r"\D", "", number).lstrip("0")
    return number.casefold()


def with_ids(newcomers: Sequence[Entry], known: Sequence[Entry], origin: str) -> Iterator[Entry]:
    """Give each an id, keeping another machine's where it is free."""
    ids = {entry.id for entry in known}
    new_id = _id_maker(origin)
    for entry in newcomers:
        child = entry.id
        while not child or child in ids:
            child = new_id(entry)
        ids.add(child)
        yield entry._replace(id=child)


def with_pictures(entries: Sequence[Entry], settled: Sequence[Entry]) -> list[Entry]:
    """Give each a picture. All who have one keep it, unless one of the `settled` has it too."""
    free = set(range(PORTRAITS)) - {entry.picture for entry in settled}
    keeping = [*settled, *(entry for entry in entries if entry.picture in free)]
    in_class = Counter(entry.picture for entry in keeping)
    by_given = Counter((plain(entry.given), entry.picture) for entry in keeping)
    pictured = []
    for entry in entries:
        if entry.picture not in free:
            given = plain(entry.given)
            *_, picture = min(
                (by_given[given, n], in_class[n], n != entry.picture, n) for n in range(PORTRAITS)
            )
            in_class[picture] += 1
            by_given[given, picture] += 1
            entry = entry._replace(picture=picture)
        pictured.append(entry)
    return pictured


def _id_maker(origin: str) -> Callable[[Entry], str]:
    """A maker of ids. They are not random, so that two machines agree on two namesakes.

    `origin` is the class's first name, which keeps namesakes in two classes apart.
    """
    counters: defaultdict[tuple[str, str], Iterator[int]] = defaultdict(count)

    def new_id(entry: Entry) -> str:
        who = plain(entry.name), entry.number
        return _id(*who, origin, next(counters[who]))

    return new_id


def first_ids(name: str, numbers: Iterable[str], origin: str) -> list[str]:
    """The ids that a child has if they were first listed by this name and one of these numbers."""
    return [_id(plain(name), each, origin, nth) for each in numbers for nth in range(NAMESAKES)]


def _id(name: str, number: str, origin: str, nth: int) -> str:
    who = f"{name}\n{number}" + (origin and f"\n{origin}")
    return sha256(f"{who}\n{nth}".encode()).hexdigest()[:16]


def erasure_mark(id: str) -> str:
    """All that stays of an erased child. One name in 65,536 has the same, so it names nobody."""
    return sha256(id.encode()).hexdigest()[:4]


def short_names(entries: Sequence[Entry]) -> list[str]:
    """A different name for each: given, else with one or two letters more, else numbered."""
    forms = [_forms(entry) for entry in entries]
    users = Counter(form for each in forms for form in set(map(plain, each)))
    taken = set(users)
    counters: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))
    names = []
    for each in forms:
        name = next((form for form in each if users[plain(form)] == 1), None)
        if name is None:
            numbered = (f"{each[0]} {nth}" for nth in counters[plain(each[0])])
            name = next(form for form in numbered if plain(form) not in taken)
            taken.add(plain(name))
        names.append(name)
    return names


def _forms(entry: Entry) -> list[str]:
    """What the board may call a child, the shortest first."""
    given = entry.given or entry.name
    rest = entry.name.replace(given, "", 1).split()
    family = next((word for word in rest if word.lower() not in PARTICLES), "")
    if family.isdecimal():  # the teacher's own numbering
        return [given, f"{given} {family}"]
    # Only an alphabet with capitals has initials, and two letters can be a whole surname.
    has_initial = family[:1].lower() != family[:1].upper()
    starts = [family[:1], family[:2] if len(family) > 2 else ""] if has_initial else []
    return [given, *(f"{given} {start}." for start in starts if start.isalpha())]
