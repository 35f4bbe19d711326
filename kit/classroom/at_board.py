"""The class as one board knows it: the children, whose turn it is, and where tries are stored."""

import time
import uuid
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Protocol

from kit.classroom.home import FILE_NAME, default_home
from kit.classroom.queue import Queue
from kit.classroom.today import Today
from kit.progress import Progress
from kit.progress.evidence import Child, Evidence, RecordsError
from kit.words import say

#: While children play, their board tells the queue so this often.
STILL_PLAYING_SECONDS = 60


class Source(Protocol):
    """The part of `Records` that a board uses."""

    def today(self) -> Today: ...

    def change_queue(self, change: Callable[[Today], Queue]) -> Queue: ...

    def save(self, evidence: Evidence) -> None: ...

    def progress(self, child: str) -> Progress: ...

    def sitting(self, child: str, sitting: str) -> Evidence | None: ...


class ClassAtBoard:
    """`kit.board.classroom.Classroom` describes the methods."""

    def __init__(self, name: str = "", now: Callable[[], float] = time.time) -> None:
        """`name` is the board's in the queue. A board that comes back under it has its seat."""
        self.name = name or uuid.uuid4().hex
        self._now = now
        self._today = Today()  # as `children` last read it
        self._seated: tuple[str, ...] = ()
        self._told_at: float | None = None  # that they are playing

    @cached_property
    def _records(self) -> Source:
        from kit.classroom.records import Records  # slow, and of no use to a board with no class

        return Records()

    def children(self) -> Sequence[Child]:
        if self._has_file():
            self._today = self._records.today()
        elif self._today.children:
            raise RecordsError(say("records.gone", path=default_home() / FILE_NAME))
        return self._today.present or self._today.children

    def is_here(self, child: str) -> bool:
        listed = self._today.present or self._today.children
        return self._has_file() and any(child == each.id for each in listed)

    @property
    def has_lesson(self) -> bool:
        return self._today.has_lesson

    def work(self, child: str) -> dict[str, Any]:
        return self._today.work(child)

    def plays_computer(self, child: str) -> bool:
        return len(self._today.rules.group_of(child)) == 1

    def call(self, needed: int, picked: tuple[str, ...]) -> tuple[str, ...]:
        now, self._seated = self._now(), ()
        queue = self._records.change_queue(
            lambda today: today.queue.call(self.name, today.rules, needed, picked, now)
        )
        return queue.seat(self.name).children

    def sit(self, children: tuple[str, ...]) -> None:
        self._seated, self._told_at = children, None
        self._records.change_queue(lambda today: today.queue.sit(self.name, children, self._now()))

    def finish(self, winner: str | None) -> None:
        def finish(today: Today) -> Queue:
            return today.queue.finish(self.name, winner, today.rules.most_wins, self._now())

        self._records.change_queue(finish)

    def leave(self) -> None:
        self._seated = ()
        self._records.change_queue(lambda today: today.queue.leave(self.name))

    def end_turn(self) -> None:
        """Send this board's children to the back of the queue, so that it calls others."""
        self._seated = ()
        self._records.change_queue(lambda today: today.queue.end_turn(self.name))

    def save(self, evidence: Evidence) -> None:
        self._records.save(evidence)
        now, seated = self._now(), self._seated
        if seated and (self._told_at is None or now - self._told_at > STILL_PLAYING_SECONDS):
            # To the back already, since a tablet may be put away before the game is over.
            self._told_at = now
            self._records.change_queue(
                lambda today: today.queue.sit(self.name, seated, now).to_back(seated)
            )

    def sitting(self, child: str, sitting: str) -> Evidence | None:
        return self._records.sitting(child, sitting)

    def progress(self, child: str) -> Progress:
        return self._records.progress(child)

    def games_finished(self, child: str, progress: Progress, but_for: str) -> int:
        """Count each game with a try in it: the records do not say which were finished."""
        return sum(seen.kind == "play" and seen.sitting != but_for for seen in progress.evidence)

    def _has_file(self) -> bool:
        return (default_home() / FILE_NAME).exists()
