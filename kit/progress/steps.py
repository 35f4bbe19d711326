"""What a child gets next: their help in a game, and the pit stop or other step that follows it."""

from dataclasses import dataclass

from kit.progress.evidence import Evidence, Try
from kit.progress.first_steps import is_lost_in
from kit.progress.knowledge import SHOWN, Knowledge, is_evidence, points_for
from kit.progress.record import ChildRecord
from kit.progress.road import easier_than, standing
from kit.progress.skills import (
    COUNT_ON,
    COUNTING_ON_GAMES,
    COUNTS,
    QUESTIONS,
    SKILLS,
    Case,
    cases_in,
    cases_of,
)
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

#: A child who was led through the game, lacks a number or slipped often gets only a few.
FEW_TASKS, MOST_TASKS = 3, 6
#: A game that shows fewer unaided tries than this is topped up with tasks.
TRIES_IN_A_GAME = 8
LANDINGS = 3


@dataclass(frozen=True)
class PitStop:
    game: GameId
    skills: tuple[str, ...]  # with a task for each
    numbers: tuple[int | None, ...] = ()  # of each that is judged by number


@dataclass(frozen=True)
class Practice:
    game: GameId
    slip: str


@dataclass(frozen=True)
class EasierGame:
    game: GameId


@dataclass(frozen=True)
class RoadOpens:
    game: GameId
    onto: GameId | None  # the stop that the car moves to, if it moves


Step = PitStop | Practice | EasierGame | RoadOpens


def what_follows(record: ChildRecord, finished: Evidence) -> Step | None:
    """Return what comes after `finished`, whether or not `record` holds it yet.

    Tasks follow only a game, so a child never has more than six between two games.
    """
    record, game = record.with_sitting(finished), finished.game
    before = record.without(finished.sitting)
    if record.has_passed(game):
        if before.has_passed(game):
            return _pit_stop_of(game, _landings(record, finished))
        moves = standing(record) != standing(before)
        return RoadOpens(game, standing(record) if moves else None)
    if game == FIRST_STEPS:
        return None
    if is_lost_in(record, finished):
        return EasierGame(FIRST_STEPS)
    advice = record.advice(game)
    stuck_on = advice.slip if advice.status == "stuck" else None
    if finished.kind == "play":
        return Practice(game, stuck_on) if stuck_on else _pit_stop(record, finished)
    was = before.advice(game)
    was_practice = was.status == "stuck" and was.slip == stuck_on
    slipped_again = any(made.slip == stuck_on for made in finished.tries)
    if not (was_practice and slipped_again and (easier := easier_than(game))):
        return None
    return EasierGame(easier)


def _pit_stop(record: ChildRecord, finished: Evidence) -> PitStop | None:
    """Ask what is least known, as if each task were then right. A short game is topped up."""
    game, known = finished.game, record.knowledge
    if record.overrules.get(game) is False and record.note(f"passed {game}"):
        return None  # only the adult holds the child back, and tasks would not change that
    own, cases, chosen = Knowledge(record.sittings(game)), cases_in(game), []
    tries, unaided = finished.tries, sum(map(is_evidence, finished.tries))
    slips = sum(bool(made.slip) for made in tries)
    if 2 * slips > len(tries) or any(made.slip and not is_evidence(made) for made in tries[-1:]):
        return None  # unaided tasks would be harder than what was just missed with help
    is_led = 2 * sum(made.help == "guided" for made in tries) > len(tries)
    lacked = known.lacked_in(game)
    most = FEW_TASKS if is_led or lacked or slips > max(1, len(tries) / 4) else MOST_TASKS
    # How many points each case is short of. A smaller number need only be out of doubt.
    needs = {
        case: max(SHOWN - known.points[case], 1 - own.points[case])
        if case == cases_of(case.skill)[-1]
        else int(known.is_in_doubt(case))
        for case in cases
    }
    if game in (1, 2) and known.is_in_doubt(Case("take", 3)):
        # Nobody is asked to count a row of nine before they have counted out three.
        needs = {case: need for case, need in needs.items() if case.skill != "how_many"}
    if lacked and lacked.skill in COUNTS:
        # That number is asked once, and nothing that rests on it. The rest are made sure of.
        below = [*cases[: cases.index(lacked)], *(c for c in cases if c.skill == "zero")]
        needs, chosen = {case: SHOWN - known.points[case] for case in below}, [lacked]
    while needs and len(chosen) < most:
        case = max(needs, key=needs.__getitem__)
        if needs[case] <= 0 and len(chosen) + unaided >= TRIES_IN_A_GAME:
            break
        chosen.append(case)
        needs[case] -= points_for(case)
    # A case that comes twice does not come twice running, where there is another.
    ordered = sorted((chosen[:n].count(c), cases.index(c), c) for n, c in enumerate(chosen))
    room = MOST_TASKS - len(chosen)
    return _pit_stop_of(game, [case for *_, case in ordered] + _landings(record, finished)[:room])


def _pit_stop_of(game: GameId, cases: list[Case]) -> PitStop | None:
    return PitStop(game, *zip(*cases, strict=True)) if cases else None


def _landings(record: ChildRecord, finished: Evidence) -> list[Case]:
    """Ask where the car will land, once the child has driven rightly with the spaces named."""
    named = (made for made in finished.tries if made.counting == "spaces" and not made.slip)
    is_due = finished.kind == "play" and any(named) and counts_on(record, finished.game)
    return [Case(COUNT_ON)] * LANDINGS * (is_due and not record.knowledge.has(COUNT_ON))


def counts_on(record: ChildRecord, game: GameId) -> bool:
    """Return whether the child's steps are secure, so that this game names the spaces."""
    return game in COUNTING_ON_GAMES and record.knowledge.has("count")


def has_named_spaces(record: ChildRecord) -> bool:
    return any(made.counting == "spaces" for seen in record.evidence for made in seen.tries)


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
    # The numerals stay on the steps until the child has shown the numbers, and then counting on.
    needs_numerals = any(s in COUNTS and not record.knowledge.has(s) for s in SKILLS[game])
    needs_numerals |= counts_on(record, game) and not record.knowledge.has(COUNT_ON)
    return LEVELS[min(level, 1) if needs_numerals else level]


def must_be_led(record: ChildRecord) -> bool:
    """Return whether the child's last two tries were both missed, so that help cannot wait."""
    latest = [made for seen in record.evidence[-2:] if not seen.discarded for made in seen.tries]
    return sum(bool(made.slip) for made in latest[-2:]) == 2


def _has_managed(tries: list[Try], needed: int) -> bool:
    return len(tries) >= needed and _misses(tries[-max(needed, TRIES_TO_RETURN) :]) <= 1


def _misses(tries: list[Try]) -> int:
    """Count the slips, and the moves that the child asked to be shown."""
    return sum(made.slip is not None or made.help == "shown" for made in tries)
