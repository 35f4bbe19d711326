"""Where one card or one die takes one car, or what stops it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final, NamedTuple

from kit.rules.base import Reason
from kit.rules.race.fields import FLAT, Face, Rules
from kit.rules.race.position import BLUE, COLOURS, Car, Move, RaceState

NO_SPACES: Final[frozenset[int]] = frozenset()

Cars = tuple[Car, ...]


def cars_out(rules: Rules, state: RaceState, colour: str) -> Cars:
    """The cars of `colour` that are not yet home."""
    return tuple(car for car in state.cars(colour) if car.distance < rules.goal)


def flags_won(rules: Rules, car: Car) -> int:
    """How many flags are won: one at the end of each lap but the last."""
    return min(car.distance // rules.length, rules.laps - 1)


def cars_at(
    rules: Rules, state: RaceState, colour: str, space: int, *, pit: bool = False
) -> Iterator[tuple[str, Car]]:
    """The cars on a space of `colour`'s track, or in the pit beside it."""
    for owner in COLOURS if rules.shared else (colour,):
        for car in state.cars(owner):
            # Ruling: cars that have not started, or have finished, take up no room.
            on_track = 0 < car.distance < rules.goal
            if on_track and car.in_pit == pit and rules.space_at(car.distance) == space:
                yield owner, car


class Drive(NamedTuple):
    """A move that an empty track allows."""

    move: Move
    end: Car
    spaces: tuple[int, ...]  # that it enters, in order
    #: Those, and the spaces of the same car's move with the other die. None if it has no such move.
    with_both: tuple[int, ...] | None = None


class Road:
    """The moves on one game's track.

    Each is worked out once, for an empty track. In play, only a full space can stop it.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.alone = cache(self._alone)
        self.drives = cache(self._drives)
        self._space_under = {
            Car(distance): rules.space_at(distance) for distance in range(1, rules.goal)
        }

    def __reduce__(self) -> tuple[object, tuple[Rules]]:
        return road_of, (self._rules,)  # a cache cannot be pickled

    def outcome(self, state: RaceState, move: Move) -> Car | Reason:
        """Where the mover's car ends up, or why it cannot go."""
        drive = self.alone(move.car, move.face)
        if isinstance(drive, Reason):
            return drive
        space = self._in_the_way(state, drive, self.full_spaces(state))
        return Reason("blocked", space) if space else drive.end

    def open_drives(self, state: RaceState, full: frozenset[int]) -> list[Drive]:
        """Each move that a face allows, car by car."""
        found: list[Drive] = []
        last = None
        for car in state.blue if state.turn == BLUE else state.red:
            if car != last:
                found += self.drives(car, state.faces)
            last = car
        if full:
            return [drive for drive in found if not self._in_the_way(state, drive, full)]
        return found

    def full_spaces(self, state: RaceState) -> frozenset[int]:
        """The spaces of the mover's track that have no more room."""
        room = self._rules.room
        if room is None:
            return NO_SPACES
        cars = state.blue + state.red if self._rules.shared else state.cars(state.turn)
        taken = [*filter(None, map(self._space_under.get, cars))]
        if len(taken) - len({*taken}) < room - 1:  # too few cars share a space to fill one
            return NO_SPACES
        return frozenset([space for space in taken if taken.count(space) >= room])

    def cars_after(self, state: RaceState, car: Car, face: Face) -> tuple[Cars, Cars]:
        """Blue's and Red's cars after an open move. A car in the pit makes way, onto its space."""
        drive = self.alone(car, face)
        assert isinstance(drive, Drive)
        blue, red = state.blue, state.red
        swaps = [(state.turn, car, drive.end)]
        if face == FLAT:
            swaps += [(owner, old, Car(old.distance)) for owner, old in self._in_pit(state, drive)]
        for colour, old, new in swaps:
            if colour == BLUE:
                blue = _with_car(blue, old, new)
            else:
                red = _with_car(red, old, new)
        return blue, red

    def _in_the_way(self, state: RaceState, drive: Drive, full: frozenset[int]) -> int | None:
        for space in drive.spaces:
            # A flat tire needs room on the pit's space only for a car that must leave the pit.
            if space in full and (drive.move.face != FLAT or any(self._in_pit(state, drive))):
                return space
        return None

    def _in_pit(self, state: RaceState, drive: Drive) -> Iterator[tuple[str, Car]]:
        return cars_at(self._rules, state, state.turn, drive.spaces[0], pit=True)

    def _drives(self, car: Car, faces: tuple[Face, ...]) -> tuple[Drive, ...]:
        if car.distance == self._rules.goal:
            return ()
        found = {}
        for face, other in zip(faces, reversed(faces), strict=True):
            if isinstance(drive := self.alone(car, face), Drive):
                # A flat tire may move other cars too, so it has no short answer.
                goes_on = len(faces) == 2 and FLAT not in faces
                for onward in self.drives(drive.end, (other,)) if goes_on else ():
                    drive = drive._replace(with_both=drive.spaces + onward.spaces)
                found[face] = drive
        return tuple(found.values())

    def _alone(self, car: Car, face: Face) -> Drive | Reason:
        rules = self._rules
        if face == FLAT:
            return self._to_the_pit(car)
        if face == 0:
            return Reason("zero")
        end = car.counts_from + face
        if end > rules.goal and rules.exact:
            return Reason("too_many")
        end = min(end, rules.goal)
        spaces = map(rules.space_at, range(car.counts_from + 1, end + 1))
        # On a very short loop a car comes round to the space that it has just left.
        left = self._space_under.get(car)
        return Drive(Move(face, car), Car(end), tuple(space for space in spaces if space != left))

    def _to_the_pit(self, car: Car) -> Drive | Reason:
        rules = self._rules
        if car.in_pit:
            return Reason("in_pit", rules.space_at(car.distance))
        # Ruling: only pits level with the car or behind it on this lap. The Flagman space has none.
        into_lap = car.distance % rules.length
        pit = max((pit for pit in rules.pits if pit <= into_lap), default=None)
        if pit is None:
            return Reason("no_pit")
        return Drive(Move(FLAT, car), Car(car.distance - into_lap + pit, in_pit=True), (pit,))


@lru_cache(16)
def road_of(rules: Rules) -> Road:
    return Road(rules)


def _with_car(cars: Cars, old: Car, new: Car) -> Cars:
    changed = [*cars]
    changed[changed.index(old)] = new
    changed.sort()
    return tuple(changed)
