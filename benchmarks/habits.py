"""Each slip as the taps of a child who makes it."""

from kit.rules.checkers.game import row_and_column, square_at
from kit.rules.race.driving import cars_at
from kit.table.activity import Activity
from kit.table.checkers.moving import Moving
from kit.table.garage.tasks import HEAP, BringMe, Choosing, car
from kit.table.grid.quiz import TaskTable
from kit.table.grid.turn import Placing
from kit.table.race.counting import Counting
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.landing import Landing
from kit.table.race.questions import WRONG_ANSWERS, Asking
from kit.table.race.skills import tempting
from kit.table.race.trips import Trip
from kit.table.targets import DONE, Target, box, cell, pit, space
from kit.table.tictactoe.table import line_to_see

Chances = dict[str, list[Target]]


def chances_to_slip(activity: Activity) -> Chances:
    """The taps for each slip that can be made at the start of `activity`."""
    match activity:
        case Asking():
            wrong = [tap for tap in activity.cues() if tap != activity.right_tap()]
            return {WRONG_ANSWERS[activity.question.kind]: wrong[:1]}
        case Filling() if not activity.stuck:
            return _taking(activity)
        case Driving() if not activity.stuck:
            return _driving(activity)
        case BringMe() if not activity.is_led:
            (asked,) = activity.numbers
            too_few = {"took_too_few": fetching(asked - 1)} if asked > 1 else {}
            return {"took_too_many": fetching(asked + 1)} | too_few
        case Choosing() if not activity.is_led:
            return {activity.slip: [t for t in activity.targets() if t != activity.right_tap()][:1]}
        case Landing():
            return {"too_few": [activity.trip.route[-2]]}
        case Placing():
            return _placing(activity)
        case Moving():
            return _moving(activity)
    return {}


def fetching(number: int) -> list[Target]:
    """The taps that bring that many cars from the garage's heap, or all of it."""
    return [*map(car, range(min(number, HEAP))), DONE]


def giving(counting: Counting, number: int) -> list[Target]:
    """The taps that take that many cars or make that many steps, or as many as there are."""
    if not isinstance(counting, Driving):
        return [box(counting.player)] * number + [DONE]
    trip = counting.trip
    choice = [counting.place(trip.car)] * (len(counting.cars) > 1)
    return [*choice, *_spaces(counting, trip, range(1, number + 1)), DONE]


def _taking(filling: Filling) -> Chances:
    count = filling.trip.count
    if filling.passing:
        cars = {"past_finish": filling.in_box} if count else {"moved_on_zero": 1}
    else:
        cars = {"took_too_few": count - 1}
        cars |= {"took_too_many": count + 1} if filling.in_box > count else {}
    return {slip: [box(filling.player)] * n + [DONE] for slip, n in cars.items()}


def _driving(driving: Driving) -> Chances:
    chances: Chances = {}

    def add(slip: str, trip: Trip, steps: list[Target] | tuple[Target, ...]) -> None:
        choice = [driving.place(trip.car)] if len(driving.cars) > 1 else []
        chances.setdefault(slip, [*choice, *steps, DONE])

    for trip in tempting(driving.trips):
        kind = trip.barred.kind if trip.barred else None
        if kind in ("too_many", "blocked"):
            add("past_finish" if kind == "too_many" else "jumped_block", trip, trip.route)
            chances |= {"did_not_move": [DONE]} if driving.legal else {}
        elif kind == "zero":
            add("moved_on_zero", trip, _spaces(driving, trip, [1]))
    for trip in driving.legal[:1]:
        miscounts = _on_a_flat(driving, trip) if trip.is_flat else _miscounts(driving, trip)
        for slip, steps in miscounts.items():
            if steps and tuple(steps[-1:]) != trip.route[-1:]:
                add(slip, trip, steps)
    return chances


def _on_a_flat(driving: Driving, trip: Trip) -> Chances:
    pits = driving.table.rules.pits
    ahead = next((number for number in pits if number > trip.car.distance), pits[0])
    return {"wrong_pit": [pit(ahead)], "wrong_way": _spaces(driving, trip, [1])}


def _miscounts(driving: Driving, trip: Trip) -> Chances:
    rules, state, colour = driving.table.rules, driving.table.state, driving.player
    count, route = trip.count, list(trip.route)
    one_over = _spaces(driving, trip, range(1, count + 2))
    road = _spaces(driving, trip, range(1, count + 4))
    free = [place for place in road if not any(cars_at(rules, state, colour, place.number))]
    flagman = space(rules, colour, rules.length)
    return {
        "counted_start": [driving.place(trip.car), *route[:-1]],
        "too_few": route[:-1],
        "too_many": one_over,
        "went_to_number": [space(rules, colour, count)],
        "wrong_way": _spaces(driving, trip, range(-1, -count - 1, -1)),
        "skipped_occupied": free[:count],
        "stopped_at_three": route[:3] if rules.deck else [],
        "pit_is_one": one_over[1:] if trip.car.in_pit else [],
        "counted_blank": one_over if 0 in state.faces else [],
        "stopped_at_lap": route[: route.index(flagman) + 1] if flagman in route else [],
    }


def _spaces(driving: Driving, trip: Trip, steps: range | list[int]) -> list[Target]:
    """The spaces that lie these many steps from the car, as far as the track goes."""
    rules = driving.table.rules
    distances = (trip.car.counts_from + step for step in steps)
    on_track = (distance for distance in distances if 0 < distance <= rules.goal)
    return [space(rules, driving.player, rules.space_at(distance)) for distance in on_track]


def _placing(placing: Placing) -> Chances:
    line = line_to_see(placing.table.state)
    if line is None:
        return {}
    elsewhere = [cell(move.cell) for move in placing.moves if move.cell not in line.cells]
    return {line.slip: elsewhere[:1]} if elsewhere else {}


def _moving(moving: Moving) -> Chances:
    table, chances = moving.table, {}
    pieces = table.state.pieces()
    mine = [square for square in pieces if pieces[square].colour == moving.player]
    forward, first = (1 if moving.player == "red" else -1), moving.moves[0]
    for square in mine:
        row, column = row_and_column(square)
        for down, across in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            to = square_at(row + down, column + across)
            if to is None or to in pieces:
                continue
            if down != forward and not pieces[square].king:
                if any(move.path[0] == square for move in moving.moves):
                    chances["wrong_direction"] = [cell(square), cell(to)]
            elif first.captured:
                chances["missed_jump"] = [cell(square), cell(to)]
    # A king has no wrong way among the diagonals, but it can go straight.
    row, column = row_and_column(first.path[0])
    for down, across in ((-2, 0), (2, 0), (0, -2), (0, 2)):
        if (to := square_at(row + down, column + across)) and to not in pieces:
            chances.setdefault("wrong_direction", [cell(first.path[0]), cell(to)])
    if len(first.captured) > 1:
        # In play there is no green button: a child who has stopped reaches for another piece.
        others = [cell(square) for square in mine if square != first.path[0]]
        stop = [DONE] if isinstance(table, TaskTable) else others[:1]
        chances["stopped_mid_chain"] = [*map(cell, first.path[:2]), *stop]
    if isinstance(table, TaskTable):
        for move in moving.moves:
            if move not in table.right:
                chances["left_in_danger"] = [*map(cell, move.path), DONE]
    return chances
