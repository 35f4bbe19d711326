"""A live board. It takes the page's messages, and answers with drawing calls and messages.

docs/developing.md lists the messages. The board knows no host, and no game.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from kit.board import bar, errors, saved_game
from kit.board.classroom import Classroom
from kit.board.clock import Clock
from kit.board.drawing import Drawing
from kit.board.drawing.canvas import Canvases
from kit.board.drawing.frames import FrameDrawing
from kit.board.drawing.replay import ReplayDrawing
from kit.board.first_screen import load_children, open_first_screen
from kit.board.home.children import Home
from kit.board.input import keyboard, messages
from kit.board.input.pointer import Pointer
from kit.board.navigator import Navigator
from kit.board.panel import PAGES, Panel
from kit.board.presenter import Presenter
from kit.board.recorder import Recorder
from kit.board.speech import Narrator, Utterance, Voice
from kit.players import PlayerError
from kit.scene import whiteboard
from kit.scene.scene import Scene
from kit.table.activity import Saying
from kit.table.options import OPTIONS, Options
from kit.table.table import Finished, Table
from kit.table.targets import Target
from kit.table.whiteboard import WhiteboardButtons
from kit.words import current_language, say, use_language

Message = dict[str, Any]

#: Saving the game can wait until the child has an answer.
SAVE_LAG_SECONDS = 0.05


class Board:
    def __init__(
        self,
        send: Callable[[Message], None],
        table: Table[Any] | None = None,
        options: dict[str, Any] | None = None,
        *,
        canvases: Canvases | None = None,
        classroom: Classroom | None = None,
        home: Home | None = None,
        links: dict[str, str] | None = None,
        clock: type[Clock] = Clock,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """Open on `table`, or else on what the page asks for, or else on the menu.

        `options` outrank what the device remembers. With no `canvases`, the drawing goes to `send`
        too. `links` has the address of the "teacher" page and of the "workshop", if there are any.
        With a `home`, the device keeps its own children whenever there is no class.
        `on_change` is called after each message and each timer, once the board is at rest.
        """
        self._send = send
        self._on_change = on_change
        self._given = options or {}
        self._saves_game = table is None  # a board made for one game always opens on that game
        self._default_language = current_language()
        self._size_message: Message | None = None  # the latest, once a page has arrived
        self._sent: Message = {}
        self._saved: Message | None = None
        self._remembered: Table[Any] | None = None
        self._problem: Message | None = None
        self._caption = ""
        self._voice, self._narrator = Voice(), Narrator()
        self._clock = clock(self._guard)
        self._drawing: Drawing = (
            FrameDrawing(canvases, self._clock) if canvases else ReplayDrawing(send, self._clock)
        )
        self._home, links = home, links or {}
        recorder, chosen = Recorder(classroom, self._warn, home), Options(**self._given)
        self.navigator = Navigator(table, chosen, recorder, has_workshop="workshop" in links)
        self._panel = Panel(self.navigator, links)
        self._presenter = Presenter(
            self.navigator,
            self._drawing,
            self._clock,
            self._tell,
            lambda: self._command("workshop"),
        )
        self._pointer = Pointer(self._presenter)
        self._canvas_size = self._presenter.size
        with use_language(self.language):
            self._wording = bar.wording()
            self._presenter.refresh(still=True)

    @property
    def language(self) -> str:
        return self.navigator.options.language or self._default_language

    def receive(self, message: Message) -> None:
        """Act on one message from the page. An error is logged and shown, and never raised."""
        with self._guard():
            match message["type"]:
                case "ping":
                    self._send({"type": "pong"})
                case "size":
                    self._resize(message)
                case "option":
                    self._set_option(message["name"], message["value"])
                case "command":
                    self._command(message["name"])
                case "child":
                    self._change_child(message)
                case "children":  # another tab has changed them
                    if self._home:
                        load_children(self._home, message["stored"], self._warn)
                case "key":
                    keyboard.press(self._presenter, str(message["key"]))
                case "tap" | "drag" | "drop" | "cancel":
                    self._touch(message)
                case unknown:
                    raise ValueError(f"A board takes no message of type {unknown!r:.40}.")

    def change(self, act: Callable[[], None]) -> None:
        """Call `act`, which changes the table from code, and show the result."""
        with use_language(self.language):
            self._presenter.change(act)

    def direct(self, act: Callable[[Navigator], None]) -> None:
        """Call `act`, which is the teacher's doing, and show the result. An error is only shown."""
        with self._guard():
            self._panel.set_open(False)
            self._pointer.cancel()
            self._presenter.change(lambda: act(self.navigator))

    def follow_class(self) -> None:
        """Show any change to the class, its lesson or its queue."""
        with self._guard():
            if self._size_message and (caller := self.navigator.caller) and caller.follow_class():
                self._presenter.change(still=True)

    def pause(self, is_paused: bool) -> None:
        """Hold up the computer and the hints, or let them go on."""
        self._presenter.is_paused = is_paused
        self.direct(lambda _: None)

    @property
    def scene(self) -> Scene:
        return self._presenter.scene

    def shown(self) -> Message:
        """Return all that the page shows around the canvas."""
        navigator = self.navigator
        with use_language(self.language):
            if self._wording["language"] != self.language:
                self._wording = bar.wording()
            return self._wording | {
                "caption": self._caption,
                "tip": navigator.journey.line_for_parent() if _has_been_cheered(navigator) else "",
                "player": navigator.screen.activity.player,
                "position": str(navigator.table.state) if navigator.table else "",
                "narration": self._narrator.text,
                "on_menu": navigator.is_on_menu,
                "whiteboard": navigator.options.whiteboard,
                "buttons": bar.turn_buttons(navigator.table_shown),
                "panel": self._panel.blocks(),
                "problem": self._problem,
            }

    def close(self) -> None:
        self._clock.cancel()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        with (
            use_language(self.language),
            errors.guard(self._warn, "problem.callback", (PlayerError,)),
        ):
            yield
            self._on_change()

    def _warn(self, sentence: str, details: str = "") -> None:
        self._problem = {"sentence": sentence, "details": details}
        if self._size_message:  # alone, since working out the rest may be what has failed
            self._sent["problem"] = self._problem
            self._send({"type": "show", "changes": {"problem": self._problem}})

    def _touch(self, message: Message) -> None:
        def point(name: str) -> tuple[float, float]:
            return messages.point(message[name], self._canvas_size)

        kind = message["type"]
        if self._panel.is_open:  # a tap on the board only closes the adult's panel
            if kind != "drag":
                self._panel.set_open(False)
                self._pointer.cancel()
        elif kind == "tap":
            self._pointer.tap(point("at"), messages.number(message["seconds"]))
        elif kind == "drag":
            self._pointer.drag(point("start"), point("at"))
        elif kind == "drop":
            lasted, seconds = messages.number(message["lasted"], 0.01), message["seconds"]
            self._pointer.drop(point("start"), point("at"), lasted, messages.number(seconds))
        else:
            self._pointer.cancel()

    def _command(self, name: str) -> None:
        """Act on one of the adult's buttons."""
        table = self.navigator.table_shown
        if name == "grown_ups":
            self._panel.set_open(not self._panel.is_open)
        elif name in PAGES:
            self._panel.set_open(True, name)
        elif name == "add_child":
            self._change_child({"name": name})
        elif name == "dismiss":
            self._problem = None
        elif name == "say_again":
            self._narrator.tell_everything()
        elif name in self.navigator.ways_out():
            if self._panel.confirms(name):
                self._panel.set_open(False)
                self._presenter.change(lambda: self.navigator.leave(name), still=True)
        elif table and name == "undo":
            self._presenter.change(table.undo)
        elif table and (target := table.activity.shortcuts().get(name)):
            table.was_shown |= name == "move"  # the adult makes that step, and not the child
            self._presenter.tap(target)
        self._send_changes()

    def _change_child(self, message: Message) -> None:
        """Act on a control of the parent's page."""
        navigator, page = self.navigator, self._panel.parent_page
        if not (page and self._panel.is_open and navigator.recorder.is_at_home):
            return
        if page.act(message):
            self._panel.set_open(False)
        elif navigator.is_on_menu:
            navigator.go_to_menu()
        self._presenter.change(still=True)

    def _set_option(self, name: str, value: object) -> None:
        self.navigator.set_options({name: value})
        if OPTIONS[name].remembered:
            chosen = getattr(self.navigator.options, name)
            self._send({"type": "remember", "settings": {"options": {name: chosen}}})
            if self._home and self.navigator.recorder.is_at_home:
                self._home.set_option(name, chosen)
        with use_language(self.language):
            if name == "whiteboard" and self._size_message:
                self._resize(self._size_message)
            else:
                self._presenter.change(still=OPTIONS[name].changes_rules)

    def _resize(self, message: Message) -> None:
        """Fit the board to a page, and send it everything, since it may be a new page."""
        if not self._size_message:
            open_first_screen(self.navigator, self._given, message, self._warn)
        strip = whiteboard.HEIGHT if self.navigator.options.whiteboard else 0
        fit = messages.fit(message, strip)
        self._size_message, self._canvas_size, self._sent = message, fit.size, {}
        self._drawing.resize(*fit)
        self._presenter.is_still = bool(message.get("still"))
        self._presenter.whiteboard = WhiteboardButtons() if strip else None
        self._presenter.size = fit.size._replace(height=fit.size.height - strip)
        with use_language(self.language):
            self._presenter.change(still=True)

    def _tell(self, prompt: Saying, focus: Target | None) -> None:
        """Send the words for a change that has just been drawn, and then store what it showed."""
        with use_language(self.language):  # which a child's pin may just have changed
            screen, self._caption = self.navigator.screen, say(prompt.key, **prompt.values)
            self._narrator.tell_news(screen, self._caption, focus)
            sound, screen.in_play.sound = screen.in_play.sound, ""
            self._send_changes(self._voice.next(screen, self._caption), sound)
        self.navigator.recorder.store()
        if self._size_message:
            self._clock.set("save", SAVE_LAG_SECONDS, self._save)

    def _send_changes(self, speech: Utterance | None = None, sound: str = "") -> None:
        if not self._size_message:
            return
        before, self._sent = self._sent, self.shown()
        changes = {key: now for key, now in self._sent.items() if before.get(key, ...) != now}
        heard = ({"speech": list(speech)} if speech else {}) | ({"sound": sound} if sound else {})
        heard = {} if self.navigator.options.quiet else heard
        if changes or heard:
            self._send({"type": "show", "changes": changes} | heard)

    def _save(self) -> None:
        """Have the device remember the game that was picked, and the tab save it."""
        if (table := self.navigator.table_shown) and table is not self._remembered:
            self._remembered = table
            self._send({"type": "remember", "settings": {"game": table.game_id}})
        if self._saves_game and (saved := saved_game.save(self.navigator)) != self._saved:
            self._saved = saved
            self._send({"type": "save", "game": saved})
            if saved["sitting"]:
                self.navigator.recorder.keep_half_played(saved)
        if self._home and (changes := self._home.changes()):
            self._send({"type": "children", "changes": changes})


def _has_been_cheered(navigator: Navigator) -> bool:
    activity = navigator.screen.activity
    return isinstance(activity, Finished) and activity.has_next is not None
