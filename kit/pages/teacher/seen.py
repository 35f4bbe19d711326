"""What the sections for play away from the screen share: a day, and the children's records."""

from datetime import date, timedelta
from typing import Any

from kit.classroom.overview import Row
from kit.classroom.records import RecordsError
from kit.pages.teacher.section import Context, Section
from kit.progress import ChildRecord
from kit.progress.evidence import Evidence
from kit.progress.skills import GAMES
from kit.rules.base import GameId
from kit.words import say

RECENT = timedelta(400)


def padded(values: tuple[Any, ...], *defaults: Any) -> tuple[Any, ...]:
    """Return what a section was opened with, and the defaults for the rest."""
    return (*values, *defaults[len(values) :])[: len(defaults)]


class SeenSection(Section):
    under = "class"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.earlier = ""  # the day that is being entered, unless it is today
        self._sittings: dict[str, tuple[int, tuple[Evidence, ...]]] = {}
        self.open()

    @property
    def day(self) -> date:
        return date.fromisoformat(self.earlier) if self.earlier else date.today()

    @property
    def as_listed(self) -> list[Row]:
        """The class in the order of its printed sheets."""
        rows = {row.child.id: row for row in self.context.now.rows}
        return [rows[child.id] for child in self.records.children() if child.id in rows]

    def choose_day(self, text: str) -> None:
        try:
            day = date.fromisoformat(text) if text else date.today()
        except ValueError:
            day = date.min
        if not date.today() - RECENT <= day <= date.today():
            raise RecordsError(say("seen.bad_day"))
        self.earlier = "" if day == date.today() else day.isoformat()

    def game_named(self, name: object) -> GameId:
        """Return the game of this name, or else the one that most of the class play next."""
        if game := next((game for game in GAMES if str(game) == str(name)), None):
            return game
        following = [row.next_game for row in self.context.now.rows] if name == "" else []
        return max(GAMES, key=following.count)

    def keep(self, *values: Any) -> None:
        """Have the tab remember a section and what it opens with, for a reload."""
        self.page.send({"type": "keep", "kept": [self.context.class_id, *values]})

    def record_of(self, row: Row) -> ChildRecord:
        """Return a child's record. Their sittings are read again only when one has changed."""
        id, revision = row.child.id, row.summary.revision
        if id not in self._sittings or self._sittings[id][0] != revision:
            self._sittings[id] = revision, self.records.evidence(id)
        return ChildRecord(self._sittings[id][1], self.context.now.today.notes.get(id, {}))
