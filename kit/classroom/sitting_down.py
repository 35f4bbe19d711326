"""Who sits at one board, whose turn is next, and the keeping of what they do there."""

import uuid
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from kit.classroom.home import FILE_NAME, default_home
from kit.classroom.observing import observations
from kit.classroom.queue import Queue
from kit.progress.evidence import Child, Evidence, GameId, Observation
from kit.table.picker import NameTag, Picker, Picking
from kit.table.quiz.table import QuizTable
from kit.table.race.opening import Lottery
from kit.table.table import Table

if TYPE_CHECKING:
    from kit.classroom.records import Records

#: A child who sat down at another board within this time may still be playing there.
LONG_GAME = timedelta(minutes=15)


class Seats:
    """The children at one game or one check. A guest's seat is None."""

    def __init__(self, table: Table[Any], children: tuple[Child | None, ...]) -> None:
        self.table = table
        self.children = children
        self.sitting = table.sitting
        self.id = uuid.uuid4().hex
        self._began = datetime.now().astimezone()
        self._colours: dict[str, Child | None] = {}
        self._saved: dict[str, tuple[Observation, ...]] = {}
        self._earlier: dict[str, tuple[Observation, ...]] = {}  # stored before a reload
        self._known_tries = 0

    def kept(self) -> dict[str, Any]:
        return {"sitting": self.id, "children": [child and child.id for child in self.children]}

    def carry_on(self, sitting: str, records: "Records") -> None:
        """Add to what is stored of `sitting`. A page can never take any of it away."""
        self._known_tries = len(self.sitting.first_tries())
        for child in filter(None, self.children):
            for stored in records.evidence(child.id):
                if (stored.sitting, stored.game, stored.kind) == (sitting, *self._what):
                    self.id, self._began = sitting, stored.when
                    self._earlier[child.id] = self._saved[child.id] = stored.observations

    @property
    def _what(self) -> tuple[GameId, Literal["check", "play"]]:
        return self.table.game_id, "check" if self.table.is_a_quiz else "play"

    def by_colour(self) -> dict[str, Child]:
        """Empty until the lottery has given out the colours."""
        table = self.table
        if isinstance(table, QuizTable):
            self._colours = {table.task_table.sitting.start.state.turn: self.children[0]}
        elif not self._colours and not isinstance(table.activity, Lottery):
            # The computer's seat is opposite whoever picked a square, whether or not it plays.
            opposite = table.computer.colour
            (picked,) = set(table.computer.colours) - {opposite}
            self._colours = dict(zip((picked, opposite), reversed(self.children), strict=False))
        return {colour: child for colour, child in self._colours.items() if child}

    def at_the_lottery(self) -> Child | None:
        """The first child mixes, and the second picks."""
        lottery = self.table.activity
        return self.children[-lottery.mixed] if isinstance(lottery, Lottery) else None

    def save(self, records: "Records") -> None:
        """Store what is new. It is called after every tap, so a game cut short is not lost."""
        for colour, child in self.by_colour().items():
            new = observations(self.table, colour, self._known_tries)
            seen = self._earlier.get(child.id, ()) + new
            if seen and seen != self._saved.get(child.id):
                records.save(Evidence(self.id, child.id, *self._what, self._began, seen))
                self._saved[child.id] = seen


class Register:
    """The class as one board knows it."""

    def __init__(self) -> None:
        self.seats: Seats | None = None
        self._children: tuple[Child, ...] = ()
        self._queue: Queue | None = None
        self._winner: str | None = None
        self._sittings: set[str] = set()  # those that were played on this board

    @cached_property
    def _records(self) -> "Records":
        from kit.classroom.records import Records  # slow, and of no use to a board with no class

        return Records()

    def picker(self, seats: int) -> Picker | None:
        """Clear the seats, and call the next children. None if there is no roster."""
        self._move_the_queue_on()
        self._children = self._roster()
        if not self._children:
            return None
        ids = [child.id for child in self._children]
        evidence = self._records.evidence()
        self._queue = (self._queue or _longest_waiting_first(ids, evidence)).with_children(ids)
        # Before its first game a board calls nobody, or every tablet would call the same pair.
        free = set(ids) - self._at_other_boards(evidence) if self._sittings else set()
        called = [ids.index(id) for id in self._queue.with_children(free).up]
        tags = [NameTag(child.short_name, child.picture) for child in self._children]
        return Picker(Picking(tags, seats, called))

    def sit_down(self, table: Table[Any], picked: list[int | None]) -> None:
        self.seats = Seats(table, tuple(None if n is None else self._children[n] for n in picked))
        self._winner = None

    def sit_again(self, table: Table[Any], kept: Any) -> bool:
        """Seat the children whom `Seats.kept` names. False if it names none of the class."""
        places = {None: None} | {child.id: n for n, child in enumerate(self._children)}
        try:
            picked, sitting = [places[id] for id in kept["children"]], str(kept["sitting"])
        except (KeyError, TypeError):
            return False
        if len(picked) not in (1, 2):
            return False
        self.sit_down(table, picked)
        assert self.seats is not None
        self.seats.carry_on(sitting, self._records)
        return True

    def note(self) -> None:
        """Keep what has happened at the table."""
        if (seats := self.seats) and seats.sitting is seats.table.sitting:
            winner = seats.by_colour().get(seats.table.state.winner or "")
            self._winner = winner.id if winner else None
            seats.save(self._records)

    def _roster(self) -> tuple[Child, ...]:
        if not (default_home() / FILE_NAME).exists():
            return ()
        return tuple(sorted(self._records.children(), key=_by_name))

    def _move_the_queue_on(self) -> None:
        seats, self.seats = self.seats, None
        if seats and self._queue and (seats.sitting.entries or seats.sitting.attempts):
            self._sittings.add(seats.id)
            played = tuple(child.id for child in seats.children if child)
            self._queue = self._queue.after(played, self._winner, self._records.most_wins())

    def _at_other_boards(self, evidence: Sequence[Evidence]) -> set[str]:
        since = datetime.now().astimezone() - LONG_GAME
        latest = {seen.child: seen for seen in sorted(evidence, key=lambda seen: seen.when)}
        elsewhere = (seen for seen in latest.values() if seen.sitting not in self._sittings)
        return {seen.child for seen in elsewhere if seen.when > since}


def _longest_waiting_first(ids: Sequence[str], evidence: Sequence[Evidence]) -> Queue:
    """So that the queue carries on from where it was, after a reload or on another day."""
    last_seen = {seen.child: seen.when.timestamp() for seen in evidence}
    return Queue(tuple(sorted(ids, key=lambda id: last_seen.get(id, 0))))


def _by_name(child: Child) -> str:
    return child.short_name.casefold()
