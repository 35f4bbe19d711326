"""Judges a count, and names what went wrong in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from kit.rules.race.driving import cars_at
from kit.rules.race.fields import DOUBLE_THREE, Rules
from kit.rules.race.position import RaceState
from kit.table.race.trips import Trip
from kit.table.targets import Target

_BARRED_SLIPS = {
    "too_many": "past_finish",
    "blocked": "jumped_block",
    "strands_die": "stranded_die",
    "zero": "moved_on_zero",
    "no_pit": "wrong_pit",
    "in_pit": "wrong_pit",
}


@dataclass(frozen=True)
class Miss:
    """A count that was not right, kept so that the board can show why."""

    slip: str
    trip: Trip
    steps: tuple[Target, ...]


def spaces_ahead(rules: Rules, trip: Trip, place: Target) -> int:
    """How many steps `place` lies ahead of the trip's car. Negative if it is behind."""
    ahead = place.number - (place.kind == "pit") - trip.car.counts_from
    if rules.track == "straight":
        return ahead
    ahead %= rules.length
    return ahead - rules.length if ahead > max(rules.length // 2, trip.count + 1) else ahead


def slip_in(
    rules: Rules, state: RaceState, trip: Trip, steps: Sequence[Target], counted_start: bool
) -> str:
    """The likeliest cause of `steps`, for a child who meant `trip`."""
    if not steps:
        all_counted = counted_start and trip.count == 1 and not trip.barred
        return "counted_start" if all_counted else "did_not_move"
    if trip.barred:
        return _BARRED_SLIPS[trip.barred.kind]
    ahead = [spaces_ahead(rules, trip, step) for step in steps]
    if trip.is_flat:
        return "wrong_pit" if steps[-1].kind == "pit" or ahead[-1] <= 0 else "wrong_way"
    over = ahead[-1] - len(trip.route)
    if len(steps) == 1 and over and steps[0].number == trip.count and ahead != [1]:
        return "went_to_number"
    if over and ahead[0] <= 0 and [step.number for step in steps] == [*range(1, trip.count + 1)]:
        return "went_to_number"  # counted out from the start of the track
    if ahead[-1] <= 0 or steps[-1].kind == "pit":
        return "wrong_way"
    if trip.car.in_pit and over == 1 and ahead[0] > 1:
        return "pit_is_one"
    skipped = set(range(1, ahead[-1])) - set(ahead)
    # One tap on the wrong space is a wrong total; it shows nothing about the spaces between.
    if skipped and (len(steps) > 1 or not over or trip.count == 1):
        spaces = (rules.space_at(trip.car.counts_from + n) for n in skipped)
        occupied = all(any(cars_at(rules, state, state.turn, space)) for space in spaces)
        return "skipped_occupied" if occupied else "skipped"
    if over == -1 and counted_start:
        return "counted_start"
    if not over:
        return "out_of_order"
    if over < 0 and rules.track == "loop" and steps[-1].number == rules.length:
        return "stopped_at_lap"
    if over == -3 and rules.deck and trip.faces == (DOUBLE_THREE,):
        return "stopped_at_three"
    if over == 1 and 0 in state.faces:
        return "counted_blank"
    return "too_many" if over > 0 else "too_few"
