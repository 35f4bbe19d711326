"""Which screen is on the board: the menu, the class picking itself, a game, a check or a puzzle."""

from typing import Any

from kit import rules
from kit.classroom.sitting_down import Register
from kit.families import table_for
from kit.progress.evidence import RecordsError
from kit.scene.picker import add_name_tag
from kit.scene.scene import Scene
from kit.scene.screens import Screen
from kit.table.duel.puzzles import PuzzleTable
from kit.table.menu import GAMES, Menu
from kit.table.options import Options
from kit.table.picker import NameTag, Picker
from kit.table.quiz.table import QuizTable
from kit.table.table import Table
from kit.table.targets import AGAIN, MENU, WITH_COMPUTER, Target
from kit.views.problems import Problems
from kit.words import say


class Usher:
    def __init__(self, table: Table[Any] | None, options: Options, problems: Problems) -> None:
        self.table = table
        self.options = options
        self.last_game = table.game_id if table else None
        self.problems = problems
        self._register = Register()

    @property
    def has_class(self) -> bool:
        return self._register.seats is not None

    def menu(self) -> Menu:
        return Menu(self.last_game, with_computer=self.options.against == "computer")

    def set_options(self, changes: dict[str, Any]) -> None:
        self.options = self.options.changed(**changes)
        if self.options.whiteboard:
            self._register.seats = None
        if self.table:
            self.table.set_options(**changes)

    def kept_seats(self) -> dict[str, Any] | None:
        return seats.kept() if (seats := self._register.seats) else None

    def resume(self, table: Table[Any], seats: Any) -> Screen:
        """Like `start`, for a game that was under way."""
        screen = self.start(table)
        try:
            return table if screen is table or self._register.sit_again(table, seats) else screen
        except RecordsError as error:
            self.problems.tell(say("problem.records", error=error))
            return table

    def start(self, table: Table[Any]) -> Screen:
        """The table itself, or first the picker, where there is a class to keep records of."""
        self.table, self.last_game = table, table.game_id
        alone = table.computer.is_playing or table.is_a_quiz
        try:
            picker = self._register.picker(1 if alone else 2)
        except RecordsError as error:
            self.problems.tell(say("problem.records", error=error))
            return table
        return picker if picker and self._is_recorded(table) else table

    def after_tap(self, screen: Screen, target: Target) -> Screen | None:
        """The screen to which a tap leads, if it leads away from this one."""
        if target == MENU:
            return self.menu()
        if target.kind == "opponent":
            against = "computer" if target == WITH_COMPUTER else "friend"
            self.options = self.options.changed(against=against)
            return self.menu()
        if target.kind == "game":
            return self.start(table_for(GAMES[target.number], self.options))
        if target == AGAIN and self.has_class:
            return self.after_command("again")
        if isinstance(screen, Picker) and target.kind in ("child", "guest") and self.table:
            screen.tap(target)
            if not screen.activity.is_done:
                return screen
            self._register.sit_down(self.table, screen.activity.picked)
            return self.table
        return None

    def after_command(self, name: str) -> Screen:
        """One of the adult's buttons that end a game."""
        table = self.table
        if name == "menu" or table is None:
            return self.menu()
        if name == "again":
            table.start_again()
            return self.start(table)
        if name == "check":
            return self.start(QuizTable(table.game_id, self.options))
        return self.start(PuzzleTable(table.game_id))

    def note(self) -> None:
        try:
            self._register.note()
        except RecordsError as error:
            self._register.seats = None  # the children play on, and the adult is told once
            self.problems.tell(say("problem.records", error=error))

    def add_names(self, scene: Scene) -> None:
        if (seats := self._register.seats) is None:
            return
        for seat, child in (seats.by_colour() | {"lottery": seats.at_the_lottery()}).items():
            if child and seat in scene.seats:
                tag = NameTag(child.short_name, child.picture)
                add_name_tag(scene, f"name {seat}", tag, scene.seats[seat])

    def _is_recorded(self, table: Table[Any]) -> bool:
        """A team's play, a puzzle and a changed game say nothing of one child's readiness."""
        if self.options.whiteboard or isinstance(table, PuzzleTable):
            return False
        return table.is_a_quiz or table.game_as_given == rules.game(table.game_id)
