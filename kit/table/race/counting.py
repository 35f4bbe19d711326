"""What placing cars and driving them have in common: tries, misses and passing.

The computer's count is here too. It can ask "Did I count right?", and sometimes it did not.
"""

from abc import abstractmethod
from functools import reduce

from kit.rules.race.position import Move, Pass
from kit.table.activity import Activity, Pause, Recount, Saying, saying
from kit.table.race.card import CountingCard
from kit.table.race.numerals import numbers_for
from kit.table.race.pieces import RacePieces
from kit.table.race.skills import skill_of
from kit.table.race.slips import Miss
from kit.table.race.trips import Trip, trips
from kit.table.targets import DONE, FACE_UP, NO, YES, Target

MISSES_BEFORE_TOGETHER = 2
MISCOUNT_CHANCE = 0.4


class Counting(Activity):
    """A card or a throw is showing, and the child is making the move."""

    def __init__(self, table: RacePieces) -> None:
        self.table = table
        self.player = table.state.turn
        self.trips = trips(table.game, table.state)
        self.legal = tuple(trip for trip in self.trips if trip.barred is None)
        self.misses = 0
        self.miss: Miss | None = None  # on show until the next try begins
        self._recount: Recount | None = None  # of the miss
        first = table.game.actions(table.state)[0]
        self.passing = first if isinstance(first, Pass) else None
        self._gave_up_trying = False
        self._agreed_trip: Trip | None = None  # the computer's move, or the one counted together
        self._has_thought = False
        self._count_to_check: int | None = None  # where the computer will stop, and ask

    @property
    @abstractmethod
    def trip(self) -> Trip:
        """What the player most likely means to do, among the moves that are allowed."""

    @property
    @abstractmethod
    def counted(self) -> int:
        """How many steps have been made, or cars taken."""

    @property
    def together(self) -> bool:
        return self.misses >= MISSES_BEFORE_TOGETHER

    @property
    def help(self) -> str:
        if self.table.computer.plays(self.player):
            return "count"  # so that the child can count along
        return "together" if self.together else self.table.help_for(self.player)

    @property
    def led(self) -> bool:
        return self.help in ("guided", "together")

    @property
    def stuck(self) -> bool:
        """There is no move, and the board shows why. A child who plays alone is let find out."""
        return self.passing is not None and (self.help != "alone" or self._gave_up_trying)

    @property
    def may_stay(self) -> bool:
        """It is for the child to see if there is a move, so the hand offers "done" either way."""
        return self.help == "alone"

    @property
    def recount(self) -> Recount | None:
        return self._recount if self.miss and not self.together else None

    @property
    def is_told_total(self) -> bool:
        """Whether the prompt may name the number, since the child has heard it."""
        return self.table.is_card_counted and not self.passing

    def prompt(self) -> Saying:
        if self.stuck:
            assert self.passing is not None
            return saying(f"stuck.{self.passing.reason.kind}")
        if self.miss and not self.together:
            return saying(f"slip.{self.miss.slip}")
        return self._prompt()

    def targets(self) -> tuple[Target, ...]:
        return (DONE,) if self.stuck else self._targets()

    def cues(self) -> tuple[Target, ...]:
        return (DONE,) if self.stuck else self._cues()

    def pointers(self) -> tuple[Target, ...]:
        return self.cues() if self.stuck or self.led else self._pointers()

    def right_tap(self) -> Target:
        return DONE if self.stuck else self._right_tap()

    def tap(self, target: Target) -> bool:
        if target == FACE_UP:
            return self.lift_card()
        if target not in self.targets():
            return False
        if self.stuck:
            assert self.passing is not None
            self.table.managed[self.player].add("stay")
            self.table.play(self.passing)
            return True
        if self.together and target != self._right_tap():
            return False
        return self._tap(target)

    def lift_card(self) -> bool:
        """Hold the card or the dice up to be counted, if this table offers that help."""
        is_offered = FACE_UP in self.table.targets()
        if is_offered:
            self.table.activity = CountingCard(self.table, self)
        return is_offered

    def needs_thought(self) -> bool:
        return not self._has_thought and self.table.computer.has_the_turn

    async def think(self) -> None:
        if not self.passing:
            self._agree_on(await self._computers_trip())
            self._count_to_check = self._count_to_ask_about()
        self._has_thought = True

    def computers_tap(self) -> Target | None:
        if self._count_to_check is None:
            return super().computers_tap()
        if self.counted < self._count_to_check:
            target = self.shortcuts()["move"]
            self.tap(target)
            return target
        self._count_to_check = None
        self.table.activity = AskingIfRight(self)
        return None

    def commentary(self) -> str:
        return "computer.stuck" if self.stuck else "computer.counting"

    def show_pairing(self) -> None:
        """Take back the computer's count, and pair the card off with it."""
        self._show(Miss("checked", self.trip, self._counted_places()))
        self.put_back()

    async def _computers_trip(self) -> Trip:
        game, state = self.table.game, self.table.state
        moves: tuple[Move, ...] = (await self.table.computer.choose(state),)
        after = game.apply(state, moves[0])
        if after.faces:
            # If the other die goes to the same car, the two are counted as one sum.
            both = game.apply(after, await self.table.computer.choose(after))
            for trip in self.legal:
                if len(trip.moves) == 2 and both == reduce(game.apply, trip.moves, state):
                    return trip
        return next(trip for trip in self.legal if trip.moves == moves)

    def _count_to_ask_about(self) -> int | None:
        table, trip = self.table, self.trip
        if not table.options.miscounts or table.has_levels or trip.is_flat:
            return None
        right, room = len(trip.route), table.rules.goal - trip.car.counts_from
        wrong = [count for count in (right - 1, right + 1) if 1 <= count <= room]
        chance = table.sitting.generator("miscount", table.arrangement.draws)
        return chance.choice(wrong) if wrong and chance.random() < MISCOUNT_CHANCE else right

    def _agree_on(self, trip: Trip) -> None:
        self._agreed_trip = trip

    def _add_attempt(self, slip: str | None, trip: Trip, given: int) -> None:
        table = self.table
        help = "shown" if table.was_shown and not self.together else self.help
        if table.is_card_counted and help in ("count", "alone"):
            help = "guided"
        skill = skill_of(table.rules, table.state, self.trips)
        numbers = {} if trip.is_flat else {"asked": trip.count, "given": given}
        table.add_attempt(
            self.player, skill, help, slip, **numbers, counting=table.options.counting
        )

    def _missed(self, miss: Miss, given: int) -> None:
        self._add_attempt(miss.slip, miss.trip, given)
        self.table.managed[self.player] -= {"move", self._topic(miss.trip)}
        self.put_back()
        if self.passing:
            self._gave_up_trying = True
        else:
            self.misses += 1
            self._show(miss)

    def _show(self, miss: Miss) -> None:
        """Show a miss, and count aloud what the card asked for."""
        self.miss, self._recount, trip = miss, None, miss.trip
        if trip.barred or trip.is_flat:
            return
        n = len(trip.route)
        if self.table.rules.fill:
            self._recount = Recount(range(1, n + 1), saying("total.cars", n=n))
        elif numbers := numbers_for(self.table, trip.route, trip.faces, "count"):
            self._recount = Recount(numbers, saying("total.spaces", n=n))

    def _play(self, trip: Trip) -> None:
        if not self.misses:
            self.table.managed[self.player].add(self._topic(trip))
        self.table.play(*trip.moves)

    def _topic(self, trip: Trip) -> str:
        return "flat" if trip.is_flat else "leave_pit" if trip.car.in_pit else "move"

    def _rightly_stayed(self) -> None:
        self._add_attempt(None, self.trip, 0)
        self._gave_up_trying = True

    @abstractmethod
    def _counted_places(self) -> tuple[Target, ...]: ...

    @abstractmethod
    def _prompt(self) -> Saying: ...

    @abstractmethod
    def _targets(self) -> tuple[Target, ...]: ...

    @abstractmethod
    def _cues(self) -> tuple[Target, ...]: ...

    @abstractmethod
    def _pointers(self) -> tuple[Target, ...]: ...

    @abstractmethod
    def _right_tap(self) -> Target: ...

    @abstractmethod
    def _tap(self, target: Target) -> bool: ...


