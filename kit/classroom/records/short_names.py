"""Chooses the names that tell children apart on the board."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from kit.classroom.records.identity import Entry, plain


def short_names(entries: Sequence[Entry]) -> list[str]:
    """A different name for each: given, else with an initial, else in full, else numbered."""
    forms = [(entry.given or entry.name, _with_initial(entry), entry.name) for entry in entries]
    users = Counter(form for each in forms for form in set(map(plain, each)))
    taken = set(users)
    counters: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))
    names = []
    for entry, each in zip(entries, forms, strict=True):
        name = next((form for form in each if users[plain(form)] == 1), None)
        if name is None:
            numbered = (f"{entry.name} {nth}" for nth in counters[plain(entry.name)])
            name = next(form for form in numbered if plain(form) not in taken)
            taken.add(plain(name))
        names.append(name)
    return names


def _with_initial(entry: Entry) -> str:
    family = entry.name.removeprefix(entry.given).strip()
    # Only an alphabet with capitals has initials.
    if entry.given and entry.name.startswith(entry.given) and family[:1].isupper():
        return f"{entry.given} {family[0]}."
    return entry.name
