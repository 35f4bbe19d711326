"""A class list as the kit has read it, with the teacher's corrections, before anything is saved."""

from collections.abc import Iterator
from typing import Any

from kit.classroom.importing import class_of, classes_in, destinations
from kit.classroom.records import Records
from kit.classroom.records.identity import plain
from kit.classroom.roster import ClassList, Pupil, Row
from kit.classroom.roster.pupil import Use
from kit.classroom.roster.table import Sheet

USES: tuple[Use, ...] = (
    *("whole", "family_first", "families_first", "given", "family"),
    *("number", "status", "group"),
)
ROWS_AT_A_TIME = 200
SAMPLES = 3


class Preview:
    uses = USES

    def __init__(self, class_list: ClassList, records: Records) -> None:
        self.class_list, self._records = class_list, records
        self.is_split = True  # into the list's own classes, if it has several
        self._flipped: set[int] = set()  # the rows that she has unticked, or put back
        self.shown = ROWS_AT_A_TIME
        self.shows_columns = not self.pupils()

    def press(self, *press: Any) -> None:
        match press:
            case "tick", int(index):
                self._flipped ^= {index}
            case "class", name:  # untick its children, or if none is ticked, tick them
                kept = self.rows(are_left_out=False)
                own = {n for n, row in kept if plain(class_of(row)) == plain(name)}
                self._flipped = self._flipped - own if own <= self._flipped else self._flipped | own
            case "choose", sheet, column, use:
                self.class_list.choose(sheet, column, use if use in USES else None)
                self._flipped.clear()  # the rows are now other rows
            case "split", is_split:
                self.is_split = is_split
            case ("columns",):
                self.shows_columns = not self.shows_columns
            case ("more",):
                self.shown += ROWS_AT_A_TIME

    def rows(self, *, are_left_out: bool) -> list[tuple[int, Row]]:
        rows = enumerate(self.class_list.rows)
        return [(index, row) for index, row in rows if bool(row.reason) == are_left_out]

    def is_ticked(self, index: int) -> bool:
        return (self.class_list.rows[index].reason is None) != (index in self._flipped)

    def pupils(self) -> list[Pupil]:
        """Return the children who are ticked."""
        return [row.pupil for row in self._ticked() if row.pupil]

    def classes(self) -> dict[str, list[Pupil]]:
        """Return the ticked children by class, or nothing if they all go in one."""
        return classes_in(self._ticked()) if self.is_split and len(self._offered()) > 1 else {}

    def class_choices(self) -> list[tuple[str, int, bool, str]]:
        """Return each class of the list: its name, its size, its tick, and where it would go."""
        offered, ticked = self._offered(), {plain(name) for name in classes_in(self._ticked())}
        goes_to = destinations(self._records, offered) if self.is_split else {}
        return [(n, len(offered[n]), plain(n) in ticked, goes_to.get(n, n)) for n in offered]

    def columns(self, sheet: Sheet) -> Iterator[tuple[int, list[str]]]:
        """Yield each column that is not empty, with its first cells."""
        first = sheet.first if sheet.heading is None else sheet.heading
        lines = sheet.lines[first:][:ROWS_AT_A_TIME]
        for column in range(max(len(line.cells) for line in sheet.lines)):
            if cells := [cell[:40] for line in lines if (cell := line.at(column))]:
                yield column, cells[:SAMPLES]

    def _ticked(self) -> list[Row]:
        return [row for index, row in enumerate(self.class_list.rows) if self.is_ticked(index)]

    def _offered(self) -> dict[str, list[Pupil]]:
        return classes_in(row for row in self.class_list.rows if not row.reason)
