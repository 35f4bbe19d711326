"""The boards that are open on a server, and what the teacher can do to them."""

import asyncio
from time import monotonic

from kit.classroom.recent_tries import RecentTries
from kit.classroom.shared_records import SharedRecords
from kit.classroom.today import Today
from kit.flow import events
from kit.room.open_board import OpenBoard
from kit.room.whiteboard import Whiteboard
from kit.rules.base import GameId

#: A page that has gone may be reloading, so nobody else gets its place or its children just yet.
HELD_SECONDS = 10
#: Telling boards of changes takes at most one part in five of the time.
REST_FOR_WORK = 4
#: The device of a board on the teacher's laptop, when the class has tablets. It is always spare.
BESIDE_TABLETS = "beside tablets"


class OpenBoards:
    def __init__(self, records: SharedRecords) -> None:
        self.records = records
        self.boards: dict[str, OpenBoard] = {}  # by their names in the queue
        self.recent = RecentTries()
        self.whiteboard = Whiteboard()
        self._paused: tuple[float, Today] | None = None  # since when, and in which lesson
        self._watchers = 0
        self._behind: dict[str, None] = {}  # the boards that have yet to hear of a change, in order

    @property
    def is_paused(self) -> bool:
        return self._paused is not None

    @property
    def seconds_paused(self) -> float:
        return monotonic() - self._paused[0] if self._paused else 0

    def today(self) -> Today:
        return self.records.today()

    def add(self, board: OpenBoard, tab: str, device: str = "") -> None:
        """Name a board, and follow it. On one `device`, all but the first are spare."""
        own = f"tablet {board.tablet}"  # so that a bookmark comes back to its seat
        board.stores.name = name = own if board.tablet and own not in self.boards else f"tab {tab}"
        self._end_old_pause()
        self.boards[name], board.device, board.on_change = board, device, self._note_change
        self._mark_spares()
        self.count_watcher(1)
        if self.is_paused:
            board.pause(True)

    def remove(self, board: OpenBoard) -> None:
        def let_children_go() -> None:
            if board.name not in self.boards:  # or else it was only reloading
                board.stores.hear(events.Released())

        if self.boards.get(board.name) is board:
            del self.boards[board.name]
            asyncio.get_running_loop().call_later(HELD_SECONDS, let_children_go)
            self._mark_spares()
            self._update_whiteboard(board)
        self.count_watcher(-1)

    def count_watcher(self, change: int) -> None:
        """Follow the records for as long as a board or a live view is open."""
        self._watchers += change
        self.records.follow(self._follow_class if self._watchers else None)

    def pause(self, is_paused: bool) -> None:
        if is_paused == self.is_paused:  # another tab was first
            return
        if seconds := self.seconds_paused:
            self.records.update((), lambda today: today.queue.delayed(seconds))
        self._paused = (monotonic(), self.today()) if is_paused else None
        for board in self.boards.values():
            board.pause(is_paused)

    def send_game(self, name: str, game: GameId) -> None:
        """Give a board's children another game, now and for the rest of the lesson."""
        if not (board := self.boards.get(name)):
            return
        has_lesson = self.today().has_lesson
        for child in (board.playing() or board.called()) if has_lesson else ():
            self._plan_game(child.id, game)
        if not (has_lesson and board.called()):
            board.touched_at = monotonic()
            board.board.order(game)

    def end_turn(self, name: str, child: str) -> None:
        """Have a board call the next children, even in mid-game, if it still has `child`."""
        board = self.boards.get(name)
        if board and child in (each.id for each in board.playing() or board.called()):
            board.board.order(None)

    def show_board(self, name: str) -> None:
        self.whiteboard.show_board(name, lambda: self.boards.get(name))

    def show_replay(self, child: str) -> None:
        now = monotonic()
        if made := self.recent.repeated(child, now) or self.recent.latest_slip(child, now):
            self.whiteboard.show_replay(child, made.steps)

    def _plan_game(self, child: str, game: GameId) -> None:
        self.records.change_plan(lambda today: today.plan.with_work(child, game))

    def _note_change(self, board: OpenBoard) -> None:
        for child, made in board.new_tries():
            self.recent.add(child, made)
        self._update_whiteboard(board)

    def _mark_spares(self) -> None:
        taken = {BESIDE_TABLETS}
        for board in self.boards.values():
            board.stores.is_spare = board.device in taken
            taken |= {board.device} - {""}

    def _end_old_pause(self) -> None:
        """End a pause that has outlasted its lesson or its day."""
        if self._paused:
            then, today = self._paused[1], self.today()
            if then.day != today.day or then.lesson not in ("", today.lesson):
                self.pause(False)
            else:
                self._paused = self._paused[0], today

    def _update_whiteboard(self, board: OpenBoard) -> None:
        if self.whiteboard.showing == ("board", board.name):
            self.whiteboard.tell_viewers()

    def _follow_class(self) -> None:
        """Pass on a change to the class. Whoever has left it is forgotten."""
        children = {child.id for child in self.today().children}
        self.recent.keep_only(children)
        self._end_old_pause()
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
        if board := self.boards.get(name):
            board.board.follow_store()
        if self._behind:
            rest = REST_FOR_WORK * (monotonic() - began)
            asyncio.get_running_loop().call_later(rest, self._tell_next_board)
