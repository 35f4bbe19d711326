"""The children as one board knows them: who drives, and who is still here."""

import uuid
from collections.abc import Callable
from typing import Any

from kit.classroom.device import Device
from kit.classroom.today import Today
from kit.flow import events
from kit.flow.stores import Stores
from kit.rules.base import GameId
from kit.table.picker import NameTag

#: The note that says at which board a child last sat down.
AT_BOARD = "board"


class Children:
    """It reads the store, and changes it only by giving events."""

    def __init__(self, stores: Stores, listen: Callable[[events.Given], None]) -> None:
        self.driver: str | None = None  # the child whose map shows
        self.claims: dict[str, int] = {}  # the stamp at which each sat down here
        self.lesson: tuple[str, ...] = ()  # the day and the lesson, when the store was last read
        self.record = stores.record
        self._stores, self._listen = stores, listen

    @property
    def today(self) -> Today:
        return self._stores.today

    @property
    def home(self) -> Device | None:
        """The device, while the children are its own and not a class's."""
        return self._stores.home

    @property
    def problem(self) -> str:
        return self._stores.problem

    def follow_store(self, *, in_mid_game: bool) -> None:
        self._stores.choose(in_mid_game=in_mid_game)
        if self.driver not in self.today.present:
            self.driver = self.home.driver if self.home else None

    def has_lesson_ended(self, *, in_mid_game: bool) -> bool:
        """Return whether the class's day or lesson is another since the last call."""
        before, self.lesson = self.lesson, (self.today.day, self.today.lesson)
        if not (before and self.today.day):
            return False
        day, lesson = before
        has_begun = self.today.has_lesson and not lesson  # which a game outlasts
        is_same_lesson = lesson == self.today.lesson or (has_begun and in_mid_game)
        return day not in ("", self.today.day) or not is_same_lesson

    def is_here(self, child: str | None) -> bool:
        """Return whether a child is present, and has not since sat down at another board."""
        today, id = self.today, child or ""
        board, when = today.note(id, AT_BOARD)
        return id in today.present and (
            board == self._stores.name or when <= self.claims.get(id, 0)
        )

    def tags(self) -> list[NameTag]:
        return [NameTag(c.short_name, c.picture, c.id) for c in self.today.present.values()]

    def called(self) -> tuple[str, ...]:
        return self.today.queue.seat(self._stores.name).children

    def half_played(self, game: object) -> Any:
        """Return the driver's half-played game, as it was saved, if it is one of `game`."""
        data = self.home.games.get(self.driver or "") if self.home else None
        sitting = data.get("sitting") if isinstance(data, dict) else None
        return data if isinstance(sitting, dict) and sitting.get("game") == game else None

    def give(self, event: events.Given) -> None:
        self._stores.hear(event)
        self._listen(event)

    def note(self, child: str, values: dict[str, Any]) -> None:
        self.give(events.Noted(((child, self.record(child).noting(values)),)))

    def seat(self, children: tuple[str, ...], *, is_a_turn: bool) -> None:
        """Note that these children are at this board, so that any other lets them go."""
        claims = tuple(
            (id, self.record(id).noting({AT_BOARD: self._stores.name})) for id in children
        )
        self.claims |= {id: claim.notes[AT_BOARD].decided for id, claim in claims}
        self.give(events.Seated(children, is_a_turn, claims))

    def place(self, child: str, game: GameId) -> None:
        self.give(events.Noted(((child, self.record(child).placing(game)),)))
        self.give(events.HalfPlayed((child,), None))

    def drive(self, child: str | None) -> None:
        self.driver = child
        if child:
            self.give(events.DriverChosen(child))

    def add(self, picture: int | None) -> str:
        """Add a child at home, who becomes the driver."""
        self.give(events.Added(child := uuid.uuid4().hex[:12], picture))
        self.drive(child)
        return child
