"""Games 3 to 9: choose a car, tap the spaces one by one, then say "done"."""

from kit.rules.race.position import Car
from kit.table.activity import Saying, saying
from kit.table.race.counting import Counting
from kit.table.race.pieces import RacePieces
from kit.table.race.slips import Miss, slip_in, spaces_ahead
from kit.table.race.trips import Trip
from kit.table.targets import BACK, DONE, Target, die, pit, place_of, space


class Driving(Counting):
    def __init__(self, table: RacePieces) -> None:
        super().__init__(table)
        self.cars = tuple(dict.fromkeys(trip.car for trip in self.trips))
        self.car: Car | None = None
        self.steps: list[Target] = []
        self.lifted = False  # the finger marks the space that the car left
        self.die: int | None = None  # the one die that the child has picked out, if any
        self._tapped_start = False
        self.put_back()

    @property
    def trip(self) -> Trip:
        if self._agreed_trip:
            return self._agreed_trip
        mine = [trip for trip in self._candidates() if trip.barred is None]
        begun = [trip for trip in mine if self._is_begun(trip)]
        return (begun or mine or self.legal or self.trips)[0]

    @property
    def counted(self) -> int:
        return len(self.steps)

    def place(self, car: Car) -> Target:
        return place_of(self.table.rules, self.player, car)

    def shortcuts(self) -> dict[str, Target]:
        if self.stuck:
            return super().shortcuts()
        counts = self.car is not None and not self.trip.is_flat
        one_step = self.next_space() if counts else self._right_tap()
        return super().shortcuts() | ({"move": one_step} if one_step and one_step != DONE else {})

    def draggable(self, target: Target) -> bool:
        holds_car = target == self.steps[-1] if self.steps else bool(self._cars_on(target))
        return holds_car and not self.stuck

    def lift(self, target: Target) -> None:
        cars = self._cars_on(target)
        if not self.steps and self.car not in cars and not self.together:
            self._choose(cars[0])
        self.lifted, self.miss = True, None

    def carry(self, target: Target) -> None:
        if target not in self.targets() or target.kind not in ("space", "pit"):
            return
        if self.together:
            self.tap(target)
        elif target.kind == "space" or self.trip.is_flat:
            self._step(target)

    @property
    def is_half_made(self) -> bool:
        return bool(self.steps)

    def put_back(self) -> None:
        self.steps, self.lifted, self._tapped_start = [], False, False
        if not self._agreed_trip:
            self.car = self.cars[0] if len(self.cars) == 1 else None

    def _agree_on(self, trip: Trip) -> None:
        super()._agree_on(trip)
        dice = self._dice_to_pick() if len(trip.faces) == 1 else ()
        shown = self.table.arrangement.shown
        self.car = trip.car
        self.die = next((die.number for die in dice if shown[die.number] == trip.faces[0]), None)

    def _counted_places(self) -> tuple[Target, ...]:
        return tuple(self.steps)

    def _prompt(self) -> Saying:
        if self.car is None:
            return saying("drive.choose_car")
        if self.trip.is_flat:
            return saying("drive.flat")
        if self.together:
            return saying("drive.together")
        if self.led and self._right_tap() == BACK:
            return saying("drive.go_back")
        if self._dice_to_pick():
            return saying("drive.dice")
        if self.is_told_total and not self.car.in_pit:
            return saying("drive.go", n=len(self.trip.route))
        if self.help == "alone":
            return saying("drive.alone")
        if self.car.in_pit:
            return saying("drive.from_pit")
        return saying(f"drive.{self.table.options.counting}")

    def _targets(self) -> tuple[Target, ...]:
        rules = self.table.rules
        first = 0 if rules.track == "straight" or Car(0) in self.cars else 1
        spaces = [space(rules, self.player, n) for n in range(first, rules.length + 1)]
        needs_pits = any(trip.is_flat or trip.car.in_pit for trip in self.trips)
        pits = [pit(n) for n in rules.pits if needs_pits]
        return *spaces, *pits, DONE, *([BACK] if self._can_go_back() else []), *self._dice_to_pick()

    def _cues(self) -> tuple[Target, ...]:
        if self.led and self.car is not None and self.trip.car == self.car:
            return (self._right_tap(),)
        if self.steps:
            return (BACK if self.led else DONE,)
        if self.car is None or self.led:
            movable = self.legal if self.led else self.trips
            return tuple(dict.fromkeys(self.place(trip.car) for trip in movable))
        if self.trip.is_flat:
            return tuple(pit(n) for n in self.table.rules.pits)
        # The car's own space stays dark, or a child who taps what glows would count it as "one".
        return ()

    def _pointers(self) -> tuple[Target, ...]:
        if self.car is None or self.trip.is_flat:
            return *self._cues(), *[DONE] * self.may_stay
        # The next space and "done" are shown by turns, so the hand never does the counting.
        ahead = self.next_space()
        return *([ahead] if ahead else []), *[DONE] * (bool(self.steps) or self.may_stay)

    def _right_tap(self) -> Target:
        if self.passing:
            return BACK if self.steps else DONE
        trip = self.trip
        if self.car is None:
            return self.place(trip.car)
        if trip.car != self.car or not self._is_begun(trip):
            return BACK
        if trip.is_flat:
            return DONE if self._fits(trip) else trip.route[0]
        return DONE if self._fits(trip) else trip.route[len(self.steps)]

    def _tap(self, target: Target) -> bool:
        if target == DONE:
            self._judge()
            return True
        if target == BACK:
            self._go_back()
        elif target.kind == "die":
            self.die = None if self.die == target.number else target.number
            if self.die is None and not self.table.is_card_counted:
                self.lift_card()  # a child who touches a die again is counting its dots
        elif not self._tap_track(target):
            return False
        self.miss = None
        return True

    def _tap_track(self, target: Target) -> bool:
        if self.steps and self.car in self._cars_on(target) and target != self.next_space():
            return False  # the finger looks like something to tap, but it only keeps the place
        if self.steps or self._sets_off_to(target):
            self._step(target)
        elif cars := self._cars_on(target):
            return self._touch(cars)
        elif self.car is not None:
            self._step(target)
        else:
            # No car is chosen, but a first step just ahead of one says which is meant.
            ahead = {trip.car for trip in self.trips if trip.route[:1] == (target,)}
            if len(ahead) != 1:
                return False
            self._choose(ahead.pop())
            self._step(target)
        return True

    def _touch(self, cars: list[Car]) -> bool:
        """A tap on a space that holds the child's own cars, before any step."""
        if self.car not in cars:
            self._choose(cars[0])
        elif len(cars) > 1:  # they are on different laps, and take turns to be chosen
            self._choose(cars[(cars.index(self.car) + 1) % len(cars)])
        else:
            was_lifted, self._tapped_start, self.lifted = self.lifted, True, True
            return not was_lifted  # a child who taps the car again is waiting for it to go
        return True

    def _choose(self, car: Car) -> None:
        self.car, self.lifted, self._tapped_start = car, True, False

    def _step(self, target: Target) -> None:
        assert self.car is not None
        self.lifted = True
        if target == self.next_space():
            self.steps.append(target)
            self.table.sound = "step"
        elif target in self.steps:  # back along the car's own track, or a double tap
            del self.steps[len(self.steps) - self.steps[::-1].index(target) :]
        elif self.car in self._cars_on(target) and not self._sets_off_to(target):
            self.steps.clear()
        else:
            self.steps.append(target)
            self.table.sound = "step"

    def _go_back(self) -> None:
        if self.steps:
            self.steps.pop()
        else:
            self.put_back()
            self.die = None

    def _judge(self) -> None:
        if self.passing and not self.steps:
            self._rightly_stayed()
            return
        fitting = [trip for trip in self._candidates() if self._fits(trip)]
        for trip in [self._agreed_trip] if self._agreed_trip else fitting:
            if trip.barred is None:
                self._add_attempt(None, trip, len(trip.route))
                self._play(trip)
                return
        meant = fitting[0] if fitting else self._nearest_trip()
        slip = slip_in(self.table.rules, self.table.state, meant, self.steps, self._tapped_start)
        fallback = meant if meant.barred is None else self.trip
        gone = spaces_ahead(self.table.rules, meant, self.steps[-1]) if self.steps else 0
        self._missed(Miss(slip, meant, tuple(self.steps)), gone)
        if self.together:
            self._agree_on(fallback)

    def _nearest_trip(self) -> Trip:
        if not self.steps:
            return self.trip

        def distance(trip: Trip) -> tuple[bool, int, int]:
            # The sum comes first, because its picture shows each die's steps too.
            landed = spaces_ahead(self.table.rules, trip, self.steps[-1])
            return (
                trip.barred is not None,
                -len(trip.faces),
                abs(landed - (-1 if trip.is_flat else trip.count)),
            )

        return min(self._candidates(), key=distance)

    def _candidates(self) -> list[Trip]:
        """The trips for the chosen car and the chosen die."""
        mine = [trip for trip in self.trips if self.car in (None, trip.car)]
        if self.die is None:
            return mine
        return [trip for trip in mine if trip.faces == (self.table.arrangement.shown[self.die],)]

    def _fits(self, trip: Trip) -> bool:
        if trip.is_flat or self.help == "alone":
            return bool(self.steps) and tuple(self.steps[-1:]) == trip.route[-1:]
        return bool(self.steps) and tuple(self.steps) == trip.route

    def _is_begun(self, trip: Trip) -> bool:
        so_far = tuple(self.steps) == trip.route[: len(self.steps)]
        return so_far or trip.is_flat or self._fits(trip)

    def _sets_off_to(self, target: Target) -> bool:
        """Whether `target` is a right first tap for the chosen car, whoever stands on it."""
        return any(
            target == trip.route[0] or (self.help == "alone" and target == trip.route[-1])
            for trip in self.legal
            if trip.car == self.car
        )

    def next_space(self) -> Target | None:
        assert self.car is not None
        rules, here = self.table.rules, self.steps[-1] if self.steps else self.place(self.car)
        number = here.number + (here.kind == "space")
        if number > rules.length and rules.track == "straight":
            return None
        return space(rules, self.player, rules.space_at(number))

    def _cars_on(self, target: Target) -> list[Car]:
        rules = self.table.rules
        cars = [car for car in self.cars if self.place(car) == target]
        at_flagman = rules.track == "loop" and target == space(rules, self.player, rules.length)
        if at_flagman and Car(0) in self.cars:
            cars.append(Car(0))
        movable = {trip.car for trip in self.legal}
        return sorted(cars, key=lambda car: car not in movable)

    def _can_go_back(self) -> bool:
        chosen = self.die is not None or (self.car is not None and len(self.cars) > 1)
        return not self.together and (bool(self.steps) or chosen)

    def _dice_to_pick(self) -> tuple[Target, ...]:
        faces = self.table.state.faces
        return (die(0), die(1)) if len(faces) == 2 and 0 not in faces else ()
