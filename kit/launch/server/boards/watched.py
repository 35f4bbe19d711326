"""One open board as the room sees it: who is at it, when it was last touched, and each new try."""

from collections import deque
from time import monotonic
from typing import Any

from kit.board.board import Board
from kit.board.recording import Recording
from kit.classroom.at_board import ClassAtBoard
from kit.classroom.recent_tries import Try
from kit.progress.evidence import Child
from kit.table.options import Options
from kit.table.picker import Picker
from kit.table.sitting import Attempt

MOST_STEPS = 24
#: A table as it saves itself, with its options. It has no name and no picture in it.
Step = tuple[dict[str, Any], Options]


class Watched:
    def __init__(self, board: Board, classroom: ClassAtBoard, tablet: int | None) -> None:
        """`tablet` is the number of the tablet that it is on, if it is on one that has joined."""
        self.board, self.classroom, self.tablet = board, classroom, tablet
        self.touched_at = monotonic()
        self._recording: Recording | None = None
        self._tries = 0  # of that recording's, how many have been passed on
        self._steps: deque[tuple[str, Step]] = deque(maxlen=MOST_STEPS)  # each with its position
        self._slip: tuple[object, tuple[Step, ...]] = (None, ())  # the latest, with its steps
        self._called: list[Child] = []

    @property
    def name(self) -> str:
        return self.classroom.name

    def playing(self) -> list[Child]:
        recorder = self.board.navigator.recorder
        recording = None if recorder.is_at_home else recorder.recording
        return [child for child in recording.children if child] if recording else []

    def called(self) -> list[Child]:
        screen, listed = self.board.navigator.screen, self.board.navigator.recorder.listed
        return [listed[n] for n in screen.activity.up_next] if isinstance(screen, Picker) else []

    def new_tries(self) -> list[tuple[str, Try]]:
        """Return the tries since the last call, each with its child. Call it after every change."""
        navigator = self.board.navigator
        if (called := self.called()) != self._called:  # they have not kept the board waiting yet
            self._called, self.touched_at = called, monotonic()
        recording, table = navigator.recorder.recording, navigator.table_shown
        if not (recording and table and self.playing()):
            self._recording, self._slip = None, (None, ())
            self._steps.clear()
            return []
        attempts = recording.sitting.attempts
        if recording is not self._recording:
            self._recording, self._tries, self._slip = recording, len(attempts), (None, ())
        step, in_play = (table.save(), table.options), getattr(table, "task_table", table)
        new, self._tries, found = attempts[self._tries :], len(attempts), []
        for made in new:
            if child := recording.by_colour().get(made.colour):
                steps = self._steps_to(made, step) if made.slip else ()
                found.append((child.id, Try(table.game_id, made.slip, monotonic(), steps)))
        if new:
            self._steps.clear()
        if not self._steps or step != self._steps[-1][1]:
            self._steps.append((in_play.game.notation(in_play.state), step))
        return found

    def _steps_to(self, slip: Attempt, last: Step) -> tuple[Step, ...]:
        """A slip that is made again at once keeps its first steps, which end on the miscount."""
        if self._slip[0] != (which := (slip.position, slip.turn, slip.slip)):
            before = [step for position, step in self._steps if position == slip.position]
            if before[1:] and before[0] in self._slip[1][-1:]:  # it shows the slip before this one
                del before[0]
            self._slip = which, (*before, last)
        return self._slip[1]
