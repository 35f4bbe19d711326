"""Turns the tries at a table into each child's evidence, and hands it to the class's records."""

import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Protocol

from kit.progress.evidence import Child, Evidence, Observation, RecordsError
from kit.scene.picker import add_name_tag
from kit.scene.scene import Scene
from kit.table.picker import NameTag, Picker
from kit.table.screen import Screen
from kit.table.sitting import Attempt
from kit.table.table import Table
from kit.words import say


class Classroom(Protocol):
    """What a board needs of a class. Each method may raise `RecordsError`."""

    def call(self) -> tuple[Sequence[Child], Sequence[int]]:
        """Return the children, and the indexes of those whose turn it is."""

    def finish(self, sitting: str, played: tuple[str, ...], winner: str | None) -> None:
        """Move the queue on, after a game between the children with these ids."""

    def save(self, evidence: Evidence) -> None:
        """Store `evidence`, in place of any earlier for that child and sitting."""

    def evidence(self, child: str) -> Sequence[Evidence]: ...


class Recorder:
    """With no class, or no children in it, it asks for no names and records nothing."""

    def __init__(self, classroom: Classroom | None, warn: Callable[[str], None]) -> None:
        self._classroom = classroom
        self._warn = warn
        self._children: Sequence[Child] = ()
        self._recording: Recording | None = None

    def picker(self, needed: int) -> Picker | None:
        """Return the screen on which `needed` children pick themselves, if there is a class."""
        up_next: Sequence[int] = ()
        self._children = ()
        with self._reporting_errors():
            if self._classroom:
                self._children, up_next = self._classroom.call()
        tags = [NameTag(child.short_name, child.picture) for child in self._children]
        return Picker(tags, needed, up_next) if tags else None

    def start(self, table: Table[Any], picked: Sequence[int | None]) -> None:
        """Record `table` for the children who were picked. None is a guest."""
        children = tuple(None if index is None else self._children[index] for index in picked)
        self._recording = Recording(table, children)

    def store(self) -> None:
        """Store what is new. It is called after every tap, so a game cut short is not lost."""
        recording = self._recording
        if self._classroom and recording and not recording.has_failed:
            recording.has_failed = True  # unless it gets through, so that the adult is told once
            with self._reporting_errors():
                recording.store(self._classroom)
                recording.has_failed = False

    def finish(self) -> None:
        """Stop, and send the children to the back of the queue if they have played at all."""
        ended, self._recording = self._recording, None
        if self._classroom and ended and (ended.sitting.entries or ended.sitting.attempts):
            played = tuple(child.id for child in ended.children if child)
            with self._reporting_errors():
                ended.store(self._classroom)  # whatever a failure has held back
                self._classroom.finish(ended.id, played, ended.winner)

    def stop(self) -> None:
        self._recording = None

    def save(self) -> dict[str, Any] | None:
        """Return who is playing, for the tab's saved game."""
        if not (recording := self._recording):
            return None
        ids = [child and child.id for child in recording.children]
        return {"sitting": recording.id, "children": ids}

    def restore(self, table: Table[Any], saved: Any) -> bool:
        """Go on recording the children whom `save` named. Return False if any is unknown."""
        indexes = {None: None} | {child.id: n for n, child in enumerate(self._children)}
        try:
            picked, sitting = [indexes[id] for id in saved["children"]], str(saved["sitting"])
        except (KeyError, TypeError):
            return False
        if len(picked) not in (1, 2):
            return False
        self.start(table, picked)
        assert self._classroom and self._recording
        with self._reporting_errors():
            self._recording.carry_on(sitting, self._classroom)
        return True

    def report(self, error: RecordsError) -> None:
        """Treat `error` as a failed save, for a classroom that writes after `save` has returned."""
        with self._reporting_errors():
            raise error

    def choose_drivers(self, screen: Screen) -> None:
        """Give the table the portrait of each child who is being recorded at it."""
        if self._recording and isinstance(screen, Table):
            children = self._recording.by_colour().items()
            screen.pictures = {colour: child.picture for colour, child in children if child}

    def add_names(self, scene: Scene) -> None:
        if not (recording := self._recording):
            return
        for place, child in (recording.by_colour() | {"lottery": recording.at_lottery()}).items():
            if child and place in scene.name_boxes:
                tag = NameTag(child.short_name, child.picture)
                add_name_tag(scene, f"name {place}", tag, scene.name_boxes[place])

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except RecordsError as error:
            self._warn(say("problem.records", error=error))


class Recording:
    """The children at one game or one quiz, and what is stored of each. A guest is None."""

    def __init__(self, table: Table[Any], children: tuple[Child | None, ...]) -> None:
        assert table.recorded_as
        self.children = children
        self.sitting = table.sitting
        self.id = uuid.uuid4().hex
        self.winner: str | None = None  # a child's id
        self.has_failed = False
        self._table = table
        self._what = table.game_id, table.recorded_as
        self._began = datetime.now().astimezone()
        self._colours: dict[str, Child | None] = {}
        self._stored: dict[str, tuple[Observation, ...]] = {}
        self._earlier: dict[str, tuple[Observation, ...]] = {}  # stored before a reload
        self._known_tries = 0

    def carry_on(self, sitting: str, classroom: Classroom) -> None:
        """Add to what is stored of `sitting`. A page can never take any of it away."""
        self._known_tries = len(self.sitting.first_tries())
        for child in filter(None, self.children):
            for stored in classroom.evidence(child.id):
                if (stored.sitting, stored.game, stored.kind) == (sitting, *self._what):
                    self.id, self._began = sitting, stored.when
                    self._earlier[child.id] = self._stored[child.id] = stored.observations

    def by_colour(self) -> dict[str, Child]:
        """Return who plays each colour: nobody, until the lottery has given them out."""
        if not self._colours:  # the last child is the one who picks a side
            self._colours = dict(zip(self._table.colours(), reversed(self.children), strict=False))
        return {colour: child for colour, child in self._colours.items() if child}

    def at_lottery(self) -> Child | None:
        index = self._table.child_at_lottery()
        return None if index is None else self.children[index]

    def store(self, classroom: Classroom) -> None:
        if self.sitting is self._table.sitting:  # and the table has not started again
            winner = self.by_colour().get(self._table.state.winner or "")
            self.winner = winner.id if winner else None
        for colour, child in self.by_colour().items():
            new = observations(self.sitting.first_tries()[self._known_tries :], colour)
            seen = self._earlier.get(child.id, ()) + new
            if seen and seen != self._stored.get(child.id):
                classroom.save(Evidence(self.id, child.id, *self._what, self._began, seen))
                self._stored[child.id] = seen


def observations(tries: Sequence[Attempt], colour: str) -> tuple[Observation, ...]:
    """Return what the records keep of the tries by whoever plays `colour`."""
    return tuple(
        Observation(made.skill, "guided" if made.help == "together" else made.help, made.slip)
        for made in tries
        if made.colour == colour
    )
