"""The ways in which a child might use the card or the dice, as routes of spaces to tap."""

from dataclasses import dataclass
from itertools import permutations

from kit.rules.base import IllegalAction, Reason
from kit.rules.race.driving import cars_out
from kit.rules.race.fields import FLAT, Face
from kit.rules.race.game import RaceGame
from kit.rules.race.position import Car, Move, RaceState
from kit.table.targets import Target, place_of


@dataclass(frozen=True)
class Trip:
    """One car, moved by one face or by the sum of two."""

    car: Car
    faces: tuple[Face, ...]
    route: tuple[Target, ...]  # the spaces entered, as far as the finish; or the pit
    moves: tuple[Move, ...]
    barred: Reason | None

    @property
    def is_flat(self) -> bool:
        return FLAT in self.faces

    @property
    def count(self) -> int:
        return sum(face for face in self.faces if face != FLAT)


def trips(game: RaceGame, state: RaceState) -> tuple[Trip, ...]:
    """Every trip, barred or not: sums first, then the front car first."""
    faces = tuple(face for face in state.faces if face != 0) or (0,)
    uses: list[tuple[Face, ...]] = [(face,) for face in dict.fromkeys(faces)]
    if len(faces) == 2 and FLAT not in faces:
        uses.insert(0, faces)
    cars = dict.fromkeys(reversed(cars_out(game.rules, state, state.turn)))
    return tuple(_trip(game, state, car, use) for use in uses for car in cars)


def _trip(game: RaceGame, state: RaceState, car: Car, faces: tuple[Face, ...]) -> Trip:
    rules = game.rules
    if faces == (FLAT,):
        end = game.road.outcome(state, Move(FLAT, car))
        stops = [end] if isinstance(end, Car) else []
    else:
        last = min(car.counts_from + sum(map(int, faces)), rules.goal)
        stops = [Car(distance) for distance in range(car.counts_from + 1, last + 1)]
    route = tuple(place_of(rules, state.turn, stop) for stop in stops)
    reasons = []
    for order in permutations(faces):
        moves = _played_in_order(game, state, car, order)
        if not isinstance(moves, Reason):
            return Trip(car, faces, route, moves, None)
        reasons.append(moves)
    return Trip(car, faces, route, (), min(reasons, key=lambda r: r.kind == "strands_die"))


def _played_in_order(
    game: RaceGame, state: RaceState, car: Car, faces: tuple[Face, ...]
) -> tuple[Move, ...] | Reason:
    moves = []
    for face in faces:
        if car.distance == game.rules.goal:
            return Reason("too_many")
        move = Move(face, car)
        end = game.road.outcome(state, move)
        if isinstance(end, Reason):
            return end
        try:
            state = game.apply(state, move)
        except IllegalAction as refusal:
            return refusal.reason
        moves.append(move)
        car = end
    return tuple(moves)
