"""One open board as the teacher sees it: who is at it, when it was touched, and each new try."""

from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Any

from kit.board.board import Board, Message
from kit.classroom.recent_tries import RecentTry
from kit.flow import events
from kit.flow.stores import Stores
from kit.progress.evidence import Child
from kit.scene import pictures
from kit.table.options import Options
from kit.table.sitting import Attempt
from kit.table.table import Table
from kit.words import say, use_language

MOST_STEPS = 24
#: A table as it saves itself, with its options. It has no name and no picture in it.
Step = tuple[dict[str, Any], Options]


class OpenBoard:
    """Makes the board, and listens to its flow."""

    def __init__(self, send: Callable[[Message], None], stores: Stores, **settings: Any) -> None:
        self.stores, self.touched_at = stores, monotonic()
        self.tablet: int | None = None  # its number, if it is on one that has joined
        self.device = ""  # that it is on, where the host can tell
        self.on_change: Callable[[OpenBoard], None] = lambda board: None
        self._send = send
        self._playing: tuple[str, ...] = ()
        self._called: list[Child] = []
        self._is_calling = False
        self._tries: list[events.Tried] = []  # since `new_tries`
        self._steps: deque[tuple[str, Step]] = deque(maxlen=MOST_STEPS)  # each with its position
        self._slip: tuple[object, tuple[Step, ...]] = (None, ())  # the latest, with its steps
        self.board = Board(
            send,
            stores=stores,
            listen=self._hear,
            on_change=lambda: self.on_change(self),
            **settings,
        )

    @property
    def name(self) -> str:
        return self.stores.name

    def playing(self) -> list[Child]:
        return self._in_class(self._playing)

    def called(self) -> list[Child]:
        return self._in_class(self.stores.today.queue.seat(self.name).children * self._is_calling)

    def pause(self, is_paused: bool) -> None:
        """Cover the board, or uncover it."""
        self.touched_at = monotonic()
        self.board.pause(is_paused)
        with use_language(self.board.language):
            cover = {"words": say("serve.eyes_on_me"), "picture": pictures.eyes("")}
        self._send({"type": "pause", "cover": cover if is_paused else None})

    def new_tries(self) -> list[tuple[str, RecentTry]]:
        """Return the tries since the last call, each with its child. Call it after every change."""
        if (called := self.called()) != self._called:  # they have not kept the board waiting yet
            self._called, self.touched_at = called, monotonic()
        new, self._tries, table = self._tries, [], self.board.screen
        if not (isinstance(table, Table) and self.playing()):
            return []
        step, found = (table.save(), table.options), []
        for child, made, *_ in new:
            steps = self._steps_to(made, step) if made.slip else ()
            found.append((child, RecentTry(table.game_id, made.slip, monotonic(), steps)))
        if new:
            self._steps.clear()
        if not self._steps or step != self._steps[-1][1]:
            in_play = getattr(table, "task_table", table)
            self._steps.append((in_play.game.notation(in_play.state), step))
        return found

    def _hear(self, event: events.Given) -> None:
        if isinstance(event, events.Tried) and event.counts:
            self._tries.append(event)
        elif isinstance(event, events.Seated | events.Calling | events.Released):
            self._playing = event.children if isinstance(event, events.Seated) else ()
            self._is_calling, self._slip = isinstance(event, events.Calling), (None, ())
            self._steps.clear()

    def _in_class(self, ids: tuple[str, ...]) -> list[Child]:
        present = {} if self.stores.home else self.stores.today.present
        return [present[id] for id in ids if id in present]

    def _steps_to(self, slip: Attempt, last: Step) -> tuple[Step, ...]:
        """A slip that is made again at once keeps its first steps, which end on the miscount."""
        if self._slip[0] != (which := (slip.position, slip.turn, slip.slip)):
            before = [step for position, step in self._steps if position == slip.position]
            if before[1:] and before[0] in self._slip[1][-1:]:  # it shows the slip before this one
                del before[0]
            self._slip = which, (*before, last)
        return self._slip[1]
