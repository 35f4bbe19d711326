"""Chooses the columns of names in a table that has no headings."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from kit.classroom.roster.headings import Columns
from kit.classroom.roster.names import capitals_lead, is_blank, is_note
from kit.classroom.roster.pupil import Line, RosterError
from kit.words import say

# Enough to tell which of two columns holds the given names. None is also a common surname.
GIVEN_NAMES = frozenset(
    """aaron adam adrian aisha alba alejandro alex alice alvaro amelia amir amy ana ann anna anne
    antoine antonio aria ava ben camila camille carla carlos carmen charlie charlotte chloe clara
    daniel daniela david diego eleanor elena elijah ella elodie emily emma enzo ethan eva evie
    fatima freya gabriel grace hannah harry hugo ines isabel isabella isla ivy jack jacob jade
    jane javier jean joe john jorge jose juan jules julia laura lea leo liam lily lina lola louis
    louise luca lucas lucia lucy luis luna manon manuel maria marie mario martina mary mateo max
    maya mia michael miguel mohamed mohammed muhammad nathan nina noah nora oliver olivia omar
    oscar pablo paula pedro peter pierre priya raphael rosa ruby sam sara sarah sofia sophia
    sophie theo tom valentina valeria william yusuf zoe""".split()  # noqa: SIM905
)
NOT_A_NAME = re.compile(
    r"[^\W\d]|.*@.*|\S*\d\S*|(fe)?male|boy|girl|fille|garçon|niñ[oa]|yes|no|oui|non|sí|true|false"
    r"|[tp]k|pre-?k|kg|t?[pmg]s|cp|active|present|absent",
    re.I,
)


def guess_columns(lines: Sequence[Line]) -> Columns:
    """The columns of names. Raises `RosterError` if they could be read in several ways."""
    rows = lines[:300]
    width = max(len(line.cells) for line in rows)
    table = {at: [cell for line in rows if (cell := line.at(at))] for at in range(width)}
    table = {at: cells for at, cells in table.items() if 2 * len(cells) >= len(rows)}
    named = [at for at, cells in table.items() if _mostly(cells, _could_be_name)]
    # A class or a teacher comes up again and again.
    named = [at for at in named if len(set(table[at])) > min(4, len(table[at]) / 3)] or named
    if not named:
        raise RosterError(say("roster.no_column"))
    first = table[named[0]]
    if len(named) == 1 or _mostly(first, lambda cell: "," in cell or capitals_lead(cell) > 0):
        return Columns(full=named[0])
    second = table[named[1]]
    if len(named) > 2 or all(_mostly(cells, _is_whole_name) for cells in (first, second)):
        raise RosterError(say("roster.which_column", line=rows[0].number))
    if _mostly(first, _is_whole_name) and not any(map(_opens_with_given_name, second)):
        return Columns(full=named[0])
    family, given = (
        named if _given_name_score(second) > _given_name_score(first) else reversed(named)
    )
    return Columns(given, (family,))


def _mostly(cells: list[str], test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, cells)) > len(cells)


def _could_be_name(cell: str) -> bool:
    short_word = cell.isascii() or len(cell) > 1  # one character is a whole name in Chinese
    return not (is_blank(cell) or is_note(cell) or (short_word and NOT_A_NAME.fullmatch(cell)))


def _is_given_name(word: str) -> bool:
    return (
        unicodedata.normalize("NFD", word.lower()).encode("ascii", "ignore").decode() in GIVEN_NAMES
    )


def _opens_with_given_name(cell: str) -> bool:
    return _is_given_name(re.split("[ -]", cell)[0])


def _is_whole_name(cell: str) -> bool:
    return " " in cell and not _is_given_name(cell.split()[-1])


def _given_name_score(cells: list[str]) -> tuple[bool, int]:
    return not _mostly(cells, str.isupper), sum(map(_opens_with_given_name, cells))