class AskingIfRight(Activity):
    is_a_turn = False

    def __init__(self, counting: Counting) -> None:
        self.counting = counting
        self.player = counting.player
        self.was_right = counting.counted == len(counting.trip.route)

    def prompt(self) -> Saying:
        return saying("miscount.ask")

    def targets(self) -> tuple[Target, ...]:
        return YES, NO

    def pointers(self) -> tuple[Target, ...]:
        return ()  # a child would take the hand for the answer

    def right_tap(self) -> Target:
        return YES if self.was_right else NO

    def tap(self, target: Target) -> bool:
        if target in self.targets():
            self.counting.table.activity = Verdict(self, said_yes=target == YES)
        return target in self.targets()


class Verdict(Pause):
    """Unless both agree that the count was right, the board pairs it off for both to see."""

    def __init__(self, checking: AskingIfRight, *, said_yes: bool) -> None:
        self.counting = checking.counting
        self.player = checking.player
        self.was_right, self.said_yes = checking.was_right, said_yes
        self.pause = 1.5
        if not (self.was_right and said_yes):
            self.counting.show_pairing()
            self.pause = 5.0  # from the end of the recount

    @property
    def recount(self) -> Recount | None:
        return self.counting.recount

    def prompt(self) -> Saying:
        return saying(
            f"miscount.{'right' if self.was_right else 'wrong'}.{'yes' if self.said_yes else 'no'}"
        )

    def tap(self, target: Target) -> bool:
        self.counting.table.activity = self.counting
        return True
