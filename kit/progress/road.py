"""Where a child is on the road, what they can now do, and the slip to watch."""

from typing import NamedTuple

from kit.progress.readiness import firm_skills
from kit.progress.record import ChildRecord
from kit.progress.skills import GAMES, ROAD, SKILLS
from kit.rules.base import GameId
from kit.words import say

#: What a stop shows, short of being passed, for turning up, for firm skills and for right tries.
FOR_GAMES, FOR_SKILLS, FOR_TRIES = 0.3, 0.3, 0.3
GAMES_TO_FILL, TRIES_TO_FILL = 3, 20


class Watch(NamedTuple):
    game: GameId
    slip: str


def standing(record: ChildRecord) -> int:
    """Return the game after the furthest race passed, unless an adult has held the child back."""
    passed = [game for game in ROAD if record.has_passed(game)]
    reached = min(max([record.start, *(game + 1 for game in passed)]), ROAD[-1])
    return min([reached, *(game for game in ROAD if record.overrules.get(game) is False)])


def stops(record: ChildRecord) -> dict[GameId, float]:
    """Return how far along the child is at each game: from 0 to 1, which is passed."""
    return {game: _along(record, game) for game in GAMES}


def can_do(record: ChildRecord) -> tuple[str, ...]:
    """Return the skills that are firm, from the game played last to the one played longest ago."""
    firm = (firm_skills(game, record.evidence) for game in _latest_first(record))
    return tuple(dict.fromkeys(skill for skills in firm for skill in skills))


def skill_name(skill: str) -> str:
    """Return a skill in a few words that follow "can", such as "count past another car"."""
    return say(f"can.{skill}")


def slip_to_watch(record: ChildRecord) -> Watch | None:
    """Return the slip that holds the child back at the game that they played last, if one does."""
    for game in _latest_first(record)[:1]:
        if slip := record.advice(game).slip:
            return Watch(game, slip)
    return None


def _along(record: ChildRecord, game: GameId) -> float:
    if record.has_passed(game):
        return 1.0
    advice = record.advice(game)
    slips = advice.seen - advice.right
    return (
        FOR_GAMES * min(1, len(record.sittings(game)) / GAMES_TO_FILL)
        + FOR_SKILLS * len(firm_skills(game, record.evidence)) / len(SKILLS[game])
        + FOR_TRIES * min(1, max(0, advice.right - 2 * slips) / TRIES_TO_FILL)
    )


def _latest_first(record: ChildRecord) -> list[GameId]:
    kept = (seen for seen in reversed(record.evidence) if not seen.discarded)
    return list(dict.fromkeys(seen.game for seen in kept))
