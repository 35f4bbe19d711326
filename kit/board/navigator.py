"""Chooses the next screen: the menu, the name picker, a game, a quiz or a puzzle."""

from collections.abc import Sequence
from typing import Any

from kit.board import saved_game
from kit.board.caller import Caller
from kit.board.home.stored import OWN_OPTIONS
from kit.board.home.who_is_playing import Drivers
from kit.board.journey import Journey, game_in, is_tasks
from kit.board.recorder import Recorder
from kit.families import game_ids, look_up, puzzle_for, quiz_for, table_for, tasks_for
from kit.progress import EasierGame, PitStop, Practice, RoadOpens
from kit.progress.evidence import Child
from kit.progress.skills import SKILLS
from kit.rules.base import GameId
from kit.table.menu import WHO, WORKSHOP, Menu
from kit.table.options import OPTIONS, Options
from kit.table.picker import Picker
from kit.table.quiz.table import QuizTable
from kit.table.screen import Screen
from kit.table.table import Finished, Table
from kit.table.targets import AGAIN, MENU, NEXT, WITH_COMPUTER, Target


class Navigator:
    def __init__(
        self,
        table: Table[Any] | None,
        options: Options,
        recorder: Recorder,
        *,
        has_workshop: bool = False,
    ) -> None:
        self.table = table  # the one in play, the one that waits for names, or else the last
        self.options = options
        self.recorder = recorder
        self.journey = Journey(recorder)
        self.drivers = Drivers(self, recorder.home) if recorder.home else None
        self.caller = Caller(self, recorder.classroom) if recorder.classroom else None
        self.last_game = table.game_id if table else None
        self._beside_road = (WORKSHOP,) * has_workshop
        self._waiting: Table[Any] | None = None  # for the picker; with none, it is for the map
        self._is_for_a_guest = False  # at home, a game whose cards a link has fixed is no child's
        self._easier: EasierGame | None = None  # which the map is offering
        self.screen: Screen = table or Menu(game_ids(), with_computer=options.against == "computer")

    @property
    def table_shown(self) -> Table[Any] | None:
        return self.table if self.screen is self.table else None

    @property
    def table_in_use(self) -> Table[Any] | None:
        """The table that is shown, or that waits for its children's names."""
        return self._waiting if isinstance(self.screen, Picker) else self.table_shown

    @property
    def is_on_menu(self) -> bool:
        return isinstance(self.screen, Menu)

    @property
    def has_lesson(self) -> bool:
        return self.caller is not None and self.caller.has_lesson

    def set_options(self, changes: dict[str, Any]) -> None:
        self.options = self.options.changed(**changes)
        if self.table:
            self.table.set_options(**changes)
        if self.options.whiteboard:  # two teams need no names
            self.recorder.stop()
            self.screen = self.table_in_use or self.screen
            if isinstance(self.screen, Picker):
                self.go_to_menu()

    def take_own_options(self, own: dict[str, Any]) -> None:
        """Put a child's options in place of those of the child before."""
        self.options = self.options.changed(**{n: OPTIONS[n].default for n in OWN_OPTIONS} | own)

    def go_to_menu(self) -> None:
        """Go to the map, or in a lesson call the next children."""
        self.recorder.look_for_class()
        self._waiting = None
        self._show_map(None if self.options.whiteboard else self.recorder.driver)
        if self.caller:
            self.caller.give_options([])
            self.screen = self.caller.call_screen() or self.screen

    def ask_again(self) -> None:
        """Make the picker afresh, for a class that has changed."""
        if self._waiting:
            self.start(self._waiting, for_a_guest=self._is_for_a_guest)
        else:
            self.go_to_menu()

    def change_game(self, game: GameId) -> None:
        """Start another game, for the same children if any are playing."""
        recorder = self.recorder
        children = recorder.recording.children if recorder.recording else ()
        self.journey.due.clear()
        table = table_for(game, self.options)
        if len(children) == table.children_needed:
            recorder.finish()
            picked = [recorder.listed.index(child) if child else None for child in children]
            self.begin(table, picked)
        else:
            self.start(table)

    def begin(self, table: Table[Any], picked: Sequence[int | None]) -> None:
        """Go to `table`, whose children are known."""
        self.screen = self.table = table
        self.last_game = table.game_id
        self.recorder.start(table, picked)

    def play(self, game: GameId) -> None:
        """Start a game from the map, or go on with it if the driver left it half played."""
        home = self.recorder.home if self.recorder.is_at_home else None
        saved: Any = home.games.get(home.driver or "") if home else None
        if game_in(saved) == game and saved_game.restore(self, saved, self.options.language):
            return
        easier, self._easier = self._easier, None
        is_easier = easier and easier.game == game and easier.small_cards
        options = self.options.changed(small_cards=True) if is_easier else self.options
        self.start(table_for(game, options))

    def start(self, table: Table[Any], *, for_a_guest: bool = False) -> None:
        """Go to `table`, by way of the picker if there is any doubt who is playing."""
        self.table, self.last_game, self._is_for_a_guest = table, table.game_id, for_a_guest
        self.recorder.finish()
        self.screen = self._waiting = table
        if not self._is_recorded(table):
            return
        child = table.child if isinstance(table, QuizTable) else None
        picker = self.recorder.picker(table.children_needed, child, at_home=not for_a_guest)
        if picker and picker.activity.is_done:
            self._begin(table, picker)
        else:
            self.screen = picker or table

    def resume(self, table: Table[Any], children: Any) -> None:
        """Go to a game that was under way, with no picker if `children` are still known."""
        self.start(table, for_a_guest=not children and bool(table.sitting.entries))
        if self._is_recorded(table) and self.recorder.restore(table, children):
            self.screen = table
        elif self.has_lesson and self.screen is not table:  # it is nobody's game now
            self.go_to_menu()
        elif self.screen is table:
            self.recorder.stop()
            self._is_for_a_guest = not children

    def follow(self, target: Target) -> bool:
        """Act on a tap that can lead to another screen. Return False for any other tap."""
        screen = self.screen
        if target == MENU or (target == NEXT and isinstance(screen.activity, Finished)):
            self._move_on(with_tasks=target == NEXT or isinstance(screen, QuizTable))
        elif target.kind == "opponent":
            against = "computer" if target == WITH_COMPUTER else "friend"
            self.options = self.options.changed(against=against)
            self._show_map(None if self.options.whiteboard else self.recorder.driver)
        elif target.kind == "game":
            self.play(game_ids()[target.number])
        elif target == WHO and isinstance(screen, Picker):
            screen.tap(target)
        elif target == WHO and self.drivers and self.recorder.is_at_home:
            self.drivers.ask_who()
        elif target == WHO:
            self.recorder.in_class_driver = self._waiting = None
            self.screen = self.recorder.picker(1, None, at_home=False) or screen
        elif target == AGAIN and self.table and self._is_recorded(self.table):
            self._play_again()
        elif isinstance(screen, Picker) and target.kind in ("child", "guest"):
            self._pick(screen, target)
        else:
            return False
        return True

    def has_next(self) -> bool:
        """Return whether the game that has ended leads anywhere but to itself."""
        table = self.table_shown
        if not table or table.is_changed or not table.recorded_as:
            return False
        due = self.has_lesson or self.journey.following()
        return bool(due or self._unpictured() or self._next_game())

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
        self.journey.due.clear()
        if way == "menu" or table is None:
            self.recorder.finish()
            self.go_to_menu()
        elif way == "again":
            self.recorder.forget_half_played()
            self.recorder.finish()
            table.start_again()
            self.start(table, for_a_guest=self._is_for_a_guest)
        elif way == "quiz":
            self.start(quiz_for(table.game_id, self.options), for_a_guest=self._is_for_a_guest)
        else:
            self.start(puzzle_for(table.game_id))

    def _pick(self, picker: Picker, target: Target) -> None:
        picker.tap(target)
        picking, caller = picker.activity, self.caller
        if caller and picking.is_a_call:
            caller.note_pick(picker)
        if not picking.is_done:
            return
        if self._waiting:
            self._begin(self._waiting, picker)
        elif not (caller and picking.is_a_call):
            self.recorder.choose_driver(picking.picked[0])
            self.go_to_menu()
        elif any(self.recorder.picked(picker)):
            caller.start_work(picker)
        else:  # guests have no work of their own
            self._show_map(None)

    def _begin(self, table: Table[Any], picker: Picker) -> None:
        is_pit_stop = isinstance(table, QuizTable) and table.child
        if self.caller and self.recorder.has_class and not is_pit_stop:
            self.caller.give_options(list(filter(None, self.recorder.picked(picker))))
        self.begin(table, picker.activity.picked)
        if self.recorder.are_two_at_home:  # one's help must not become the other's
            table.set_options(help=self.options.help if self._is_help_shared() else "auto")

    def _is_help_shared(self) -> bool:
        """Return whether the help comes from a link or from code, and not from the driver."""
        home = self.recorder.home
        return not home or home.options().get("help", "auto") != self.options.help

    def _play_again(self) -> None:
        """Start the same game, unless the road has opened: that is not to be missed.

        In a lesson the queue says who plays next, and what.
        """
        steps = (due.step for due in self.journey.following())
        if self.has_lesson or any(isinstance(step, RoadOpens) for step in steps):
            self._move_on(with_tasks=False)
        else:
            self.leave("again")

    def _move_on(self, *, with_tasks: bool) -> None:
        """Leave a table for whatever is due, or else for the next game or the map."""
        table, journey = self.table_shown, self.journey
        may_go_on = with_tasks and not (isinstance(table, QuizTable) or self.has_lesson)
        goes_to = self._next_game() if may_go_on else None
        if self.drivers and isinstance(table, QuizTable) and table.child and table.placed:
            self.drivers.place(table.child, table.placed)
        if table:
            journey.take_in()
        if not with_tasks:
            journey.due = [due for due in journey.due if not is_tasks(due.step)]
        unpictured = self._unpictured() if table else None
        self.recorder.finish()
        if unpictured and self.drivers:
            self.drivers.ask_picture(unpictured, self._do_what_is_due)
        elif goes_to and not journey.due:
            self.play(goes_to)
        else:
            self._do_what_is_due()

    def _do_what_is_due(self) -> None:
        if not self.journey.due:
            self.go_to_menu()
            return
        child, step = self.journey.due.pop(0)
        if isinstance(step, PitStop | Practice):
            self.start(tasks_for(step, self.options, child=child.id))
            return
        if self.has_lesson and not isinstance(step, RoadOpens):  # the teacher chooses the games
            self._do_what_is_due()
            return
        self.recorder.make_driver(child)
        if self.recorder.home and self.recorder.is_at_home:
            self.take_own_options(self.recorder.home.options())
        menu = self._show_map(child)
        if isinstance(step, RoadOpens):
            goes_on = self.journey.due or self.has_lesson
            menu.celebrate(step.game, self._do_what_is_due if goes_on else None)
        else:
            self._easier = step
            self.journey.due.clear()
            menu.offer(step.game)

    def _next_game(self) -> GameId | None:
        """Return the driver's own game, or with no driver the one after this, if it is another."""
        if not (table := self.table_shown):
            return None
        if self.recorder.recording and (driver := self.recorder.driver):
            own = self.journey.driver(driver)
            game = own.pinned or own.standing
            return game if game != table.game_id else None
        games = game_ids()
        return next(iter(games[games.index(table.game_id) + 1 :]), None)

    def _unpictured(self) -> str | None:
        """Return the child who has just finished a game at home with a picture they were given."""
        home, recording = self.recorder.home, self.recorder.recording
        if not (home and recording and recording.is_a_finished_game):
            return None
        given = (id for id, profile in home.profiles.items() if not profile.has_chosen)
        return next((id for id in given if id in recording.before), None)

    def _show_map(self, child: Child | None) -> Menu:
        has_children = self.recorder.has_children and not self.options.whiteboard
        self.screen = menu = Menu(
            game_ids(),
            self.last_game,
            with_computer=self.options.against == "computer",
            driver=self.journey.driver(child) if child else None,
            others=(WHO,) * has_children + self._beside_road,
        )
        self._easier = None
        return menu

    def _is_recorded(self, table: Table[Any]) -> bool:
        # A team's play, a puzzle and a changed game say nothing of one child's readiness.
        is_unchanged = table.game_as_given == look_up(table.game_id)[1]
        has_skills = table.game_id in SKILLS
        return (
            bool(table.recorded_as) and is_unchanged and has_skills and not self.options.whiteboard
        )
