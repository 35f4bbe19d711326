"""The pages and sockets of the live view and the whiteboard. A host checks who is asking."""

import asyncio
from contextlib import nullcontext, suppress
from typing import Any

import orjson
from tornado.ioloop import PeriodicCallback
from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kit import web
from kit.board.clock import Clock
from kit.board.drawing.replay import ReplayDrawing
from kit.families import game_ids
from kit.launch.server.boards.room import Room
from kit.launch.server.boards.socket import PING_SECONDS, REFUSED
from kit.launch.server.boards.whiteboard import FIGURES
from kit.launch.server.languages import page_language
from kit.launch.server.live import view
from kit.scene.scene import Scene
from kit.words import use_language

UPDATE_MS = 500
TILE_PIXELS, WHITEBOARD_PIXELS = 640, 1920


def write_page(handler: RequestHandler, name: str) -> None:
    """Answer with the page "live" or "whiteboard"."""
    with use_language(language := page_language(handler)):
        template = view.TEMPLATES.get_template(f"{name}.html.j2")
        handler.write(template.render(lang=language, replay=web.read("replay.js")))


class _Picture:
    """Turns the scenes of one canvas into the messages that draw them."""

    def __init__(self, pixels: int) -> None:
        self._pixels = pixels
        self._messages: list[dict[str, Any]] = []
        self._drawing = ReplayDrawing(self._messages.append, Clock(nullcontext))
        self._scene: Scene | None = None

    def update(self, scene: Scene, *, still: bool) -> dict[str, Any] | None:
        if scene is not self._scene:
            if not self._scene or scene.size != self._scene.size:
                scale = self._pixels / max(scene.size)
                width, height = (round(side * scale) for side in scene.size)
                self._drawing.resize(scene.size, width, height, 1)
            self._drawing.show(scene, still=still)
            self._scene = scene
        return self._messages.pop() if self._messages else None


class _Socket(WebSocketHandler):
    ping_interval = ping_timeout = PING_SECONDS
    max_message_size = 1000

    def initialize(self, room: Room, tablets: view.Joined | None = None) -> None:
        self._room, self._tablets = room, tablets
        self._writing: asyncio.Future[None] | None = None

    def _write(self, message: dict[str, Any]) -> None:
        with suppress(WebSocketClosedError):
            self._writing = self.write_message(orjson.dumps(message, default=list))
            self._writing.add_done_callback(lambda done: done.cancelled() or done.exception())


class LiveSocket(_Socket):
    """Sends what has changed of the live view twice a second, and takes its buttons' presses."""

    _updates: PeriodicCallback | None = None

    async def open(self, *args: str, **kwargs: str) -> None:
        self._sent: dict[str, str] = {}
        self._order: list[str] | None = None
        self._pictures: dict[str, _Picture] = {}
        self._updates = PeriodicCallback(self._update, UPDATE_MS)
        self._updates.start()
        self._room.count_watcher(1)
        with use_language(page_language(self)):
            await self._room.records.refresh()
        self._update()

    def on_close(self) -> None:
        if updates := self._updates:
            self._updates = None
            updates.stop()
            self._room.count_watcher(-1)

    def on_message(self, text: str | bytes) -> None:
        room, games = self._room, {str(game): game for game in game_ids()}
        press = None
        with suppress(ValueError):
            press = orjson.loads(text)
        match press:
            case ["pause", bool(is_paused)]:
                room.pause(is_paused)
            case ["game", str(board), str(game)] if game in games:
                room.send_game(board, games[game])
            case ["next", str(board)]:
                room.end_turn(board)
            case ["seen", str(child)]:
                room.recent.mark_seen(child)
            case ["show", str(board)]:
                room.show_board(board)
            case ["replay", str(child)]:
                room.show_replay(child)
            case ["figure", str(figure)] if (n := figure.split(" "))[0] in games and n[
                -1
            ] in FIGURES:
                room.whiteboard.show_figure(games[n[0]], n[-1])
            case ["clear"]:
                room.whiteboard.clear()
            case ["drop", int() | None as number] if self._tablets:
                self._tablets.drop(number)
            case _:
                self.close(REFUSED)
                return
        self._update()

    def _update(self) -> None:
        if self._writing and not self._writing.done():  # a page that is behind misses a turn
            return
        with use_language(page_language(self)):
            tiles = view.tiles(self._room)
            parts = view.around_tiles(self._room, self._tablets)
        boards = {tile.watched.name: tile.watched.board for tile in tiles}
        parts |= {f"{t.watched.name} {name}": html for t in tiles for name, html in t.parts.items()}
        self._pictures = {
            name: self._pictures.get(name) or _Picture(TILE_PIXELS) for name in boards
        }
        drawn = {
            name: self._pictures[name].update(boards[name].scene, still=True) for name in boards
        }
        draws = {name: message for name, message in drawn.items() if message}
        changed = {id: str(html) for id, html in parts.items() if self._sent.get(id) != html}
        if changed or draws or self._order != list(boards):
            self._sent, self._order = parts, list(boards)
            self._write({"tiles": self._order, "parts": changed, "draws": draws})


class WhiteboardSocket(_Socket):
    """Sends the whiteboard's drawing, and nothing else."""

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._picture = _Picture(WHITEBOARD_PIXELS)
        self._is_due = False
        self._room.whiteboard.viewers.add(self._update_soon)
        self._update()

    def on_close(self) -> None:
        self._room.whiteboard.viewers.discard(self._update_soon)

    def on_message(self, text: str | bytes) -> None:
        self.close(REFUSED)

    def _update_soon(self) -> None:
        """Wait until the child whose tap it was has had their answer."""
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_later(0.02, self._update)

    def _update(self) -> None:
        self._is_due = False
        if message := self._picture.update(self._room.whiteboard.scene(), still=False):
            self._write(message)
