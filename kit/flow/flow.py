"""The flow of one board: it takes events, moves from screen to screen, and gives events.

    map --a game--> players --picked--> table --over--> picture, pit stop, road opening --> map
    map --its corner--> who --a new child--> picture --> age --> map, or a placement drive

In a lesson, "call" stands in for the map and "players". `_start` sets out every table, `_show`
changes every screen, and `_settle` then works out all that follows from the rest.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from kit import families
from kit.classroom.today import OWN, OWN_OPTIONS
from kit.flow import events, links, saved
from kit.flow.children import Children
from kit.flow.holders import Holders, checked, read_device, read_inventions
from kit.flow.saved import Saved
from kit.flow.screens import OF_CHILDREN, Due, WaitingGame, picker_for, update_map, update_picker
from kit.flow.seating import Seating
from kit.flow.stores import Stores
from kit.inventing.shared_game import read_word
from kit.progress import EasierGame, PitStop, Practice, RoadOpens, standing, starting_game
from kit.progress.skills import GAMES, ROAD
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS
from kit.scene.art.ornaments import shelf_after
from kit.table.garage.table import Garage
from kit.table.menu import WHO, Menu, Named
from kit.table.options import OPTIONS, Options
from kit.table.picker import A_GUEST, NEW_CHILD, PLACEMENT, Picker
from kit.table.quiz.table import QuizTable
from kit.table.screen import Screen
from kit.table.table import Table
from kit.table.targets import AGAIN, MENU, NEXT, WITH_COMPUTER, Target
from kit.words import closest_language, say, use_language

#: One child's half-played game keeps these unless the tab has its own: a device forgets them.
OPPONENT = ("against", "level", "miscounts")
TO_GARAGE = EasierGame(FIRST_STEPS)


class Flow:
    def __init__(
        self,
        stores: Stores,
        listen: Callable[[events.Given], None],
        table: Table[Any] | None = None,
        options: dict[str, Any] | None = None,
        has_workshop: bool = False,
    ) -> None:
        """With a `table`, it always opens on that. `options` are the caller's."""
        self.children = Children(stores, listen)
        self.table = table  # the one in play, the one that waits for its children, or the last
        self.seating: Seating | None = None  # while a table is on the screen
        self.screen: Screen = table or Menu(families.game_ids())
        self._holders = Holders(checked(options or {}))
        self._here = Due("map")
        self._due: list[Due] = []
        self._last_game = table.game_id if table else None
        self._inventions: tuple[Named, ...] | None = () if has_workshop else None
        self._is_for_one_game = table is not None
        #: The caller's own player, which may know no game but the one that it was given.
        self._own_players = {table.game_id: table.computer.player} if table else {}
        self._applied: object = None  # the table and the options that it was last given
        self._settle()

    def handle(self, event: events.Taken) -> None:
        """Act on an event. Raises `ValueError` for a wrong link or option, and is still sound."""
        screen = self.screen
        try:
            self._follow_store()
            if self.screen is screen or not isinstance(event, events.Tap):
                self._act(event)
        finally:
            self._settle()

    def report(self) -> None:
        """Give the events for what has happened at the table. A board draws first, for speed."""
        if (seating := self.seating) and seating.known:
            seating.report(self.children)
            if self.children.home and seating.is_a_game and seating.table.sitting.entries:
                game = Saved(self.options, seating.table, seating)
                data = None if seating.table.is_over else saved.write(game)
                self.children.give(events.HalfPlayed(seating.known, data))

    def save(self) -> dict[str, Any]:
        """Return all that `events.Open` needs to come back to this point."""
        here = {*(self.seating.known if self.seating else ()), *(due.child for due in self._due)}
        whole = Saved(
            self.options,
            self.table if self.is_set_out else None,
            self.seating,
            (self._here, *self._due),
            dict(self._holders.link),
            dict(self._holders.screen),
            tuple(self.screen.activity.picked) if isinstance(self.screen, Picker) else (),
            self.children.driver,
            {child: stamp for child, stamp in self.children.claims.items() if child in here},
            self.children.lesson,
        )
        return saved.write(whole)

    @property
    def is_set_out(self) -> bool:
        """Whether the table is on the screen, or waits for its children."""
        return self._here.what in ("table", "players")

    def help_of(self, child: str) -> str:
        """Return the option `help` of a child or a guest at the table."""
        held = self._holders.options(self.children.today, [child] * (child != A_GUEST))
        return (self.seating and self.seating.helps.get(child)) or held.help

    def whose(self) -> tuple[str, ...]:
        """Return the children whose options hold: those at the table, or else the driver."""
        known, driver = self.seating.known if self.seating else (), self.children.driver
        return tuple(sorted(known, key=lambda child: child != driver) or filter(None, [driver]))

    def has_next(self) -> bool:
        """Return whether the game that has ended leads anywhere but to itself."""
        if not (self.seating and self.seating.is_a_game) or self.seating.table.is_changed:
            return False
        return bool(self._has_lesson or self._following() or self._next_game())

    def ways_out(self) -> tuple[str, ...]:
        """Return the names of the adult's buttons that end the game on the screen."""
        if not self.seating:
            return ()
        if self.seating.table.is_changed:  # each of the others would bring the unchanged game
            return ("again",)
        if isinstance(self.seating.table, QuizTable) and self.seating.table.is_set:
            return ("menu",)
        family, _ = families.look_up(self.seating.table.game_id)
        return "again", "menu", *["quiz"] * bool(family.quiz), *["puzzles"] * bool(family.puzzles)

    # Events

    def _act(self, event: events.Taken) -> None:
        if isinstance(event, events.Leave | events.Ask | events.Order):
            self._due.clear()
        match event:
            case events.Open():
                self._open(event)
            case events.Tap(target):
                self._tap(target)
            case events.Choose(name, value, child):
                self._choose(name, getattr(Options(**{name: value}), name), child)
            case events.Leave(way) if self.seating and way in self.ways_out():
                self._leave(self.seating, way)
            case events.Ask(what, child):
                self._go_to(Due(what, child))
            case events.Order(None):
                self._stand_up()
                self.children.give(events.Released(to_back=True))
                self._go_on()
            case events.Order(game) if game:
                seating = self.seating
                same = seating.seats if seating and seating.known and seating.is_a_game else None
                self._start(game, same, {"against": self.options.against})

    def _open(self, page: events.Open) -> None:
        holders, table = self._holders, self.table
        last_game, device = read_device(page.memory)
        self._last_game = self._last_game or last_game
        if self._inventions is not None:
            self._inventions = read_inventions(page.inventions)
        # `kit.play(3)` is always Game 3.
        device = {n: v for n, v in device.items() if not (table and OPTIONS[n].changes_rules)}
        holders.device = checked({"language": closest_language(page.languages)}) | device
        if table:
            self._start(table)
        elif kept := saved.read(page.saved):
            self._restore(kept)
        else:
            self._open_link(page.link)

    def _open_link(self, link: object) -> None:
        """Follow as much of a link as is known. Raises `ValueError` to name the rest."""
        held = self._held_options().language
        with use_language(closest_language([*re.findall(r"\blanguage=(\w+)", str(link)), held])):
            try:
                asked, unknown = links.read_link(link)
                self._follow_link(asked)
            except ValueError as error:
                self._go_on()
                raise ValueError(say("problem.link", error=error)) from None
            if unknown:
                raise ValueError(say("problem.link.in_part", unknown=unknown))

    def _follow_link(self, asked: dict[str, Any]) -> None:
        game, seed, position = (asked.pop(name, None) for name in ("game", "seed", "position"))
        self._holders.link |= checked(asked)
        if shared := read_word(game):
            self._holders.link = checked(links.options_of(shared)) | self._holders.link
            table = links.set_out(shared, self._held_options(), seed, position)
        else:
            options = self._held_options()
            table = game and families.table_for(game, options, seed=seed, position=position)
        if table and (shared, seed, position) != (None, None, None):
            # At home, a game whose rules or cards a link has fixed is no child's.
            self._start(table, [A_GUEST] if self.children.home else None)
        elif table and not self._has_lesson:  # a bookmark's game gives way to each child's own
            self._play(table.game_id)
        else:
            self._go_on()

    def _restore(self, kept: Saved) -> None:
        """Take up what was saved, and then whatever has happened to its children since."""
        children, seating = self.children, kept.seating
        here, *self._due = kept.due or [Due("map")]
        self._holders.link = kept.link if kept.due else self._holders.link | kept.link
        children.claims, children.driver = kept.claims, kept.driver
        self._here, self.seating, self.options = here, seating, kept.options
        if seating:
            seating.read_records(children)
        began = (seating.began.date().isoformat(), "") if seating else ()
        children.lesson = kept.lesson if len(kept.lesson) == 2 else began
        if self._follow_store():
            return
        self.seating = None
        if kept.table:
            self._start(kept.table, seating, kept.chosen)
        elif kept.due and here.what not in ("table", "players"):
            self._go_to(here)
        else:
            self._go_on()
        if isinstance(self.screen, Picker):
            self.screen.activity.picked = list(kept.picked)
            self.screen.activity.called = () if children.home else kept.picked

    def _tap(self, target: Target) -> None:
        screen, seating, child = self.screen, self.seating, self._here.child
        is_over = seating and seating.table.is_over and seating.table.recorded_as
        if target not in screen.targets():
            screen.tap(target)
        elif target == MENU or (target == NEXT and is_over):
            self._move_on(with_tasks=target == NEXT or isinstance(screen, QuizTable))
        elif target == AGAIN and seating and is_over:
            # The road opening is not to be missed, and in a lesson the queue says what is next.
            due = [due.what for due in (*self._due, *self._following())]
            opens = any(isinstance(what, RoadOpens) or what == TO_GARAGE for what in due)
            if opens or (self._has_lesson and seating.counts):
                self._move_on(with_tasks=False)
            else:
                self._leave(seating, "again")
        elif target.kind == "opponent":
            self._holders.link["against"] = "computer" if target == WITH_COMPUTER else "friend"
            self._show(Due("map"))
        elif target.kind == "game":
            game = families.game_ids()[target.number]
            # Whoever picks another game has said where to start.
            if self._is_first_visit and game in (FIRST_STEPS, ROAD[0]):
                self._last_game = game
                self._show(Due("age", self.children.add(None)))
            else:
                self._play(game)
        elif target.kind == "ornament" and seating and isinstance(screen, Garage):
            record = self.children.record(child := seating.known[0])
            name, games = screen.shelf[target.number], record.games_finished()
            self.children.note(child, {"shelved": shelf_after(name, games, record.note("shelved"))})
        elif target == NEW_CHILD or (target == WHO and not self.children.today.children):
            self._show(Due("picture"))
        elif target == WHO and isinstance(screen, Menu):
            self._show(Due("who"))
        elif target.kind == "picture" and child:
            record = self.children.record(child)
            self.children.note(child, {"picture": target.number, "has_chosen": True})
            is_new = record.note("has_chosen") is False and record.games_finished() == 1
            if is_new and not record.is_placed:  # who came by a link, or tapped a later game
                self._due.insert(0, Due("age", child))
            self._go_on()
        elif target.kind == "picture":
            self._show(Due("age", self.children.add(target.number)))
        elif target.kind == "age" and child:
            self.children.place(child, game := starting_game(target.number))
            if self.children.record(child).note("has_chosen") is False and self._last_game:
                # A device's first child has tapped the garage, or else only what was lit.
                self._play(game if self._last_game == ROAD[0] else self._last_game)
            else:
                self._go_on()
        elif target == PLACEMENT:
            self._go_to(Due("placement", child))
        else:
            screen.tap(target)
            if isinstance(screen, Picker):
                self._take_picks(screen.activity.picked, screen.activity.needed)

    def _take_picks(self, picked: list[str], needed: int) -> None:
        what, today = self._here.what, self.children.today
        known = [child for child in picked if child in today.at_screens]
        if what == "call" and picked and len(today.rules.group_of(picked[0])) == 1:
            needed = 1  # whose group is the computer
        if len(picked) < needed or not set(picked) <= {*known, A_GUEST}:
            return
        if what == "players" and self.table:
            self._start(self.table, picked, self._holders.screen)
        elif what == "call" and known:  # of two games, the earlier
            game = min((today.options_for(child)["game"] for child in known), key=GAMES.index)
            self._start(game, picked, {"against": "computer" if needed == 1 else "friend"})
        else:  # a driver, or guests, who have no work of their own
            self.children.drive(next(iter(known), None))
            self._show(Due("call" if known and self._has_lesson else "map"))

    def _choose(self, name: str, value: Any, child: str | None) -> None:
        """Give an option to the holder that keeps it, and to this screen if another hides that."""
        holders, seating, home = self._holders, self.seating, self.children.home
        if name == "help" and seating and seating.known:
            child = child or seating.sides().get(seating.table.activity.player) or self.whose()[0]
            if home and child in seating.known:
                self.children.note(child, {OWN + name: value})
            seating.helps.pop(child, None)
            seating.helps |= {} if self.help_of(child) == value else {child: value}
            return
        holders.link.pop(name, None)
        holders.screen.pop(name, None)
        if not OPTIONS[name].remembered:
            holders.link[name] = value
        elif home and self.whose() and name in OWN_OPTIONS:
            self.children.note(self.whose()[0], {OWN + name: value})
        else:
            holders.device[name] = value
            self.children.give(events.Remembered({"options": {name: value}}))
        if getattr(self._held_options(), name) != value:
            holders.screen[name] = value

    def _leave(self, seating: Seating, way: str) -> None:
        table, home = seating.table, self.children.home
        guests = [A_GUEST] if home and seating.seats and not seating.known else None
        chosen = {n: v for n, v in self._holders.screen.items() if home or n in OPPONENT}
        self._stand_up()
        if way == "again":
            if seating.is_a_game and table.sitting.entries:
                self.children.give(events.HalfPlayed(seating.known, None))
            table.start_again()
            self._start(table, guests if seating.is_a_turn else seating.seats, chosen)
        elif way == "quiz":
            self._start(families.quiz_for(table.game_id), guests)
        elif way == "puzzles":
            self._start(families.puzzle_for(table.game_id))
        else:
            self._go_on()

    def _follow_store(self) -> bool:
        """Take in any change to the children, the lesson or the day. True if it ends the screen."""
        children, seating = self.children, self.seating
        children.follow_store(in_mid_game=seating is not None)
        today, known = children.today, {*(seating.known if seating else ())}
        is_stale = children.has_lesson_ended(in_mid_game=seating is not None)
        # Teams follow no lesson, and nor do guests at a board that was made for one game.
        is_stale &= not (self.options.whiteboard or (self._is_for_one_game and not known))
        self._due = [due for due in self._due if children.is_here(due.child) and not is_stale]
        gone = {child for child in known if not children.is_here(child)}
        # In a class, a game ends when one of its children goes. With no records, guests play on.
        is_broken_up = gone == known or not (children.home or known <= {*today.present})
        is_over = gone and is_broken_up and not (children.problem and not today.children)
        is_for_nobody = self._here.child is not None and self._here.child not in today.present
        if is_stale or is_over or is_for_nobody:
            children.driver = children.driver if children.home else None
            self.seating = None  # with no report, which would be of a game that is no longer theirs
            self._go_on()
            return True
        if seating and gone:
            seating.unseat(gone)
            children.give(events.Seated(seating.known))
        return False

    # Screens

    def _move_on(self, *, with_tasks: bool) -> None:
        """Leave a screen for whatever is due, or else for the next game or the map."""
        may_go_on = with_tasks and self.seating and self.seating.is_a_game and not self._has_lesson
        due = sorted(self._due + self._following(), key=_urgency)
        self._due = [each for each in due if with_tasks or not _is_tasks(each)]
        if may_go_on and not self._due and (game := self._next_game()):
            self._play(game)
        else:
            self._go_on()

    def _go_on(self) -> None:
        """Go to the next thing that is due, or else to the map or the lesson's call."""
        if self._has_lesson:  # the teacher chooses the games
            self._due = [
                d for d in self._due if d.what == TO_GARAGE or not isinstance(d.what, EasierGame)
            ]
        self._go_to(self._due.pop(0) if self._due else Due("call" if self._has_lesson else "map"))

    def _go_to(self, due: Due) -> None:
        self._stand_up()
        what, child = due
        if child and isinstance(what, PitStop | Practice):
            self._start(families.tasks_for(what), [child])
        elif child and what == TO_GARAGE:
            self.children.drive(child)
            self._start(FIRST_STEPS, [child])
        elif child and what == "placement":
            self.children.drive(child)
            self._start(families.placement_drive(), [child])
        elif isinstance(what, WaitingGame):
            if all(id == A_GUEST or self.children.is_here(id) for id in what.seats):
                self._start(what.game, what.seats, {"against": what.against})
            else:
                self._go_on()
        else:
            self._show(due)

    def _play(self, game: GameId, chosen: dict[str, Any] | None = None) -> None:
        """Start a game from the map, or go on with it if the driver left it half played."""
        children, kept = self.children, saved.read(self.children.half_played(game))
        if kept and (seating := kept.seating) and children.driver in seating.known:
            seating.unseat({*seating.known} - {*children.today.present})
            seating.keeper, seating.helps = children.driver or "", {}
            names = OPPONENT * (len(seating.known) == 1)  # two children play as the map shows
            own = {n: getattr(kept.options, n) for n in names if n not in self._holders.link}
            self._start(seating.table, seating, own)
        else:
            self._start(game, chosen=chosen)

    def _start(
        self,
        table: Table[Any] | GameId,
        seats: Seating | Sequence[str] | None = None,
        chosen: dict[str, Any] | None = None,
    ) -> None:
        """Go to a table, by way of the picker if there is any doubt who is playing."""
        self._stand_up()
        children, self._holders.screen = self.children, dict(chosen or {})
        self.options = self._held_options()
        self.table = table if isinstance(table, Table) else families.table_for(table, self.options)
        if not isinstance(table, Table) and (player := self._own_players.get(table)):
            self.table.computer.take_player(player)
        self._last_game, needed = self.table.game_id, self.table.children_needed
        if seats is None and self._is_recorded(self.table):
            if children.home and not children.today.children:
                children.add(None)
            seats = [*filter(None, [children.driver])]
            if children.home and len(children.today.children) == 1:  # who plays against an adult
                seats[:0] = [A_GUEST] * (needed - 1)
            if children.today.present and len(seats) < needed:
                self._show(Due("players"))
                return
        if isinstance(self.table, Garage) and isinstance(seats, Sequence):  # one child at a time
            first, *rest = [child for child in seats if child != A_GUEST] or [A_GUEST]
            seats = [first] * bool(seats)
            self._due[:0] = (Due(TO_GARAGE, child) for child in rest)
        seating = seats if isinstance(seats, Seating) else Seating(self.table, [*(seats or ())])
        self.seating = seating
        if seating.is_a_turn and not children.home:  # a class's map is shared
            children.driver = None
        children.seat(seating.known, is_a_turn=seating.is_a_turn)
        if seating is not seats and self._start_check(seating):
            return
        seating.read_records(children)
        children.give(events.Remembered({"game": self._last_game}))
        self._show(Due("table"))

    def _start_check(self, seating: Seating) -> bool:
        """Put off a new game if a child at it has yet to do the class's check, and start that."""
        children, table, (name, game, _) = self.children, seating.table, self.children.today.check
        is_fixed = self._is_for_one_game or table.position_as_given or table.shared
        if not (name and seating.is_a_game and seating.counts) or is_fixed:
            return False
        for child in (
            id for id in seating.known if not children.record(id).sitting_for(name, game)
        ):
            with suppress(ValueError):  # a check that cannot be set out holds up no game
                check = families.class_check(*children.today.check)
                waiting = WaitingGame(table.game_id, (*seating.seats,), self.options.against)
                partner = next((id for id in seating.known if id != child), child)
                self._due.insert(0, Due(waiting, partner))  # so that a reload keeps them too
                self.seating = None
                self._start(check, [child])
                return True
        return False

    def _stand_up(self) -> None:
        self.report()
        if seating := self.seating:
            self.seating = None
            seating.end(self.children)

    def _show(self, due: Due) -> None:
        self._here = due
        if due.what not in ("table", "players"):
            self._holders.screen = {}
        needed = self.table.children_needed if self.table else 0
        table = self.seating and self.seating.table
        self.screen = table or picker_for(due, self.children, needed) or self._map()

    def _map(self) -> Menu:
        (what, child), menu = self._here, Menu(families.game_ids(), self._last_game)
        self.children.drive(child or self.children.driver)
        if isinstance(what, RoadOpens):
            menu.celebrate(what.game, goes_on=bool(self._due or self._has_lesson))
        elif isinstance(what, EasierGame):
            self._due.clear()
            menu.offer(what.game)
        if not (menu.passed and self._has_lesson):  # when the pair may yet play on
            self.children.give(events.Released())
        return menu

    def _settle(self) -> None:
        """Bring the options and the screen up to date with all that they are worked out from."""
        self.options = self._held_options()
        if isinstance(self.screen, Menu) and self.screen.is_done:
            self._go_on()
        has_names = self._here.what == "players" or (self.seating and self.seating.seats)
        if self.options.whiteboard and self.table and has_names:  # two teams need none
            self._start(self.table, (), self._holders.screen)
        elif self.options.whiteboard and self._here.what in OF_CHILDREN:
            self._go_on()
        options, screen, seating = self._held_options(), self.screen, self.seating
        # Where a child is known, the seating gives each side its own help.
        self.options = options.changed(help="auto") if seating and seating.known else options
        if self.table and self.is_set_out and self._applied != (self.table, self.options):
            self._applied = self.table, self.options
            self.table.set_options(**{name: getattr(self.options, name) for name in OPTIONS})
        if seating:
            seating.dress(self.children, self.help_of)
        elif isinstance(screen, Picker) and self._here.what in OF_CHILDREN:
            update_picker(screen.activity, self.children)
        elif isinstance(screen, Menu):
            update_map(screen, self.children, options, self._inventions)
            if screen.passed and screen.targets():  # so that a reload does not open the road again
                self._here = Due("map")

    # What follows from the rest

    @property
    def _has_lesson(self) -> bool:
        return self.children.today.has_lesson and not self.options.whiteboard

    @property
    def _is_first_visit(self) -> bool:
        children = self.children
        return bool(children.home) and not (children.today.children or self.options.whiteboard)

    def _held_options(self) -> Options:
        suggested = {"counting": "spaces"} if self.seating and self.seating.counts_on else {}
        return self._holders.options(self.children.today, self.whose(), **suggested)

    def _following(self) -> list[Due]:
        self.report()
        following = self.seating.following(self.children) if self.seating else []
        for what, child in following:
            if child and what == TO_GARAGE and not self.children.record(child).note("led"):
                self.children.note(child, {"led": True})
        return following

    def _next_game(self) -> GameId | None:
        """Return the driver's own game, or with no driver the one after this, if it is another."""
        assert self.seating
        this, games, driver = self.seating.table.game_id, families.game_ids(), self.children.driver
        if self.seating.known and driver:
            return own if (own := standing(self.children.record(driver))) != this else None
        return next((g for g in games[games.index(this) + 1 :] if g != FIRST_STEPS), None)

    def _is_recorded(self, table: Table[Any]) -> bool:
        # A team's play and a puzzle are no one child's, and only a class keeps what is aside.
        is_aside = table.study or families.changes_in(table.game_as_given)
        is_kept = table.recorded_as and table.game_id in GAMES and not self.options.whiteboard
        return bool(is_kept and not (is_aside and self.children.home))


def _is_tasks(due: Due) -> bool:
    return isinstance(due.what, PitStop | Practice)


def _urgency(due: Due) -> tuple[bool, bool]:
    """A picture comes first, then all the tasks, and then the maps."""
    return due.what != "picture", not _is_tasks(due)
