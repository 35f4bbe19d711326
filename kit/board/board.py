"""A live board. It takes the page's messages, and answers with drawing calls and messages.

The board knows no host, and no game. Each message is a JSON object with a `type`. It takes:

    size             the room; a page's first also has its link, languages, settings and saved game
    tap, drag, drop, cancel, key    the child's input
    command, option  the name of an adult's button; an option and its value
    child, children  one child's control; the device's children, when another tab has changed them
    ping             which it answers with `pong`

It sends:

    show             what has changed in the bar and the panel, and any sound and words to speak
    draw             for the light page: new pictures as canvas calls, and where each stamp is going
    visit            the workshop's address, to go to
    remember, save, children    the device's settings, the tab's game, and the device's children

A server adds `joined`, with the tablet's picture, and `pause`. The site adds `place`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlencode

from kit.board import bar, errors
from kit.board.clock import Clock
from kit.board.drawing import Drawing
from kit.board.drawing.canvas import Canvases
from kit.board.drawing.frames import FrameDrawing
from kit.board.drawing.replay import ReplayDrawing
from kit.board.input import keyboard, messages
from kit.board.input.pointer import Pointer
from kit.board.panel import Panel
from kit.board.parent_page import line_after
from kit.board.presenter import Presenter
from kit.board.speech import Narrator, Utterance, Voice
from kit.classroom import cars
from kit.classroom.device import MOST_CHILDREN
from kit.flow import events
from kit.flow.flow import Flow
from kit.flow.stores import Stores
from kit.players import PlayerError
from kit.rules.base import GameId
from kit.scene import whiteboard
from kit.scene.scene import Scene
from kit.table.activity import Saying
from kit.table.menu import Menu
from kit.table.options import OPTIONS
from kit.table.screen import Screen
from kit.table.table import Table
from kit.table.targets import Target
from kit.table.whiteboard import WhiteboardButtons
from kit.words import closest_language, current_language, say, use_language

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
        stores: Stores | None = None,
        links: dict[str, str] | None = None,
        clock: type[Clock] = Clock,
        listen: Callable[[events.Given], None] = lambda event: None,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """Open on `table`, or else on what the page asks for, or else on the menu.

        `options` outrank what the device remembers. With no `canvases`, the drawing goes to `send`
        too. `links` has the address of the "teacher" page and of the "workshop", if there are any.
        `listen` hears the flow's events. `on_change` is called whenever the board comes to rest.
        """
        self._send, self._listen, self._on_change = send, listen, on_change
        self._stores = stores or Stores()
        self._saves_game = table is None  # a board made for one game always opens on that game
        self._default_language = current_language()
        self._size_message: Message | None = None  # the latest, once a page has arrived
        self._sent: Message = {}
        self._saved: Message | None = None
        self._dismissed = ""  # the store's problem, until the next game
        self._problem: Message | None = None
        self._caption = ""
        self._voice, self._narrator = Voice(), Narrator()
        self._clock = clock(self._guard)
        self._drawing: Drawing = (
            FrameDrawing(canvases, self._clock) if canvases else ReplayDrawing(send, self._clock)
        )
        self._links = links = links or {}
        self._flow = flow = Flow(self._stores, self._hear, table, options, "workshop" in links)
        self._presenter = Presenter(
            flow, self._drawing, self._clock, self._tell, self._go_to_workshop
        )
        self._panel = Panel(flow, self._presenter.handle, links)
        self._pointer = Pointer(self._presenter)
        self._canvas_size = self._presenter.size
        with use_language(self.language):
            self._presenter.refresh(still=True)

    @property
    def language(self) -> str:
        return self._flow.options.language or self._default_language

    @property
    def screen(self) -> Screen:
        return self._flow.screen

    @property
    def table(self) -> Table[Any] | None:
        """The table that is in play, or that waits for its children, or else the last."""
        return self._flow.table

    @property
    def has_table(self) -> bool:
        """Whether `table` is in play or waits for its children, and has not been left."""
        return self.table is self.screen or self._flow.is_set_out

    @property
    def scene(self) -> Scene:
        return self._presenter.scene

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
                    self._panel.change_child(message)
                case "children":  # another tab has changed them
                    self._load_children(message["stored"])
                    self.follow_store()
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
            self._come_to_rest()

    def order(self, game: GameId | None) -> None:
        """Give these children another game, or with None call the next. An error is only shown."""
        with self._guard():
            self._panel.set_open(False)
            self._presenter.handle(events.Order(game))

    def follow_store(self) -> None:
        """Show any change to the children, their lesson or their queue."""
        with self._guard():
            if self._size_message:
                self._presenter.follow_store()
                self._send_changes()

    def pause(self, is_paused: bool) -> None:
        """Hold up the computer and the hints, or let them go on."""
        with self._guard():
            self._presenter.is_paused = is_paused
            self._panel.set_open(False)
            if self._size_message:
                self._pointer.cancel()

    def shown(self) -> Message:
        """Return all that the page shows around the canvas."""
        screen, table, home = self.screen, self.table, self._stores.home
        with use_language(self.language):
            return bar.wording(self.language) | {
                "caption": self._caption,
                "name": table.shared.name if table and screen is table and table.shared else "",
                "has_news": bool(line_after(self._flow)),
                "player": screen.activity.player,
                "position": str(table.state) if table else "",
                "narration": self._narrator.text,
                "cars": cars.link_to(home, *home.records) if home else "",
                "on_menu": isinstance(screen, Menu),
                "whiteboard": self._flow.options.whiteboard,
                "buttons": bar.turn_buttons(table if screen is table else None),
                "panel": self._panel.blocks(),
                "problem": self._problem or self._store_problem(),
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
            self._come_to_rest()

    def _come_to_rest(self) -> None:
        """Store what has happened, now that the child has had their answer."""
        problem = self._stores.problem
        self._flow.report()
        if self._stores.problem != problem:
            self._send_changes()
        self._on_change()

    def _warn(self, sentence: str, details: str = "") -> None:
        self._problem = {"sentence": sentence, "details": details}
        if self._size_message:  # alone, since working out the rest may be what has failed
            self._sent["problem"] = self._problem
            self._send({"type": "show", "changes": {"problem": self._problem}})

    def _store_problem(self) -> Message | None:
        """Return why nothing is being recorded, for as long as that is so."""
        problem = self._stores.problem
        self._dismissed = problem and self._dismissed
        sentence = say("problem.records", error=problem) if problem != self._dismissed else ""
        return {"sentence": sentence, "details": ""} if sentence else None

    def _hear(self, event: events.Given) -> None:
        if isinstance(event, events.Remembered):
            self._send({"type": "remember", "settings": event.settings})
        elif isinstance(event, events.Seated):
            self._dismissed = ""
        self._listen(event)

    def _load_children(self, stored: object) -> None:
        try:
            if self._stores.device:
                self._stores.device.load(stored)
        except ValueError as error:
            self._warn(say("problem.children", error=error))

    def _bring_cars(self, text: object) -> bool:
        """Take in the children of a link, and return whether there were any. The first drives."""
        if not (text and (device := self._stores.device)):
            return False
        try:
            arrived = [car.child for car in cars.read_cars(text) if cars.bring(device, car)]
        except ValueError:
            self._warn(say("problem.cars"))
            return False
        if len(arrived) <= str(text).count("_"):
            self._warn(say("home.error.no_room", most=MOST_CHILDREN))
        device.driver = next(iter(arrived), device.driver)
        return bool(arrived)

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
        table = self.screen if isinstance(self.screen, Table) else None
        if name == "dismiss":
            self._dismissed = self._dismissed if self._problem else self._stores.problem
            self._problem = None
        elif name == "say_again":
            self._narrator.tell_everything()
        elif table and name == "undo":
            self._presenter.change(table.undo)
        elif table and (target := table.activity.shortcuts().get(name)):
            table.was_shown |= name == "move"  # the adult makes that step, and not the child
            self._presenter.tap(target)
        else:
            self._panel.press(name)
        self._send_changes()

    def _go_to_workshop(self, game: str) -> None:
        """Have the page open the workshop, to play the invented `game` if one is named."""
        query = urlencode({"language": self.language} | ({"play": game} if game else {}))
        self._send({"type": "visit", "address": f"{self._links['workshop']}?{query}"})

    def _set_option(self, name: str, value: object) -> None:
        if name == "whiteboard" and self._size_message:
            self._flow.handle(events.Choose(name, value))
            self._resize(self._size_message)
        else:
            still = name in OPTIONS and OPTIONS[name].changes_rules
            self._presenter.handle(events.Choose(name, value), still=still)

    def _resize(self, message: Message) -> None:
        """Fit the board to a page, and send it everything, since it may be a new page."""
        if not self._size_message:
            self._open(message)
        strip = whiteboard.HEIGHT if self._flow.options.whiteboard else 0
        fit = messages.fit(message, strip)
        self._size_message, self._canvas_size, self._sent = message, fit.size, {}
        self._drawing.resize(*fit)
        self._presenter.is_still = bool(message.get("still"))
        self._presenter.whiteboard = WhiteboardButtons() if strip else None
        self._presenter.size = fit.size._replace(height=fit.size.height - strip)
        self._presenter.change(still=True)

    def _open(self, page: Message) -> None:
        with use_language(self._flow.options.language or closest_language(page.get("languages"))):
            self._load_children(page.get("children"))
            kept = None if self._bring_cars(page.get("cars")) else page.get("kept")
        try:
            link, languages, memory = map(page.get, ("link", "languages", "memory"))
            self._flow.handle(events.Open(link, languages, memory, kept, page.get("inventions")))
        except ValueError as error:
            self._warn(str(error))

    def _tell(self, prompt: Saying, focus: Target | None) -> None:
        """Send the words for a change that has just been drawn."""
        with use_language(self.language):  # which may just have changed
            screen, self._caption = self.screen, say(prompt.key, **prompt.values)
            self._narrator.tell_news(self._presenter.screen, self._caption, focus)
            sound, screen.in_play.sound = screen.in_play.sound, ""
            self._send_changes(self._speech(), sound)

    def _speech(self) -> Utterance | None:
        if self._presenter.screen is not self.screen:  # the table's voice keeps its place
            return Utterance(self._caption) if self._caption != self._sent.get("caption") else None
        speech = self._voice.next(self.screen, self._caption, self._presenter.demo)
        is_rushed = speech and speech.step and self._presenter.pace.is_too_quick_to_say
        return None if is_rushed else speech

    def _send_changes(self, speech: Utterance | None = None, sound: str = "") -> None:
        if not self._size_message:
            return
        self._clock.set("save", SAVE_LAG_SECONDS, self._save)
        before, self._sent = self._sent, self.shown()
        changes = {key: now for key, now in self._sent.items() if before.get(key, ...) != now}
        heard = ({"speech": list(speech)} if speech else {}) | ({"sound": sound} if sound else {})
        heard = {} if self._flow.options.quiet else heard
        if changes or heard:
            self._send({"type": "show", "changes": changes} | heard)

    def _save(self) -> None:
        """Have the tab save the flow, and the device its children."""
        if self._saves_game and (saved := self._flow.save()) != self._saved:
            self._saved = saved
            self._send({"type": "save", "game": saved})
        if self._stores.device and (changes := self._stores.device.changes()):
            self._send({"type": "children", "changes": changes})
