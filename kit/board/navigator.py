"""Chooses the next screen: the menu, the name picker, a game, a quiz or a puzzle."""

from typing import Any

from kit.board.recorder import Recorder
from kit.families import game_ids, look_up, puzzle_for, quiz_for, table_for
from kit.progress.skills import SKILLS
from kit.table.menu import Menu
from kit.table.options import Options
from kit.table.picker import Picker
from kit.table.screen import Screen
from kit.table.table import Table
from kit.table.targets import AGAIN, MENU, WITH_COMPUTER, Target


class Navigator:
    def __init__(self, table: Table[Any] | None, options: Options, recorder: Recorder) -> None:
        self.table = table  # the one in play, the one that waits for names, or else the last
        self.options = options
        self.recorder = recorder
        self.last_game = table.game_id if table else None
        self.screen: Screen = table or self._menu()

    @property
    def table_shown(self) -> Table[Any] | None:
        return self.table if self.screen is self.table else None

    @property
    def is_on_menu(self) -> bool:
        return isinstance(self.screen, Menu)

    def set_options(self, changes: dict[str, Any]) -> None:
        self.options = self.options.changed(**changes)
        if self.table:
            self.table.set_options(**changes)
        if self.options.whiteboard:  # two teams need no names
            self.recorder.stop()
            if self.table and isinstance(self.screen, Picker):
                self.screen = self.table

    def go_to_menu(self) -> None:
        self.screen = self._menu()

    def start(self, table: Table[Any]) -> None:
        """Go to `table`, by way of the picker if there is a class to keep records of."""
        self.table, self.last_game = table, table.game_id
        self.recorder.finish()
        picker = self.recorder.picker(table.children_needed) if self._is_recorded(table) else None
        self.screen = picker or table

    def resume(self, table: Table[Any], children: Any) -> None:
        """Go to a game that was under way, with no picker if `children` are still in the class."""
        self.start(table)
        if self.screen is not table and self.recorder.restore(table, children):
            self.screen = table

    def follow(self, target: Target) -> bool:
        """Act on a tap that can lead to another screen. Return False for any other tap."""
        screen = self.screen
        if target == MENU:
            self.go_to_menu()
        elif target.kind == "opponent":
            against = "computer" if target == WITH_COMPUTER else "friend"
            self.options = self.options.changed(against=against)
            self.go_to_menu()
        elif target.kind == "game":
            self.start(table_for(game_ids()[target.number], self.options))
        elif target == AGAIN and self.table and self._is_recorded(self.table):
            self.leave("again")
        elif isinstance(screen, Picker) and target.kind in ("child", "guest") and self.table:
            screen.tap(target)
            if screen.activity.is_done:
                self.recorder.start(self.table, screen.activity.picked)
                self.screen = self.table
        else:
            return False
        return True

    def ways_out(self) -> tuple[str, ...]:
        """Return the names of the adult's buttons that end the game on the screen."""
        if not (table := self.table_shown):
            return ()
        if table.is_changed:  # each of the others would put the unchanged game in its place
            return ("again",)
        family, _ = look_up(table.game_id)
        return "again", "menu", *["quiz"] * bool(family.quiz), *["puzzles"] * bool(family.puzzles)

    def leave(self, way: str) -> None:
        """End the game by one of `ways_out`."""
        table = self.table
        if way == "menu" or table is None:
            self.go_to_menu()
        elif way == "again":
            self.recorder.finish()
            table.start_again()
            self.start(table)
        elif way == "quiz":
            self.start(quiz_for(table.game_id, self.options))
        else:
            self.start(puzzle_for(table.game_id))

    def _menu(self) -> Menu:
        return Menu(game_ids(), self.last_game, with_computer=self.options.against == "computer")

    def _is_recorded(self, table: Table[Any]) -> bool:
        # A team's play, a puzzle and a changed game say nothing of one child's readiness.
        is_unchanged = table.game_as_given == look_up(table.game_id)[1]
        has_skills = table.game_id in SKILLS
        return (
            bool(table.recorded_as) and is_unchanged and has_skills and not self.options.whiteboard
        )
