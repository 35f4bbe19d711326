"""Where one card or one die takes one car, or what stops it."""

from collections.abc import Iterator

from kit.rules.base import Reason
from kit.rules.race.fields import FLAT, Rules
from kit.rules.race.position import BLUE, COLOURS, RED, Car, Move, RaceState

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


def outcome(rules: Rules, state: RaceState, move: Move) -> Car | Reason:
    """Where the mover's car ends up, or why it cannot go."""
    if move.face == FLAT:
        return _pit_behind(rules, state, move.car)
    if move.face == 0:
        return Reason("zero")
    end = move.car.counts_from + move.face
    if end > rules.goal and rules.exact:
        return Reason("too_many")
    end = min(end, rules.goal)
    if rules.room is not None:
        taken = _spaces_taken(rules, state)
        for distance in range(move.car.counts_from + 1, end + 1):
            space = rules.space_at(distance)
            if space not in taken:
                continue
            # On a very short loop a car comes round to the space that it has just left.
            vacated = 0 < move.car.distance < distance and not move.car.in_pit
            vacated = vacated and space == rules.space_at(move.car.distance)
            if taken.count(space) - vacated >= rules.room:
                return Reason("blocked", space)
    return Car(end)


def cars_after(rules: Rules, state: RaceState, car: Car, to: Car) -> tuple[Cars, Cars]:
    """Blue's and Red's cars once `car` is at `to`. A car in that pit goes to its space."""
    cars = {BLUE: list(state.blue), RED: list(state.red)}
    swaps = [(state.turn, car, to)]
    if to.in_pit:
        in_the_pit = cars_at(rules, state, state.turn, rules.space_at(to.distance), pit=True)
        swaps += [(owner, bumped, Car(bumped.distance)) for owner, bumped in in_the_pit]
    for colour, old, new in swaps:
        cars[colour].remove(old)
        cars[colour].append(new)
    return tuple(sorted(cars[BLUE])), tuple(sorted(cars[RED]))


def _spaces_taken(rules: Rules, state: RaceState) -> list[int]:
    """The space of each car on the mover's road."""
    cars, goal = state.blue + state.red if rules.shared else state.cars(state.turn), rules.goal
    return [rules.space_at(at) for at, in_pit in cars if 0 < at < goal and not in_pit]


def _count(rules: Rules, state: RaceState, space: int, *, pit: bool = False) -> int:
    return sum(1 for _ in cars_at(rules, state, state.turn, space, pit=pit))


def _pit_behind(rules: Rules, state: RaceState, car: Car) -> Car | Reason:
    if car.in_pit:
        return Reason("in_pit", rules.space_at(car.distance))
    # Ruling: only pits level with the car or behind it on this lap. The Flagman space has none.
    into_lap = car.distance % rules.length
    pit = max((pit for pit in rules.pits if pit <= into_lap), default=None)
    if pit is None:
        return Reason("no_pit")
    taken = _count(rules, state, pit, pit=True)
    if taken and rules.room is not None and _count(rules, state, pit) >= rules.room:
        return Reason("blocked", pit)
    return Car(car.distance - into_lap + pit, in_pit=True)
