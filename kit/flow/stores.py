"""Chooses the store that one board's children are in, and keeps its flow's events there."""

import time
import uuid
from dataclasses import dataclass, field
from functools import partial

from kit.classroom.device import Device
from kit.classroom.queue import Queue, Seat
from kit.classroom.store import ClassStore, Store
from kit.classroom.today import Today
from kit.flow import events
from kit.progress import ChildRecord

#: While children play, their board tells the queue so this often.
STILL_PLAYING_SECONDS = 60


@dataclass
class Stores:
    """The children are the class's if there is one, or else the device's, or else guests."""

    school: ClassStore | None = None
    device: Device | None = None
    #: The board's name. One that comes back under it has its seat and its children.
    name: str = field(default_factory=lambda: uuid.uuid4().hex[:8])
    #: Nobody is likely to be looking at it, so it calls nobody until a child has come to it.
    is_spare: bool = False

    def __post_init__(self) -> None:
        self.home: Device | None = None  # the device, while the children are its own
        self._store: Store = Device()  # with nobody in it
        self._had_class = self._is_used = False
        self._seated: tuple[str, ...] = ()
        self._told_at = 0.0  # that they are playing
        self._call: tuple[object, Seat] = None, Seat()  # the latest, and the seat that it left

    @property
    def today(self) -> Today:
        return self._store.today()

    @property
    def problem(self) -> str:
        """Why the class is not being recorded, or nothing."""
        school = self.school
        return ((self._had_class and school.gone) or school.problem) if school else ""

    def record(self, child: str) -> ChildRecord:
        return self._store.record(child)

    def choose(self, *, in_mid_game: bool) -> None:
        """Turn to a class that has been loaded, unless that would take a game from the device."""
        if not (self.home and in_mid_game):
            school = self.school if self.school and self.school.today().children else None
            self.home = None if school else self.device
            self._store = school or self.device or Device()
            self._had_class |= school is not None

    def hear(self, event: events.Given) -> None:
        """Keep what `event` says in the store."""
        home, now = self.home, time.time()
        queue = partial(self._queue, event, now)
        match event:
            case events.Noted(changes) if changes:
                self._store.update(changes)
            case events.Tried(child, _, first) if first:
                is_news = abs(now - self._told_at) > STILL_PLAYING_SECONDS
                self._told_at = now if is_news else self._told_at
                self._store.update([(child, ChildRecord((first,)))], queue if is_news else None)
            case events.Seated(children, _, claims):
                self._seated, self._told_at, self._call = children, 0, (None, Seat())
                self._is_used |= bool(children)
                self._store.update(claims, queue)
            case events.Calling() if not self._has_given_way(event):
                self._store.update((), queue)
                self._call = (event, self.today.rules), self.today.queue.seat(self.name)
            case events.Played() | events.Released():
                self._call = None, Seat()
                self._store.update((), queue)
            case events.Added(child, picture) if home:
                home.add(child, picture)
            case events.DriverChosen(child) if home:
                home.driver = child
            case events.HalfPlayed(children, game) if home:
                games = home.games | dict.fromkeys(children, game)
                home.games = {child: each for child, each in games.items() if each}

    def _has_given_way(self, event: events.Calling) -> bool:
        """Return whether a picker that nobody has touched has lost its seat to another tab.

        The site's tabs share one name. If both went on calling, each would undo the other's picks.
        """
        today, (call, left) = self.today, self._call
        seat = today.queue.seat(self.name)
        is_taken = seat.is_playing > left.is_playing or not {*seat.children} <= {*left.children}
        return is_taken and call == (event, today.rules)

    def _queue(self, event: events.Given, now: float, today: Today) -> Queue:
        queue, name = today.queue, self.name
        everyone = tuple(dict.fromkeys((*queue.seat(name).children, *self._seated)))
        match event:
            case events.Calling(needed, picked) if picked or self._is_used or not self.is_spare:
                return queue.call(name, today.rules, needed, picked, now)
            case events.Seated(children, is_a_turn) if children:
                return queue.sit(name, children if is_a_turn else everyone, now)
            case events.Tried():  # to the back already, since a tablet may be put away in mid-game
                return queue.sit(name, everyone, now).to_back(self._seated)
            case events.Played(winner):
                return queue.finish(name, winner, today.most_wins, now)
            case events.Released(to_back=True):
                return queue.end_turn(name)
        return queue.leave(name)
