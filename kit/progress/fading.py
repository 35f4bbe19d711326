"""How much help a child gets in a game: it fades as they manage, and comes back after slips."""

from kit.progress.evidence import Try
from kit.progress.record import ChildRecord
from kit.progress.skills import QUESTIONS
from kit.rules.base import GameId

LEVELS = ("guided", "count", "alone")
#: Help fades from a level after this many tries at it, with no more than one slip among them.
TRIES_TO_FADE = {"guided": 4, "count": 10}
#: It comes back after this many slips among the latest tries.
SLIPS_TO_RETURN, TRIES_TO_RETURN = 3, 6


def help_level(record: ChildRecord, game: GameId) -> str:
    """Return the help for the child's next game of `game`. It moves one level a sitting at most."""
    level = 0
    tries: list[Try] = []  # since the level last changed
    for sitting in record.sittings(game):
        tries += (made for made in sitting.tries if made.skill not in QUESTIONS)
        if level > 0 and _misses(tries[-TRIES_TO_RETURN:]) >= SLIPS_TO_RETURN:
            level, tries = level - 1, []
        elif LEVELS[level] in TRIES_TO_FADE and _has_managed(tries, TRIES_TO_FADE[LEVELS[level]]):
            level, tries = level + 1, []
    return LEVELS[level]


def _has_managed(tries: list[Try], needed: int) -> bool:
    return len(tries) >= needed and _misses(tries[-max(needed, TRIES_TO_RETURN) :]) <= 1


def _misses(tries: list[Try]) -> int:
    """Count the slips, and the moves that the child asked to be shown."""
    return sum(made.slip is not None or made.help == "shown" for made in tries)
