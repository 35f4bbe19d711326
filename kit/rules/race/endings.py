"""Refuses a game that could not be won, could jam, or would outlast any child."""

import math
from itertools import pairwise

from kit.rules.race.faults import require
from kit.rules.race.fields import FLAT, Rules

#: For one car, on average. The slowest of the nine takes about 26.
MAX_TURNS = 500


def check_it_ends(rules: Rules) -> None:
    """Raise `Fault` unless the game can always be finished, and soon enough."""
    field = "dice" if rules.dice else "deck"
    steps = {face for faces in rules.sources for face in faces if face != FLAT and face > 0}
    require(steps, "Nobody could win, because no card or die moves a car forward.", field, "still")
    require(
        all(2 * faces.count(FLAT) <= len(faces) for faces in rules.sources),
        "Nobody might ever win; at most half of a deck or a die can be flat tires.",
        field,
        "flats",
    )
    turns = turns_alone(rules)
    # Where nothing can block the way to a pit, a flat tire may rescue a car that has no move.
    if math.isinf(turns) or rules.room is not None or not rules.has_flats:
        _check_no_dead_end(rules, steps, field)
    _check_cannot_jam(rules, min(steps))
    require(
        turns <= MAX_TURNS and _last_player_can_finish(rules),
        f"The race would hardly ever end: a car would need over {MAX_TURNS} turns; "
        "use fewer zeros or flat tires, more pits or a shorter track.",
        field,
        "endless",
        most=MAX_TURNS,
    )


def turns_alone(rules: Rules) -> float:
    """The mean turns that one car needs with the road to itself, each face being drawn afresh.

    A flat tire leads back only as far as the last pit. So each stretch between two pits has one
    unknown, the turns from its own pit, and the stretches are solved from the finish backwards.
    """
    turns = {rules.goal: 0.0}
    for start, end in reversed(_stretches(rules)):
        has_pit = rules.has_flats and start % rules.length in rules.pits
        # Each place needs `own` turns, and then `share` of what the pit needs.
        terms = {place: (needs, 0.0) for place, needs in turns.items()}
        for place in reversed(range(start, end)):
            terms[place] = _one_turn(rules, place, terms, to_pit=has_pit)
        own, share = _one_turn(rules, start - 1, terms, to_pit=False) if has_pit else (0.0, 0.0)
        from_pit = own / (1 - share) if share < 1 - 1e-12 else math.inf
        for place in range(start, end):
            own, share = terms[place]
            turns[place] = own + (share * from_pit if share else 0)
    return turns[0]


def _stretches(rules: Rules) -> list[tuple[int, int]]:
    starts = [lap * rules.length + at for lap in range(rules.laps) for at in (0, *rules.pits)]
    return list(pairwise([*starts, rules.goal]))


def _one_turn(
    rules: Rules, place: int, terms: dict[int, tuple[float, float]], *, to_pit: bool
) -> tuple[float, float]:
    faces = [face for source in rules.sources for face in source]
    ends = [place + face for face in faces if face != FLAT and face > 0]
    after = [terms[min(end, rules.goal)] for end in ends if end <= rules.goal or not rules.exact]
    after += [(0.0, 1.0)] * (faces.count(FLAT) * to_pit)
    if not after:
        return math.inf, 0.0
    # A face that moves nothing leaves the same problem, a turn later.
    own, share = map(sum, zip(*after, strict=True))
    return (len(faces) + own) / len(after), share / len(after)


def _check_no_dead_end(rules: Rules, steps: set[int], field: str) -> None:
    if not rules.exact:
        return
    reached, smallest = {0}, min(steps)
    if rules.has_flats:
        pits = {lap * rules.length + pit for lap in range(rules.laps) for pit in rules.pits}
        # A car leaves a pit from one step back, or is bumped onto the space beside it.
        reached |= {pit - 1 for pit in pits} | (pits if rules.shared or rules.cars > 1 else set())
    for distance in range(rules.goal):
        if distance in reached:
            require(
                distance + smallest <= rules.goal,
                f"A car could be stuck for good {rules.goal - distance} from the finish, because "
                f"the smallest move is {smallest}; add a 1, or use exact=False.",
                field,
                "stuck",
                distance=distance,
                space=rules.space_at(distance) if distance else 0,
                needs=rules.goal - distance,
                smallest=smallest,
            )
            reached |= {distance + step for step in steps}


def _check_cannot_jam(rules: Rules, smallest: int) -> None:
    # In one lap the front car is never blocked. In more it can catch up with the last:
    # full spaces that lie one smallest move apart, all the way round, would stop everyone.
    if rules.laps > 1 and rules.room is not None:
        full_spaces = rules.cars * (2 if rules.shared else 1) // rules.room
        require(
            full_spaces * smallest < rules.length,
            "The cars could block each other all round the loop; "
            "use a longer loop, fewer cars or more room.",
            "room",
            "jam",
        )


def _last_player_can_finish(rules: Rules) -> bool:
    """Whether a player left alone can finish, drawing every flat tire of each pile."""
    if not rules.both_finish or FLAT not in rules.deck:
        return True
    in_a_pile = sum(card for card in rules.deck if card != FLAT)
    return all(end - start < in_a_pile for start, end in _stretches(rules))
