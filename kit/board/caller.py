"""Calls a class's children to the board, and gives them their own game and options."""

from typing import TYPE_CHECKING, Any

from kit.families import game_ids, table_for
from kit.progress import standing
from kit.progress.evidence import Child
from kit.rules.base import GameId
from kit.table.menu import Menu
from kit.table.options import OPTIONS
from kit.table.picker import Picker
from kit.table.screen import Screen

if TYPE_CHECKING:
    from kit.board.classroom import Classroom
    from kit.board.navigator import Navigator


class Caller:
    def __init__(self, navigator: "Navigator", classroom: "Classroom") -> None:
        #: The board's own values of the options that the children's have replaced for a while.
        self.own_options: dict[str, Any] = {}
        self._navigator, self._recorder, self._class = navigator, navigator.recorder, classroom
        self._told: object = None  # the screen and the picks that the queue knows of
        self._had_lesson = False

    @property
    def has_lesson(self) -> bool:
        is_for_teams = self._navigator.options.whiteboard
        return self._recorder.has_class and self._class.has_lesson and not is_for_teams

    def call_screen(self) -> Picker | None:
        """Return the screen that a lesson has in place of the map, if there is a lesson."""
        if not self.has_lesson:
            return None
        self._recorder.in_class_driver = None
        if picker := self._recorder.picker(2, None, at_home=False):
            picker.activity.is_a_call = True
        return picker

    def prepare(self, screen: Screen) -> None:
        """Tell the queue of a new screen or a new pick, and have a picker show who is called."""
        picks = tuple(screen.activity.picked) if isinstance(screen, Picker) else ()
        if not self._recorder.has_class or self._told == (screen, picks):
            return
        self._told, self._had_lesson = (screen, picks), self.has_lesson
        is_a_ceremony = isinstance(screen, Menu) and screen.passed and self.has_lesson
        with self._recorder.reporting_errors():
            if isinstance(screen, Picker):
                self._call(screen)
            elif not (self._recorder.recording or is_a_ceremony):
                self._class.leave()

    def follow_class(self) -> bool:
        """Take in a change to the class or the queue. Return whether the screen has changed."""
        navigator, recorder = self._navigator, self._recorder
        screen = navigator.screen
        if recorder.is_at_home and navigator.table_shown:  # a new class must not take this game
            return False
        in_sight = recorder.in_sight(at_picker=isinstance(screen, Picker))
        is_new = recorder.look_for_class() != tuple(recorder.listed)
        if not (recorder.has_class or in_sight):
            return False
        if not all(self._class.is_here(child.id) for child in in_sight):
            recorder.forget_class()
            navigator.journey.due.clear()
            navigator.go_to_menu()
        elif self.has_lesson != self._had_lesson and not navigator.table_shown:
            navigator.go_to_menu()
        elif isinstance(screen, Picker) and is_new:
            navigator.ask_again()
        elif isinstance(screen, Picker):
            before, self._told = screen.activity.up_next, None
            self.prepare(screen)
            return screen.activity.up_next != before
        return navigator.screen is not screen

    def note_pick(self, picker: Picker) -> None:
        """In a lesson, the first child's group says whether a second child is needed."""
        first = next(iter(self._recorder.picked(picker)), None)
        picker.activity.needed = 1 if first and self._class.plays_computer(first.id) else 2

    def start_work(self, picker: Picker) -> None:
        """Start the game of those who have answered a call: of two games, the earlier."""
        children = list(filter(None, self._recorder.picked(picker)))
        game = min(map(self.game_of, children), key=game_ids().index)
        self.give_options(children, against="computer" if picker.activity.needed == 1 else "friend")
        self._navigator.begin(table_for(game, self._navigator.options), picker.activity.picked)

    def game_of(self, child: Child) -> GameId:
        game: GameId | None = self._class.work(child.id).get("game")
        return game or standing(self._recorder.history(child)[0])

    def give_options(self, children: list[Child], **more: Any) -> None:
        """Put the options of `children` in place of those of the children before."""
        navigator = self._navigator
        if children and "against" in self.own_options:  # the picker has gone by it
            more.setdefault("against", navigator.options.against)
        works = [self._class.work(child.id) for child in reversed(children)]
        wanted = {name: value for work in works for name, value in work.items() if name in OPTIONS}
        if "help" in wanted or more:  # each child then has their own, at the same table
            wanted["help"] = "auto"
        wanted |= more
        own = navigator.options.changed(**self.own_options)
        changes, self.own_options = self.own_options | wanted, {n: getattr(own, n) for n in wanted}
        navigator.options = navigator.options.changed(**changes)
        if changes and (table := navigator.table_in_use):
            table.set_options(**changes)

    def _call(self, picker: Picker) -> None:
        picking, ids = picker.activity, [child.id for child in self._recorder.listed]
        picked = tuple(child.id for child in self._recorder.picked(picker) if child)
        called = self._class.call(picking.needed, picked)
        picking.call([ids.index(id) for id in called if id in ids])
