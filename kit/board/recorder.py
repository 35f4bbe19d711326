"""Knows who is at the board, and hands their tries to the class's records or to the device."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from kit.board.classroom import Children, Classroom
from kit.board.home.children import Home
from kit.board.recording import Recording
from kit.progress import Progress
from kit.progress.evidence import Child, RecordsError
from kit.rules.base import GameId
from kit.table.picker import NameTag, Picker
from kit.table.table import Table
from kit.words import say


class Recorder:
    """Records into the class if it has children, or else into `home`, or else nothing."""

    def __init__(
        self, classroom: Classroom | None, warn: Callable[[str], None], home: Home | None = None
    ) -> None:
        self.home = home
        self.recording: Recording | None = None
        #: The child whose map a class's board shows, until the next game begins.
        self.in_class_driver: Child | None = None
        self.classroom = classroom
        self._warn = warn
        self.has_class = self._lists_class = False
        #: The children of the latest picker, in its order.
        self.listed: Sequence[Child] = ()

    @property
    def is_at_home(self) -> bool:
        return self.home is not None and not self.has_class

    @property
    def has_children(self) -> bool:
        """Whether a child can say who they are."""
        return self.has_class or self.is_at_home

    @property
    def driver(self) -> Child | None:
        if not (self.home and self.is_at_home):
            return self.in_class_driver if self.has_class else None
        return next((child for child in self.home.children() if child.id == self.home.driver), None)

    @property
    def are_two_at_home(self) -> bool:
        return self.is_at_home and self.recording is not None and len(self.recording.before) == 2

    @property
    def _children(self) -> Children | None:
        return self.home if self.is_at_home else self.classroom

    def look_for_class(self) -> tuple[Child, ...]:
        """Return the class's children. A fault is told only when a game needs the class."""
        with suppress(RecordsError):
            children = tuple(self.classroom.children() if self.classroom else ())
            self.has_class = bool(children)
            return children
        return tuple(self.listed)

    def in_sight(self, *, at_picker: bool) -> list[Child]:
        """Return the class's children whose name or picture the board may be showing."""
        playing = self.recording.children if self.recording else ()
        shown = (*(self.listed if at_picker else playing), self.in_class_driver)
        return [child for child in shown if child and self._lists_class]

    def forget_class(self) -> None:
        """Show and record none of the children until they are asked for again."""
        self.recording, self.in_class_driver, self.listed = None, None, ()

    def picked(self, picker: Picker) -> list[Child | None]:
        return [None if index is None else self.listed[index] for index in picker.activity.picked]

    def game_chosen_for(self, child: Child) -> GameId | None:
        return self._children.work(child.id).get("game") if self._children else None

    def help_chosen_for(self, child: Child) -> str:
        return str(self._children.work(child.id).get("help", "auto")) if self._children else "auto"

    def make_driver(self, child: Child) -> None:
        if self.home and self.is_at_home:
            self.home.driver = child.id if child.id in self.home.profiles else self.home.driver
        else:
            self.in_class_driver = child

    def choose_driver(self, picked: int | None) -> None:
        self.in_class_driver = None if picked is None else self.listed[picked]

    def picker(self, needed: int, child: str | None, *, at_home: bool) -> Picker | None:
        """Return the screen on which `needed` children pick themselves, if any child is known.

        `child`, or else the driver, has been picked already. With `at_home` off, only a class
        counts.
        """
        self.listed = ()
        with self.reporting_errors():
            if self.classroom:
                self.listed = self.classroom.children()
            self.has_class = bool(self.listed)
        self._lists_class = bool(self.listed)
        if self.home and self.is_at_home and at_home:
            if not self.home.profiles:
                self.home.add()
            self.listed = self.home.children()
        if not self.listed:
            return None
        picker = Picker([NameTag(c.short_name, c.picture) for c in self.listed], needed)
        known = child or (self.driver.id if self.driver else None)
        picked = picker.activity.picked
        picked += [n for n, each in enumerate(self.listed) if each.id == known]
        if self.is_at_home and len(self.listed) == 1:  # who picks a side, against an adult
            picked[:0] = [None] * (needed - len(picked))
        return picker

    def start(self, table: Table[Any], picked: Sequence[int | None], sitting: str = "") -> None:
        """Record `table` for the children who were picked. None is a guest."""
        children = tuple(None if index is None else self.listed[index] for index in picked)
        self.in_class_driver = None
        self.recording = recording = Recording(table, children)
        for child in filter(None, children):
            progress, finished = self.history(child, but_for=sitting)
            recording.before[child.id], recording.finished_before[child.id] = progress, finished
        if self.classroom and self._lists_class and recording.is_a_turn:
            with self.reporting_errors():
                self.classroom.sit(tuple(recording.before))

    def history(self, child: Child, but_for: str = "") -> tuple[Progress, int]:
        """Return a child's progress and finished games, without the sitting `but_for`."""
        with self.reporting_errors():
            if classroom := self._children:
                progress = classroom.progress(child.id)
                for sitting in progress.evidence:
                    if sitting.sitting == but_for:
                        progress = progress.with_sitting(replace(sitting, observations=()))
                return progress, classroom.games_finished(child.id, progress, but_for)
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
        if self._children and recording and not recording.has_failed:
            recording.has_failed = True  # unless it gets through, so that the adult is told once
            with self.reporting_errors():
                recording.store(self._children)
                recording.has_failed = False

    def finish(self) -> None:
        """Stop, and send the children to the back of the queue if they have played at all."""
        ended, self.recording = self.recording, None
        if self._children and ended and (ended.sitting.entries or ended.sitting.attempts):
            if self.home and self.is_at_home and ended.is_a_finished_game:
                for id in ended.before:
                    self.home.count_finished(id, ended.id)
            with self.reporting_errors():
                ended.store(self._children)  # whatever a failure has held back
                if self.classroom and self._lists_class and ended.is_a_turn:
                    self.classroom.finish(ended.winner)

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
        indexes = {None: None} | {child.id: n for n, child in enumerate(self.listed)}
        try:
            picked, sitting = [indexes[id] for id in saved["children"]], str(saved["sitting"])
        except (KeyError, TypeError):
            return False
        if len(picked) not in (1, 2):
            return False
        self.start(table, picked, sitting)
        assert self._children and self.recording
        with self.reporting_errors():
            self.recording.carry_on(sitting, self._children)
        return True

    def report(self, error: RecordsError) -> None:
        """Treat `error` as a failed save, for a classroom that writes after `save` has returned."""
        with self.reporting_errors():
            raise error

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except RecordsError as error:
            self._warn(say("problem.records", error=error))
