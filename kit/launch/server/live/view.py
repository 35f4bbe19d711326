"""The live view as pieces of HTML, by the id of the element that each fills."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import jinja2

from kit.classroom.recent_tries import RecentTry
from kit.classroom.today import Today
from kit.families import game_ids
from kit.launch.server import pictures
from kit.launch.server.boards.open_board import OpenBoard
from kit.launch.server.boards.open_boards import OpenBoards
from kit.launch.server.boards.whiteboard import FIGURES
from kit.launch.server.live.picture import Picture
from kit.progress import slip_name
from kit.progress.evidence import Child
from kit.progress.names import answer_to
from kit.progress.skills import GAMES
from kit.rules.base import GameId
from kit.table.table import Table
from kit.words import say

QUIET_SECONDS = 60
NEXT_GROUPS = 6
TILE_PIXELS = 640
TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("pages")),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(say=say, pictures=pictures, slip_name=slip_name, game_ids=game_ids)


class Joined(Protocol):
    """The tablets that have joined a server."""

    def numbers(self) -> Sequence[int]: ...

    def moved_from(self) -> str:
        """Return the address in the tablets' bookmarks, if it is no longer the laptop's."""

    def drop(self, number: int | None) -> None:
        """End a tablet's link, or with None every link."""


class Tile(NamedTuple):
    board: OpenBoard
    rank: int  # 0 for a repeated slip, 1 for a quiet board, and otherwise 2
    parts: dict[str, str]


class LiveView:
    """Knows what one page has been sent."""

    def __init__(self, room: OpenBoards, tablets: Joined | None) -> None:
        self._room, self._tablets = room, tablets
        self._parts: dict[str, str] = {}
        self._pictures: dict[str, Picture] = {}  # in the order of the tiles

    def changes(self) -> dict[str, Any] | None:
        """Return the order of the tiles, and each part and picture that has changed, if any has."""
        tiles, parts = _tiles(self._room), _around_tiles(self._room, self._tablets)
        before, self._pictures, draws = self._pictures, {}, {}
        for board, _, own in tiles:
            name = board.name
            parts |= {f"{name} {part}": html for part, html in own.items()}
            self._pictures[name] = before.get(name) or Picture(TILE_PIXELS)
            if drawing := self._pictures[name].update(board.board.scene, still=True):
                draws[name] = drawing
        changed = {id: str(html) for id, html in parts.items() if self._parts.get(id) != html}
        self._parts, order = parts, list(self._pictures)
        is_new = changed or draws or order != list(before)
        return {"tiles": order, "parts": changed, "draws": draws} if is_new else None


def _tiles(room: OpenBoards) -> list[Tile]:
    """Return a tile for each board, with those that need the teacher first."""
    today = room.today()
    has_others = bool(today.queue.next_groups(today.rules, time.time()))
    boards = sorted(room.boards.values(), key=lambda each: (each.tablet is None, each.tablet))
    return sorted((_tile(room, today, each, has_others) for each in boards), key=lambda t: t.rank)


def _around_tiles(room: OpenBoards, tablets: Joined | None) -> dict[str, str]:
    """Return the parts of the page that are no tile's."""
    today, parts = room.today(), _parts()
    by_id = {child.id: child for child in today.children}
    groups = today.queue.next_groups(today.rules, time.time())
    groups += today.queue.held_up(today.rules, time.time())
    here = {child.id for each in room.boards.values() for child in each.playing()}
    away = (child for child in today.children if child.id not in here)
    open_on = {each.tablet for each in room.boards.values()}
    return {
        "pause": parts.pause(room.is_paused),
        "showing": parts.showing(
            room.whiteboard.showing, bool(room.whiteboard.viewers), GAMES, FIGURES
        ),
        "notes": parts.notes(tablets and tablets.moved_from(), not room.boards, bool(tablets)),
        "earlier": "".join(parts.slip(*slip) for slip in _slips(room, away)),
        "next": parts.next([[by_id[id] for id in g] for g in groups[:NEXT_GROUPS]], len(groups)),
        "tablets": parts.tablets(tablets.numbers(), open_on) if tablets else "",
    }


def _tile(room: OpenBoards, today: Today, board: OpenBoard, has_others: bool) -> Tile:
    now, parts, name = time.monotonic(), _parts(), board.name
    playing, called = board.playing(), board.called()
    slips = list(_slips(room, playing))
    is_awaited = playing or (called and today.has_lesson)
    minutes = int((now - board.touched_at) // 60)
    is_quiet = is_awaited and now - board.touched_at >= QUIET_SECONDS and not room.is_paused
    game = _game(today, board)
    rows = [(c, room.recent.of(c.id, now), room.recent.latest_slip(c.id, now)) for c in playing]
    alerts = [parts.slip(*slip) for slip in slips]
    alerts += [parts.quiet(max(1, minutes), bool(playing))] if is_quiet else []
    is_shown = room.whiteboard.showing == ("board", name)
    html = {
        "title": parts.title(board.tablet),
        "timer": _timer(today, board, time.time() - room.seconds_paused) if has_others else "",
        "alerts": "".join(alerts),
        "who": parts.who(rows, called) + parts.later(*_later(today, playing or called, game)),
        "controls": parts.controls(name, game, is_shown, today.has_lesson and (playing or called)),
    }
    return Tile(board, 0 if slips else 1 if is_quiet else 2, html)


def _slips(room: OpenBoards, children: Iterable[Child]) -> Iterator[tuple[Child, RecentTry, str]]:
    """Yield each child who is repeating a slip, with the try and the words to say."""
    for child in children:
        if made := room.recent.repeated(child.id, time.monotonic()):
            yield child, made, answer_to(made.game, made.slip or "")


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


def _timer(today: Today, board: OpenBoard, now: float) -> str:
    """Return what is left of the turn."""
    began = today.queue.seat(board.name).turn_began
    if began is None:
        return ""
    used = max(0, int(now - began))
    left = today.minutes * 60 - used
    key = "used" if not today.minutes else "left" if left > 0 else "over"
    minutes, seconds = divmod(left if key == "left" else used, 60)
    return str(_parts().timer(key, f"{minutes}:{seconds:02}"))


@cache
def _parts() -> Any:
    return TEMPLATES.get_template("parts.html.j2").module
