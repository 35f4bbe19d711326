"""What a child gets next: their help in a game, and the pit stop or other step that follows it."""

from dataclasses import dataclass
from itertools import cycle, islice

from kit.progress.evidence import Evidence, Try
from kit.progress.readiness import RECENT_TRIES, firm_skills, unaided_tries
from kit.progress.record import ChildRecord
from kit.progress.road import standing
from kit.progress.skills import QUESTIONS, ROAD, SKILLS
from kit.rules.base import GameId

MOST_TASKS = 3
#: A game that shows fewer unaided tries than this is topped up with tasks.
TRIES_IN_A_GAME = 8


@dataclass(frozen=True)
class PitStop:
    game: GameId
    skills: tuple[str, ...]  # one to three, with a task for each


@dataclass(frozen=True)
class Practice:
    game: GameId
    slip: str


@dataclass(frozen=True)
class EasierGame:
    game: GameId
    small_cards: bool = False  # the option; Game 1 has no game before it


@dataclass(frozen=True)
class RoadOpens:
    game: GameId
    onto: int | None  # the stop that the car moves to, if it moves


Step = PitStop | Practice | EasierGame | RoadOpens


def what_follows(record: ChildRecord, finished: Evidence) -> Step | None:
    """Return what comes after `finished`, whether or not `record` holds it yet.

    Tasks follow only a game, so a child never has more than three between two games.
    """
    record, game = record.with_sitting(finished), finished.game
    before = record.without(finished.sitting)
    if record.has_passed(game):
        if before.has_passed(game):
            return None
        moves = standing(record) > standing(before)
        return RoadOpens(game, standing(record) if moves else None)
    advice = record.advice(game)
    stuck_on = advice.slip if advice.status == "stuck" else None
    if finished.kind == "play":
        return Practice(game, stuck_on) if stuck_on else _pit_stop(record, finished)
    was = before.advice(game)
    was_practice = was.status == "stuck" and was.slip == stuck_on
    slipped_again = any(made.slip == stuck_on for made in finished.tries)
    return _easier_than(game) if was_practice and slipped_again else None


def _pit_stop(record: ChildRecord, finished: Evidence) -> PitStop | None:
    """Pose the skills that are not firm. Top up a short game with those that were seen least."""
    game = finished.game
    if record.overrules.get(game) is False and record.note(f"passed {game}"):
        return None  # only the adult holds the child back, and tasks would not change that
    seen = [made.skill for made in unaided_tries(record.sittings(game))]
    firm = firm_skills(game, record.evidence)
    recent = seen[-RECENT_TRIES:]
    neediest = sorted(SKILLS[game], key=lambda skill: (skill in firm, recent.count(skill)))
    # A skill takes two right tries to show, so one that has never come up gets two tasks.
    wanted = [skill for skill in neediest if skill not in firm]
    wanted += [skill for skill in wanted if skill not in seen]
    short = TRIES_IN_A_GAME - len(unaided_tries([finished])) - len(wanted)
    wanted += islice(cycle(sorted(neediest, key=wanted.count)), max(0, short))
    return PitStop(game, tuple(wanted[:MOST_TASKS])) if wanted else None


def _easier_than(game: GameId) -> EasierGame | None:
    if game in ROAD:
        place = ROAD.index(game)
        return EasierGame(ROAD[place - 1]) if place else EasierGame(game, small_cards=True)
    return EasierGame("tic-tac-toe") if game == "checkers" else None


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
