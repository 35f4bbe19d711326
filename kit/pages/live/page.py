"""The live view: a tile for each open board, and what the teacher can do to them."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from kit.board.board import Message
from kit.classroom.recent_tries import RecentTry
from kit.classroom.today import Today
from kit.families import game_ids
from kit.pages.host import Host
from kit.pages.live.picture import Picture
from kit.pages.page import Page
from kit.pages.templates import render
from kit.progress import names
from kit.progress.evidence import Child
from kit.progress.skills import GAMES
from kit.room.open_board import OpenBoard
from kit.room.open_boards import OpenBoards
from kit.room.whiteboard import FIGURES
from kit.rules.base import GameId
from kit.table.table import Table

UPDATE_SECONDS = 0.5
QUIET_SECONDS = 60
NEXT_GROUPS = 6
TILE_PIXELS = 640


class Joined(Protocol):
    """The tablets that have joined a server."""

    @property
    def addresses(self) -> Callable[[], Sequence[str]]: ...

    def numbers(self) -> Sequence[int]: ...

    def moved_from(self) -> str:
        """Return the address in the tablets' bookmarks, if it is no longer the laptop's."""

    def drop(self, number: int | None) -> None:
        """End a tablet's link, or with None every link."""


class Tile(NamedTuple):
    board: OpenBoard
    playing: list[tuple[Child, Sequence[RecentTry], RecentTry | None]]  # with their latest slip
    slips: list[tuple[Child, RecentTry]]  # that are being repeated
    quiet_minutes: int  # or 0, if nobody is awaited
    game: GameId | None
    third: list[Child]  # of their group
    next_game: GameId | None
    timer: tuple[str, str] | None


class LivePage(Page):
    name = "live"

    def __init__(
        self,
        send: Callable[[Message], None],
        host: Host,
        language: str | None,
        room: OpenBoards,
        tablets: Joined | None = None,
    ) -> None:
        super().__init__(send, host, language)
        self._room, self._tablets = room, tablets
        self._pictures: dict[str, Picture] = {}
        room.count_watcher(1)

    def open(self, browser: Message) -> None:
        self._pictures = {}
        self.clock.run("update", self._room.records.refresh, self._update)

    def close(self) -> None:
        super().close()
        self._room.count_watcher(-1)

    def press(self, *press: Any) -> None:
        room, games = self._room, {str(game): game for game in game_ids()}
        match press:
            case "pause", bool(is_paused):
                room.pause(is_paused)
            case "game", str(board), str(game) if game in games:
                room.send_game(board, games[game])
            case "next", str(board), str(child):
                room.end_turn(board, child)
            case "seen", str(child):
                room.recent.mark_seen(child)
            case "show", str(board):
                room.show_board(board)
            case "replay", str(child):
                room.show_replay(child)
            case "figure", str(figure):
                game, _, which = figure.partition(" ")
                if game in games and which in FIGURES:
                    room.whiteboard.show_figure(games[game], which)
            case ("clear",):
                room.whiteboard.clear()
            case "drop", int() | None as number if self._tablets:
                self._tablets.drop(number)

    def html(self) -> str:
        room, today, now = self._room, self._room.today(), time.time()
        free = today.queue.next_groups(today.rules, now)
        groups = free + today.queue.held_up(today.rules, now)
        boards = sorted(room.boards.values(), key=lambda each: (each.tablet is None, each.tablet))
        tiles = [self._tile(today, board, bool(free)) for board in boards]
        here = {child.id for board in boards for child in board.playing()}
        by_id = {child.id: child for child in today.children}
        return render(
            "live/page",
            page=self,
            room=room,
            tablets=self._tablets,
            has_lesson=today.has_lesson,
            tiles=sorted(tiles, key=lambda tile: (not tile.slips, not tile.quiet_minutes)),
            earlier=self._slips(child for child in today.children if child.id not in here),
            next_groups=[[by_id[id] for id in group] for group in groups[:NEXT_GROUPS]],
            waiting=len(groups),
            names=names,
            games=game_ids(),
            figures=dict.fromkeys(GAMES, FIGURES),
        )

    def show(self) -> None:
        super().show()
        before, boards = self._pictures, self._room.boards
        self._pictures = {name: before.get(name) or Picture(TILE_PIXELS) for name in boards}
        for name, picture in self._pictures.items():
            if drawing := picture.update(boards[name].board.scene, still=True):
                self.send(drawing | {"canvas": name})

    def _update(self) -> None:
        self.clock.set("update", UPDATE_SECONDS, self._update)

    def _tile(self, today: Today, board: OpenBoard, has_others: bool) -> Tile:
        room, now, playing = self._room, time.monotonic(), board.playing()
        is_awaited = (playing or (board.called() and today.has_lesson)) and not room.is_paused
        quiet = now - board.touched_at
        game = _game(today, board)
        return Tile(
            board,
            [(c, room.recent.of(c.id, now), room.recent.latest_slip(c.id, now)) for c in playing],
            self._slips(playing),
            max(1, int(quiet // 60)) if is_awaited and quiet >= QUIET_SECONDS else 0,
            game,
            *_later(today, playing or board.called(), game),
            _timer(today, board, time.time() - room.seconds_paused) if has_others else None,
        )

    def _slips(self, children: Iterable[Child]) -> list[tuple[Child, RecentTry]]:
        recent, now = self._room.recent, time.monotonic()
        return [(child, made) for child in children if (made := recent.repeated(child.id, now))]


def _game(today: Today, board: OpenBoard) -> GameId | None:
    if isinstance(table := board.board.screen, Table):
        return table.game_id
    return next((today.options_for(child.id).get("game") for child in board.called()), None)


def _later(
    today: Today, here: list[Child], game: GameId | None
) -> tuple[list[Child], GameId | None]:
    """Return any third of these children's group, and their next game if it is another."""
    group = today.rules.group_of(here[0].id) if here else ()
    if not (group and all(child.id in group for child in here)):
        return [], None
    planned = today.options_for(here[0].id).get("game")
    others = [child for child in today.present.values() if child.id in group and child not in here]
    return others if len(group) > 2 else [], planned if planned != game else None


def _timer(today: Today, board: OpenBoard, now: float) -> tuple[str, str] | None:
    """Return the time of the turn that is "used", "left" or "over", and which."""
    began = today.queue.seat(board.name).turn_began
    if began is None:
        return None
    used = max(0, int(now - began))
    left = today.minutes * 60 - used
    kind = "used" if not today.minutes else "left" if left > 0 else "over"
    minutes, seconds = divmod(left if kind == "left" else used, 60)
    return kind, f"{minutes}:{seconds:02}"
