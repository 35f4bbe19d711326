"""Joins the stage to the canvas, the page and the adult's controls."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets

from kit.board.clock import Clock, let_the_frame_go
from kit.scene import whiteboard as remote
from kit.scene.scene import Scene, Stamp
from kit.scene.screens import Screen
from kit.scene.shapes import Art
from kit.table.activity import Saying
from kit.table.menu import Menu
from kit.table.options import Options
from kit.table.picker import Picker
from kit.table.table import Table
from kit.table.targets import Target
from kit.table.whiteboard import Remote
from kit.views import greeting, messages, resuming
from kit.views.announcer import Announcer
from kit.views.controls import Controls, close
from kit.views.inbox import deliver
from kit.views.painter import Painter
from kit.views.panel import LEAVING_BUTTONS
from kit.views.problems import Problems
from kit.views.stage import Stage
from kit.views.surface import Surface
from kit.views.usher import Usher
from kit.words import current_language, use_language

#: Each button that changes is a message. They can wait until the child has an answer.
CONTROLS_LAG_SECONDS = 0.05


class BoardHost:
    def __init__(
        self, board: widgets.VBox, table: Table[Any] | None, given: dict[str, Any]
    ) -> None:
        options = Options().changed(**given)
        self.language = options.language or current_language()
        self._board = board
        self._given = given  # options from the caller, which outrank what the device remembers
        self._page: dict[str, Any] | None = None  # its last report of its size, once there is one
        self._is_kept = table is None  # a board made for one game always opens on that game
        self._kept: dict[str, Any] | None = None
        with use_language(self.language):
            self.problems = Problems(lambda visible: self.mark("kit-troubled", visible))
            self.usher = Usher(table, options, self.problems)
            self.painter = Painter()
            self.controls = Controls(self)
            self.surface = Surface(_dom_classes=["kit-surface"])
            self.surface.reword()
            self.surface.on_msg(self._receive)
            self._announcer = Announcer(self.surface)
            self._clock = Clock(self.guard)
            self.stage = Stage(table or self.usher.menu(), self, self._clock)
            self._canvas_size = self.stage.size
            bar = [self.surface, self.controls.turn, self.controls.opener]
            self._bar = widgets.HBox(bar, _dom_classes=["kit-bar"])
            self.show(self.stage.screen)
        board.children = [
            self._bar,
            self.controls.drawer,
            self.problems.banner,
            self.painter.canvas,
        ]

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Every callback runs inside this."""
        with use_language(self.language), self.problems.guard():
            yield

    def mark(self, css_class: str, on: bool) -> None:
        (self._board.add_class if on else self._board.remove_class)(css_class)

    def paint(self, backdrop: Art, stamps: Sequence[Stamp]) -> bool:
        return self.painter.paint(backdrop, stamps) if self._page else True

    def add_names(self, scene: Scene) -> None:
        self.usher.add_names(scene)

    def announce(self, prompt: Saying, focus: Target | None) -> None:
        let_the_frame_go()
        with self.surface.hold_sync():
            self.surface.position = str(self.usher.table.state) if self.usher.table else ""
            self.surface.on_menu = isinstance(self.stage.screen, Menu)
            self._announcer.announce(self.stage.screen, prompt, focus)
        self.usher.note()
        self._clock.set("controls", CONTROLS_LAG_SECONDS, self._catch_up)

    def leads_away(self, target: Target) -> bool:
        screen = self.usher.after_tap(self.stage.screen, target)
        if screen is self.stage.screen:
            self.stage.act(lambda: None)
        elif screen:
            self.show(screen)
        return screen is not None

    def show(self, screen: Screen) -> None:
        if isinstance(screen, Table):
            self.surface.send({"game": screen.game_id})
        self.stage.show(screen)
        self._show_controls()

    def command(self, name: str) -> None:
        table = self.stage.screen
        if not isinstance(table, Table):
            return
        if name in LEAVING_BUTTONS:
            self.controls.set_open(False)
            self.show(self.usher.after_command(name))
        elif name == "undo":
            self.stage.act(table.undo)
        elif target := table.activity.shortcuts().get(name):
            self.stage.tap(target)

    def choose(self, option: str, value: Any) -> None:
        self.usher.set_options({option: value})
        if option in messages.REMEMBERED:
            self.surface.send({"options": {option: getattr(self.usher.options, option)}})
        self._follow_language()
        with use_language(self.language):
            self.stage.act(lambda: None, still=option in messages.RULE_OPTIONS)
            if option == "whiteboard" and self._page:
                if isinstance(self.stage.screen, Picker) and value and self.usher.table:
                    self.show(self.usher.table)  # two teams need no names
                self._fit(self._page)

    def close(self) -> None:
        self._clock.cancel()
        self.painter.close()
        self.controls.close()
        parts = [self.surface, self._bar, *self.problems.parts()]
        close([widget.layout for widget in parts] + parts)

    def _show_controls(self) -> None:
        screen = self.stage.screen
        self.controls.show(screen if isinstance(screen, Table) else self.usher.options)

    def _catch_up(self) -> None:
        self._show_controls()
        if self._is_kept and self._page:
            before, self._kept = self._kept, resuming.kept(self.usher, self.stage.screen)
            if self._kept != before:
                self.surface.send({"keep": self._kept})

    def _follow_language(self) -> None:
        if (wanted := self.usher.options.language) and wanted != self.language:
            self.language = wanted
            with use_language(wanted):
                for part in (self.surface, self.controls, self.problems):
                    part.reword()

    def _receive(self, _: object, message: dict[str, Any], buffers: object) -> None:
        with self.guard():
            kind = message["type"]
            if kind == "ping":
                self.surface.send({"pong": True})
            elif kind == "room":
                self._arrive(message)
            elif kind == "language":
                self.choose("language", message["language"])
            elif kind == "again":
                self._announcer.tell_everything()
            elif not self.controls.is_open or kind == "key":
                deliver(message, self.stage, self._canvas_size)
            elif kind != "drag":  # a tap on the board only closes the adult's panel
                self.controls.set_open(False)
                self.stage.let_go()

    def _arrive(self, message: dict[str, Any]) -> None:
        """A page has shown the board, again perhaps, or has changed its size."""
        first = None if self._page else greeting.first_screen(self.usher, self._given, message)
        self._follow_language()
        with use_language(self.language):
            if first:
                self.show(first)
            self._fit(message)

    def _fit(self, message: dict[str, Any]) -> None:
        strip = remote.HEIGHT if self.usher.options.whiteboard else 0
        room = messages.room(message, strip)
        self._page, self._canvas_size = message, room.size
        self.mark("kit-whiteboard", bool(strip))
        self.stage.remote = Remote() if strip else None
        self.stage.still = bool(message.get("still"))
        self.painter.resize(*room)
        self.stage.show(self.stage.screen, room.size._replace(height=room.size.height - strip))
