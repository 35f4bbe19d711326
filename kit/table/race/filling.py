"""Games 1 and 2: take a set of cars out of the box, say that it is complete, then place them."""

from kit.table.activity import Saying, saying
from kit.table.race.counting import Counting
from kit.table.race.pieces import RacePieces
from kit.table.race.slips import Miss
from kit.table.race.trips import Trip
from kit.table.targets import BACK, DONE, MAT, Target, box, space

MAT_HOLDS = 6


class Filling(Counting):
    def __init__(self, table: RacePieces) -> None:
        super().__init__(table)
        self.wanted = len(self.trip.route)
        self.taken = 0
        self.agreed = False  # the set on the mat is the right one
        self.placed = 0

    @property
    def trip(self) -> Trip:
        return self.trips[0]

    @property
    def counted(self) -> int:
        return self.taken

    @property
    def in_box(self) -> int:
        return self.table.rules.cars - self.trip.car.distance - self.taken

    @property
    def is_before_question(self) -> bool:
        """If so, no number is said once the set is right: it could be taken for the answer."""
        table = self.table
        wins = self.trip.car.distance + self.wanted == table.rules.goal
        goes_on = table.rules.both_finish or not wins
        return goes_on and table.brings_a_question and not table.computer.plays(self.player)

    @property
    def parking_help(self) -> str:
        return "alone" if self.is_before_question else self.help

    def shortcuts(self) -> dict[str, Target]:
        one_car = self._right_tap() if self.agreed else box(self.player)
        return super().shortcuts() | ({} if self.stuck else {"move": one_car})

    def draggable(self, target: Target) -> bool:
        if self.stuck:
            return False
        if self.agreed:
            return target == MAT
        return target == box(self.player) and self._may_take()

    def lift(self, target: Target) -> None:
        if not self.agreed:
            self.tap(target)

    def drop(self, target: Target) -> None:
        if self.agreed and target.kind == "space":
            self.tap(target)

    @property
    def is_half_made(self) -> bool:
        return self.taken > 0

    def put_back(self) -> None:
        self.taken = self.placed = 0
        self.agreed = False

    def _counted_places(self) -> tuple[Target, ...]:
        return (MAT,) * self.taken

    def _may_take(self) -> bool:
        # The kit never stops a child at the right number, except when they count together.
        most = self.wanted if self.together else max(MAT_HOLDS, self.wanted + 2)
        return self.in_box > 0 and self.taken < most

    def _prompt(self) -> Saying:
        if self.agreed:
            return saying("fill.place")
        if self.led and self.taken > self.wanted:
            return saying("fill.put_back")
        if self.together:
            return saying("fill.together")
        return saying("fill.get", n=self.wanted) if self.is_told_total else saying("fill.take")

    def _targets(self) -> tuple[Target, ...]:
        if self.agreed:
            rules = self.table.rules
            return tuple(space(rules, self.player, n) for n in range(1, rules.length + 1))
        return box(self.player), DONE, *((BACK, MAT) if self.taken else ())

    def _cues(self) -> tuple[Target, ...]:
        if self.led or self.agreed:
            return (self._right_tap(),) if self.help != "alone" else (MAT,)
        return (box(self.player), DONE) if self.taken else (box(self.player),)

    def _pointers(self) -> tuple[Target, ...]:
        if self.agreed:
            return (self._right_tap(),)
        return box(self.player), *[DONE] * (self.taken > 0 or self.may_stay)

    def _right_tap(self) -> Target:
        if self.agreed:
            return self.trip.route[self.placed]
        wanted = 0 if self.passing else self.wanted
        return DONE if self.taken == wanted else BACK if self.taken > wanted else box(self.player)

    def _tap(self, target: Target) -> bool:
        if self.agreed:
            return self._place(target)
        if target == DONE:
            self._judge()
        elif target in (BACK, MAT):
            self.taken -= 1
        elif self._may_take():
            self.taken += 1
            self.table.sound = "step"
            self.miss = None
        else:
            return False
        return True

    def _judge(self) -> None:
        if self.passing and not self.taken:
            self._rightly_stayed()
        elif self.taken == self.wanted and not self.passing:
            self._add_attempt(None, self.trip, self.taken)
            self.agreed = True
        else:
            self._missed(Miss(self._slip(), self.trip, self._counted_places()), self.taken)

    def _slip(self) -> str:
        if self.passing:
            return "past_finish" if self.trip.count else "moved_on_zero"
        return "took_too_many" if self.taken > self.wanted else "took_too_few"

    def _place(self, target: Target) -> bool:
        if target != self._right_tap():
            return False
        self.placed += 1
        self.table.sound = "step"
        if self.placed == self.wanted:
            help = self.parking_help
            self._play(self.trip)
            # The count stays on the track until the next card, or its last numeral would flash by.
            self.table.last_placed = (self.player, self.trip.route, help)
        return True
