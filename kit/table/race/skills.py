"""Names what a card or a throw calls for, so that no hard count is lost among easy ones."""

from collections.abc import Sequence

from kit.rules.race.driving import cars_at
from kit.rules.race.fields import DOUBLE_THREE, FLAT, Rules
from kit.rules.race.position import RaceState
from kit.table.race.trips import Trip


def skill_of(rules: Rules, state: RaceState, trips: Sequence[Trip]) -> str:
    """The hardest thing in the position. Each skill offers its slip, whichever car is moved."""
    legal = [trip for trip in trips if trip.barred is None]
    if FLAT in state.faces:
        return "flat" if legal else "stay"
    if not any(state.faces):
        return "zero"
    barred = {trip.barred.kind for trip in tempting(trips) if trip.barred}
    if "blocked" in barred:
        return "block"
    if "too_many" in barred:
        return "finish"
    if any(trip.car.counts_from + trip.count == rules.goal for trip in legal):
        return "to_the_end"  # a child who goes on until there is no more would be right
    if rules.fill:
        return "take"
    if all(trip.car.in_pit for trip in legal):
        return "leave_pit"
    if all(_starts_a_lap(rules, trip) for trip in legal):
        return "lap"
    if rules.deck and state.faces == (DOUBLE_THREE,):
        return "six"
    if 0 in state.faces:
        return "blank"
    if all(_passes_a_car(rules, state, trip) for trip in legal):
        return "pass_car"
    return "two_dice" if len(state.faces) == 2 else "count"


def tempting(trips: Sequence[Trip]) -> list[Trip]:
    """The barred trips, less any whose taps would make a move that is allowed."""
    allowed = {(trip.car, trip.route) for trip in trips if trip.barred is None}
    return [trip for trip in trips if (trip.car, trip.route) not in allowed]


def _starts_a_lap(rules: Rules, trip: Trip) -> bool:
    return any(place.number == rules.length for place in trip.route[:-1])


def _passes_a_car(rules: Rules, state: RaceState, trip: Trip) -> bool:
    passed = (cars_at(rules, state, state.turn, place.number) for place in trip.route[:-1])
    return any(map(any, passed))
