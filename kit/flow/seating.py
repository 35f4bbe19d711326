"""The children at one table: who has which side and which help, and whose each try is."""

import uuid
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from kit.families import look_up
from kit.flow import events
from kit.flow.children import Children
from kit.flow.screens import Due
from kit.progress import Evidence, Try, help_level, what_follows
from kit.progress.first_steps import ladder_of
from kit.progress.skills import QUESTIONS
from kit.progress.steps import counts_on, has_named_spaces, must_be_led
from kit.scene.art.ornaments import earned, wearing
from kit.table.garage.table import Garage
from kit.table.picker import A_GUEST
from kit.table.quiz.table import QuizTable
from kit.table.sitting import Attempt
from kit.table.table import Table


@dataclass
class Seating:
    table: Table[Any]
    seats: list[str]  # in the order in which they were picked; none if nobody was asked
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    colours: list[str] = field(default_factory=list)  # of each seat, once the lottery is over
    helps: dict[str, str] = field(default_factory=dict)  # by child: an adult's, for this game alone
    keeper: str = ""  # who keeps their side, if the computer is about to take one

    def __post_init__(self) -> None:
        self.began, self._order = datetime.now().astimezone(), 0
        # A restored table's tries were reported when they were made.
        self._attempts, self._told = self.table.sitting.attempts, len(self.table.sitting.attempts)
        self._was_over = self.table.is_over
        self.counts_on = False  # every child here has been led on to naming the spaces
        self._is_counting_on_new = False  # to one of them
        self._before: dict[str, tuple[str, int]] = {}  # each child's own help and finished games
        self._tries: dict[str, list[Try]] = {}  # each child's, in earlier sittings of this game

    @property
    def known(self) -> tuple[str, ...]:
        return tuple(child for child in self.seats if child != A_GUEST)

    @property
    def is_a_game(self) -> bool:
        return self.table.recorded_as == "play"

    @property
    def earns(self) -> bool:
        """Whether finishing it earns an ornament."""
        return self.is_a_game or (isinstance(self.table, Garage) and bool(self.table.recorded_as))

    @property
    def is_a_turn(self) -> bool:
        """Whether it is anything but a pit stop, a practice or a placement drive."""
        table = self.table
        return not (isinstance(table, QuizTable) and (table.stop or table.plan.name != "quiz"))

    def sides(self) -> dict[str, str]:
        """Return the child or guest at each colour that the computer does not play."""
        seats = zip(self.colours, self.seats, strict=False)
        return {colour: child for colour, child in seats if not self.table.computer.plays(colour)}

    def by_colour(self) -> dict[str, str]:
        return {colour: child for colour, child in self.sides().items() if child != A_GUEST}

    def unseat(self, gone: Collection[str]) -> None:
        self.seats = [A_GUEST if child in gone else child for child in self.seats]

    def read_records(self, children: Children) -> None:
        """Note what each child brings to this sitting, and when it began if it is an old one."""
        self.counts_on = bool(self.known) and self.is_a_game
        for id in self.known:
            record = children.record(id)
            before = record.without(self.id)
            self._before[id] = (
                help_level(before, self.table.game_id),
                before.games_finished(self.id),
            )
            self.counts_on &= counts_on(before, self.table.game_id)
            self._is_counting_on_new |= self.counts_on and not has_named_spaces(before)
            if isinstance(self.table, Garage):
                self.table.welcome(ladder_of(before), len(before.sittings(self.table.game_id)))
            played = (seen for seen in before.sittings(self.table.game_id) if seen.kind == "play")
            self._tries[id] = [made for seen in played for made in seen.tries]
            self._order = max(self._order, record.next_stamp())
            if seen := record.sitting(self.id):
                self.began = seen.when

    def dress(self, children: Children, help_of: Callable[[str], str]) -> None:
        """Give out the sides once the table has them, each with its child's picture and help."""
        table = self.table
        is_new = self.known and not self.colours
        if is_new and (colours := table.colours()):
            # The last seat has picked a side. Against the computer, that is never a guest.
            if table.computer.is_playing and self.seats[-1] == A_GUEST:
                self.seats.reverse()
            self.seats[:0] = [A_GUEST] * (len(colours) - len(self.seats))
            self.colours = list(reversed(colours))
        keeper, self.keeper = self.known[0] if len(self.known) == 1 else self.keeper, ""
        if self.colours and keeper in self.known and table.computer.is_playing:
            table.computer.play_against(self.colours[self.seats.index(keeper)])
        own, is_finished = self.by_colour(), self.earns and table.is_over
        table.pictures = {colour: children.today.present[id].picture for colour, id in own.items()}
        worn = table.ornaments = {}
        for colour, id in own.items():
            games, shelved = self._before[id][1], children.today.note(id, "shelved").value
            worn[colour] = wearing(games, shelved) + earned(games + 1)[-1:] * is_finished
            if isinstance(table, Garage):
                table.shelf = earned(games)
        helps = {colour: help_of(id) for colour, id in self.sides().items() if self.is_a_game}
        for colour, id in own.items():
            if helps.get(colour) == "auto":
                is_led = must_be_led(children.record(id))
                helps[colour] = "guided" if is_led else self._before[id][0]
        helps = {colour: help for colour, help in helps.items() if help != "auto"}
        if self.colours and helps != table.childrens_help:
            table.set_help(helps)
        if is_new:  # nobody saw the help that the table had before they sat down
            table.was_shown = False
            table.managed.clear()
            table.managed.update({c: _topics_managed(self._tries[id]) for c, id in own.items()})
        if self.is_a_game and table.game_as_given == look_up(table.game_id)[1]:
            newcomers = [id for id in self.known if not self._tries[id]]
            is_led_on = self.counts_on and table.options.counting == "spaces"
            table.introduce(
                is_new=bool(newcomers) if self.known else table.is_first_game,
                is_counting_on_new=is_led_on and self._is_counting_on_new,
            )

    def report(self, children: Children) -> None:
        """Give an event for each new try of a known child, and for an ending."""
        sitting, own = self.table.sitting, self.by_colour()
        if sitting.attempts is not self._attempts:  # new rules have set the game out afresh
            self._attempts, self._told = sitting.attempts, 0
        new, self._told = sitting.attempts[self._told :], len(sitting.attempts)
        for made in (made for made in new if made.colour in own and self.table.recorded_as):
            seconds = round((datetime.now().astimezone() - self.began).total_seconds(), 1)
            is_first = any(made is first for first in sitting.first_tries())
            first = self._evidence(own[made.colour], as_try(made, seconds)) if is_first else None
            children.give(events.Tried(own[made.colour], made, first))
        has_ended, self._was_over = self.table.is_over and not self._was_over, self.table.is_over
        if has_ended and isinstance(self.table, QuizTable) and self.table.stop:
            children.place(self.known[0], self.table.stop)
        if self.earns and self.table.is_over:
            records = ((id, children.record(id)) for id in own.values())
            uncounted = ((id, r) for id, r in records if r.note("finished") != self.id)
            children.give(events.Noted(tuple((id, r.finishing(self.id)) for id, r in uncounted)))

    def end(self, children: Children) -> None:
        """Give the events for leaving the table."""
        table = self.table
        if self.known and self.is_a_turn and (table.sitting.entries or table.sitting.attempts):
            children.give(events.Played(self.by_colour().get(table.state.winner or "")))

    def following(self, children: Children) -> list[Due]:
        """Return what is due, and for whom, if the sitting is over."""
        due = []
        for id in (
            self.by_colour().values() if self.table.is_over and self.table.recorded_as else ()
        ):
            record = children.record(id)
            if self.earns and record.note("has_chosen") is False:
                due.append(Due("picture", id))
            if step := what_follows(record, record.sitting(self.id) or self._evidence(id)):
                due.append(Due(step, id))
        return due

    def _evidence(self, child: str, *tries: Try) -> Evidence:
        game, kind = self.table.game_id, self.table.recorded_as
        assert kind
        return Evidence(self.id, child, game, kind, self.began, tries, order=self._order)


def _topics_managed(tries: list[Try]) -> set[str]:
    """Return the topics of `kit.table.prompts` that a child's tries at one game show."""
    latest = {
        made.skill if made.skill in ("flat", "leave_pit") else "move": not made.slip
        for made in tries
        if made.skill not in QUESTIONS
    }
    topics = {topic for topic, was_right in latest.items() if was_right}
    topics |= {"draw", "stay"} if "move" in topics else set()
    return topics | ({"card"} if any(made.help == "guided" for made in tries) else set())


def as_try(made: Attempt, seconds: float = 0) -> Try:
    help = "guided" if made.help == "together" else made.help
    numbers = made.asked, made.given, made.counting
    return Try(made.skill, help, made.slip, *numbers, made.position, made.turn, seconds)
