"""Where a child is on the road, and the slip to watch."""

from typing import NamedTuple

from kit.progress.record import ChildRecord
from kit.progress.skills import GAMES, ROAD, SKILLS, STOPS
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

#: What a stop shows, short of being passed, for turning up, for skills and for right tries.
FOR_GAMES, FOR_SKILLS, FOR_TRIES = 0.3, 0.3, 0.3
GAMES_TO_FILL, TRIES_TO_FILL = 3, 20


class Watch(NamedTuple):
    game: GameId
    slip: str


def standing(record: ChildRecord) -> GameId:
    """Return the game after the furthest race passed, unless an adult has held the child back."""
    if record.needs_first_steps:
        return FIRST_STEPS
    passed = [game for game in ROAD if record.has_passed(game)]
    reached = min(max([record.start, *(game + 1 for game in passed)]), ROAD[-1])
    return min([reached, *(game for game in ROAD if record.overrules.get(game) is False)])


def stops(record: ChildRecord) -> dict[GameId, float]:
    """Return how far along the child is at each game: from 0 to 1, which is passed."""
    return {game: _along(record, game) for game in GAMES}


def easier_than(game: GameId) -> GameId | None:
    """Return the game for a child who is stuck on this one."""
    if game in ROAD:
        return STOPS[STOPS.index(game) - 1]
    return "tic-tac-toe" if game == "checkers" else None


def slip_to_watch(record: ChildRecord) -> Watch | None:
    """Return the slip that holds the child back at their last game, or that sent them to it."""
    if not (games := _latest_first(record)):
        return None
    stuck = (game for game in games[1:] if record.advice(game).status == "stuck")
    game = next((game for game in stuck if easier_than(game) == games[0]), games[0])
    return Watch(game, slip) if (slip := record.advice(game).slip) else None


def _along(record: ChildRecord, game: GameId) -> float:
    if record.has_passed(game):
        return 1.0
    if game not in record.own_advice:
        return 0.0
    advice = record.advice(game)
    slips = advice.seen - advice.right
    return (
        FOR_GAMES * min(1, len(record.sittings(game)) / GAMES_TO_FILL)
        + FOR_SKILLS * sum(map(record.knowledge.has, SKILLS[game])) / len(SKILLS[game])
        + FOR_TRIES * min(1, max(0, advice.right - 2 * slips) / TRIES_TO_FILL)
    )


def _latest_first(record: ChildRecord) -> list[GameId]:
    kept = (seen for seen in reversed(record.evidence) if not seen.discarded)
    return list(dict.fromkeys(seen.game for seen in kept))
