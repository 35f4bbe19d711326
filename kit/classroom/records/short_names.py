"""Chooses the names that tell children apart on the board, where no surname may show."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from kit.classroom.records.identity import Entry, plain
from kit.classroom.roster.names import PARTICLES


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
            numbered = (f"{each[-1]} {nth}" for nth in counters[plain(each[-1])])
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
