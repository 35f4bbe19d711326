"""Turns the tries at a table into each child's evidence, and hands it to the class's records."""

import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from typing import Any, Protocol

from kit.board.home.children import Home
from kit.progress import Progress
from kit.progress.evidence import Child, Evidence, Observation, RecordsError
from kit.table.picker import NameTag, Picker
from kit.table.quiz.table import QuizTable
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

    def progress(self, child: str) -> Progress: ...

    def games_finished(self, child: str, but_for: str) -> int:
        """Return how many games the child has finished, other than the sitting `but_for`."""


class Recorder:
    """Records into the class if it has children, or else into `home`, or else nothing."""

    def __init__(
        self, classroom: Classroom | None, warn: Callable[[str], None], home: Home | None = None
    ) -> None:
        self.home = home
        self.recording: Recording | None = None
        #: The child whose map a class's board shows, until the next game begins.
        self.in_class_driver: Child | None = None
        self._class = classroom
        self._warn = warn
        self._has_class = False
        self._children: Sequence[Child] = ()

    @property
    def is_at_home(self) -> bool:
        return self.home is not None and not self._has_class

    @property
    def has_children(self) -> bool:
        """Whether a child can say who they are."""
        return self._has_class or self.is_at_home

    @property
    def driver(self) -> Child | None:
        if not (self.home and self.is_at_home):
            return self.in_class_driver if self._has_class else None
        return next((child for child in self.home.call()[0] if child.id == self.home.driver), None)

    @property
    def are_two_at_home(self) -> bool:
        return self.is_at_home and self.recording is not None and len(self.recording.before) == 2

    @property
    def _classroom(self) -> Classroom | None:
        return self.home if self.is_at_home else self._class

    def look_for_class(self) -> None:
        """Note whether there is a class. A fault is told only when a game needs the class."""
        with suppress(RecordsError):
            self._has_class = bool(self._class and self._class.call()[0])

    def make_driver(self, child: Child) -> None:
        if self.home and self.is_at_home:
            self.home.driver = child.id if child.id in self.home.profiles else self.home.driver
        else:
            self.in_class_driver = child

    def choose_driver(self, picked: int | None) -> None:
        self.in_class_driver = None if picked is None else self._children[picked]

    def picker(self, needed: int, child: str | None, *, at_home: bool) -> Picker | None:
        """Return the screen on which `needed` children pick themselves, if any child is known.

        `child`, or else the driver, has been picked already. With `at_home` off, only a class
        counts.
        """
        up_next: Sequence[int] = ()
        self._children = ()
        with self._reporting_errors():
            if self._class:
                self._children, up_next = self._class.call()
            self._has_class = bool(self._children)
        if self.home and self.is_at_home and at_home:
            if not self.home.profiles:
                self.home.add()
            self._children, _ = self.home.call()
        if not self._children:
            return None
        picker = Picker([NameTag(c.short_name, c.picture) for c in self._children], needed, up_next)
        known = child or (self.driver.id if self.driver else None)
        picked = picker.activity.picked
        picked += [n for n, each in enumerate(self._children) if each.id == known]
        if self.is_at_home and len(self._children) == 1:  # who picks a side, against an adult
            picked[:0] = [None] * (needed - len(picked))
        return picker

    def start(self, table: Table[Any], picked: Sequence[int | None], sitting: str = "") -> None:
        """Record `table` for the children who were picked. None is a guest."""
        children = tuple(None if index is None else self._children[index] for index in picked)
        self.in_class_driver = None
        self.recording = recording = Recording(table, children)
        for child in filter(None, children):
            progress, finished = self.history(child, but_for=sitting)
            recording.before[child.id], recording.finished_before[child.id] = progress, finished

    def history(self, child: Child, but_for: str = "") -> tuple[Progress, int]:
        """Return a child's progress and finished games, without the sitting `but_for`."""
        with self._reporting_errors():
            if classroom := self._classroom:
                progress = classroom.progress(child.id)
                for sitting in progress.evidence:
                    if sitting.sitting == but_for:
                        progress = progress.with_sitting(replace(sitting, observations=()))
                return progress, classroom.games_finished(child.id, but_for)
        return Progress(), 0

    def keep_half_played(self, saved: dict[str, Any]) -> None:
        """At home, keep an unfinished game for each of its children, and count a finished one."""
        recording = self.recording
        if not (self.home and self.is_at_home and recording and recording.kind == "play"):
            return
        for id in recording.before.keys() & self.home.profiles.keys():
            if recording.is_over:
                self.home.count_finished(id, recording.id)
            elif recording.sitting.entries:
                self.home.games[id] = saved
        if recording.is_over:
            self.forget_half_played()

    def forget_half_played(self) -> None:
        if self.home and self.recording:
            games, sitting = self.home.games, self.recording.id
            self.home.games = {id: game for id, game in games.items() if sitting not in str(game)}

    def store(self) -> None:
        """Store what is new. It is called after every tap, so a game cut short is not lost."""
        recording = self.recording
        if self._classroom and recording and not recording.has_failed:
            recording.has_failed = True  # unless it gets through, so that the adult is told once
            with self._reporting_errors():
                recording.store(self._classroom)
                recording.has_failed = False

    def finish(self) -> None:
        """Stop, and send the children to the back of the queue if they have played at all."""
        ended, self.recording = self.recording, None
        if self._classroom and ended and (ended.sitting.entries or ended.sitting.attempts):
            if self.home and self.is_at_home and ended.is_a_finished_game:
                for id in ended.before:
                    self.home.count_finished(id, ended.id)
            played = tuple(child.id for child in ended.children if child)
            with self._reporting_errors():
                ended.store(self._classroom)  # whatever a failure has held back
                self._classroom.finish(ended.id, played, ended.winner)

    def stop(self) -> None:
        self.recording = None

    def save(self) -> dict[str, Any] | None:
        """Return who is playing, for the tab's saved game."""
        if not (recording := self.recording):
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
        self.start(table, picked, sitting)
        assert self._classroom and self.recording
        with self._reporting_errors():
            self.recording.carry_on(sitting, self._classroom)
        return True

    def report(self, error: RecordsError) -> None:
        """Treat `error` as a failed save, for a classroom that writes after `save` has returned."""
        with self._reporting_errors():
            raise error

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
        self.game, self.kind = self._what = table.game_id, table.recorded_as
        #: By id, each child's progress and number of finished games before this sitting.
        self.before: dict[str, Progress] = {}
        self.finished_before: dict[str, int] = {}
        self._began = datetime.now().astimezone()
        self._colours: dict[str, Child | None] = {}
        self._stored: dict[str, tuple[Observation, ...]] = {}
        self._earlier: dict[str, tuple[Observation, ...]] = {}  # stored before a reload
        self._known_tries = 0

    @property
    def is_over(self) -> bool:
        table = self._table
        is_over = table.is_over if isinstance(table, QuizTable) else table.state.over
        return is_over and self.sitting is table.sitting

    @property
    def is_a_finished_game(self) -> bool:
        return self.kind == "play" and self.is_over

    def evidence_of(self, colour: str, child: Child) -> Evidence:
        new = observations(self.sitting.first_tries()[self._known_tries :], colour)
        seen = self._earlier.get(child.id, ()) + new
        return Evidence(self.id, child.id, *self._what, self._began, seen)

    def carry_on(self, sitting: str, classroom: Classroom) -> None:
        """Add to what is stored of `sitting`. A page can never take any of it away."""
        self._known_tries = len(self.sitting.first_tries())
        if isinstance(classroom, Home):  # where a sitting is known before it has any tries
            self.id = sitting[:32]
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
            evidence = self.evidence_of(colour, child)
            if (seen := evidence.observations) and seen != self._stored.get(child.id):
                classroom.save(evidence)
                self._stored[child.id] = seen


def observations(tries: Sequence[Attempt], colour: str) -> tuple[Observation, ...]:
    """Return what the records keep of the tries by whoever plays `colour`."""
    return tuple(
        Observation(made.skill, "guided" if made.help == "together" else made.help, made.slip)
        for made in tries
        if made.colour == colour
    )
