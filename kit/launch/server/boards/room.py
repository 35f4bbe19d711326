"""The boards that are open on a server, and what the teacher can do to them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, time

from kit.board.navigator import Navigator
from kit.classroom.recent_tries import RecentTries
from kit.classroom.today import Today
from kit.launch.server.boards.limit import HELD_SECONDS
from kit.launch.server.boards.records import SharedRecords
from kit.launch.server.boards.watched import Watched
from kit.launch.server.boards.whiteboard import Whiteboard
from kit.progress.evidence import RecordsError
from kit.rules.base import GameId

#: Telling boards of changes takes at most one part in five of the time.
REST_FOR_WORK = 4


class Room:
    def __init__(self, records: SharedRecords) -> None:
        self.records = records
        self.boards: dict[str, Watched] = {}  # by their names in the queue
        self.recent = RecentTries()
        self.whiteboard = Whiteboard()
        self.paused_at: float | None = None
        self._pausers: dict[str, Callable[[bool], None]] = {}
        self._watchers = 0
        self._behind: dict[str, None] = {}  # the boards that have yet to hear of a change, in order

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    def today(self) -> Today:
        """Return the class, or none while the records cannot be read. The boards say why."""
        with suppress(RecordsError):
            return self.records.today()
        return Today()

    def free_name(self, tablet: int | None, tab: str) -> str:
        """Return a new board's name: its tablet's, so that a bookmark comes back to its seat."""
        own = f"tablet {tablet}"
        return own if tablet is not None and own not in self.boards else f"tab {tab}"

    def add(self, watched: Watched, pause: Callable[[bool], None]) -> None:
        """`pause` tells the board's page to cover or uncover it."""
        self.boards[watched.name], self._pausers[watched.name] = watched, pause
        self.count_watcher(1)
        if self.is_paused:
            pause(True)

    def remove(self, watched: Watched) -> None:
        def let_children_go() -> None:
            if watched.name not in self.boards:  # or else it was only reloading
                watched.classroom.leave()

        if self.boards.get(watched.name) is watched:
            del self.boards[watched.name], self._pausers[watched.name]
            asyncio.get_running_loop().call_later(HELD_SECONDS, let_children_go)
            self._update_whiteboard(watched)
        self.count_watcher(-1)

    def count_watcher(self, change: int) -> None:
        """Follow the records for as long as a board or a live view is open."""
        self._watchers += change
        self.records.follow(self._follow_class if self._watchers else None)

    def note_change(self, watched: Watched) -> None:
        for child, made in watched.new_tries():
            self.recent.add(child, made)
        self._update_whiteboard(watched)

    def pause(self, is_paused: bool) -> None:
        if is_paused == self.is_paused:  # another tab was first
            return
        if began := self.paused_at:
            self.records.change_queue(lambda today: today.queue.delayed(time() - began))
        self.paused_at = time() if is_paused else None
        for name, watched in self.boards.items():
            watched.touched_at = monotonic()
            self._pausers[name](is_paused)

    def send_game(self, name: str, game: GameId) -> None:
        """Give a board's children another game, now and for the rest of the lesson."""
        if not (watched := self.boards.get(name)):
            return
        has_lesson = watched.board.navigator.has_lesson
        for child in (watched.playing() or watched.called()) if has_lesson else ():
            self._plan_game(child.id, game)
        if not (has_lesson and watched.called()):
            watched.touched_at = monotonic()
            watched.board.direct(lambda navigator: navigator.change_game(game))

    def end_turn(self, name: str) -> None:
        """Have a board call the next children, even in mid-game."""

        def end(navigator: Navigator) -> None:
            navigator.recorder.finish()
            navigator.journey.due.clear()
            self.boards[name].classroom.end_turn()
            navigator.go_to_menu()

        if name in self.boards:
            self.boards[name].board.direct(end)

    def show_board(self, name: str) -> None:
        self.whiteboard.show_board(name, lambda: self.boards.get(name))

    def show_replay(self, child: str) -> None:
        now = monotonic()
        if made := self.recent.repeated(child, now) or self.recent.latest_slip(child, now):
            self.whiteboard.show_replay(child, made.steps)

    def _plan_game(self, child: str, game: GameId) -> None:
        self.records.change_plan(lambda today: today.plan.with_work(child, game))

    def _update_whiteboard(self, watched: Watched) -> None:
        if self.whiteboard.showing == ("board", watched.name):
            self.whiteboard.tell_viewers()

    def _follow_class(self) -> None:
        """Pass on a change to the class. Whoever has left it is forgotten."""
        children = {child.id for child in self.today().children}
        self.recent.keep_only(children)
        match self.whiteboard.showing:
            case "replay", child if child not in children:
                self.whiteboard.clear()
        is_under_way = bool(self._behind)
        self._behind |= dict.fromkeys(self.boards)
        if not is_under_way:
            self._tell_next_board()

    def _tell_next_board(self) -> None:
        """Tell the boards one by one, and rest after each, so that taps get in between."""
        name, began = next(iter(self._behind), ""), monotonic()
        self._behind.pop(name, None)
        if watched := self.boards.get(name):
            watched.board.follow_class()
        if self._behind:
            rest = REST_FOR_WORK * (monotonic() - began)
            asyncio.get_running_loop().call_later(rest, self._tell_next_board)
