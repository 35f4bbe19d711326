"""What can truly be said to a family: how much was seen, what the child can do, what is next."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from kit.progress import ChildRecord, standing
from kit.progress.checked import Result, results
from kit.progress.evidence import Child, Evidence, Try
from kit.progress.knowledge import LATEST_TRIES, PAST_LUCK, case_of, evidence_in, is_of_its_case
from kit.progress.skills import COUNTS, ROAD, SKILLS, STOPS, Case, cases_of, rungs_of
from kit.rules.base import GameId

MOST_COMMENT = 600


class Shown(NamedTuple):
    """A case, and how its latest unaided tries went."""

    case: Case
    right: int
    tries: int


@dataclass(frozen=True)
class FamilyReport:
    child: Child
    language: str | None  # the family's, if the teacher has said
    comment: str | None  # the teacher's. At home there is no teacher.
    days: tuple[date, ...]  # on which the child was seen
    tries: int
    right: int  # of those, with help or without
    finished: int  # games, for which the car has ornaments
    passed: tuple[GameId, ...]
    can_do: tuple[Shown, ...]  # the best two at most: a number first, if they have one
    next_game: GameId
    next_case: Case | None  # of that game, if any is not yet shown
    is_lacked: bool  # it is a number that they have been seen to miss
    curriculum: str = ""  # a key of `CURRICULA`
    site: str = ""  # the address of the school's own copy of the games
    checked: Result | None = None  # their latest number check


def report_on(child: Child, record: ChildRecord, next_game: GameId | None = None) -> FamilyReport:
    """Return the report on a child of a class or a home. Their next game is usually their car's."""
    game, known = next_game or standing(record), record.knowledge
    kept = [sitting for sitting in record.evidence if sitting.tries and not sitting.discarded]
    latest_first = known.shown()[::-1]
    numbers = [case for case in latest_first if case.skill in (*COUNTS, "six")]
    highest = sorted(numbers, key=lambda case: -(case.number or 0))[:1]
    best = list(dict.fromkeys([*highest, *latest_first]))[:2]
    lacked = known.lacked_in(game)
    checked = next(reversed(results(record)), None)
    unshown = (cases_of(skill)[-1] for skill in SKILLS[game] if not known.has(skill))
    # A number that a check has just found is not yet shown, but neither is it what comes next.
    found = rungs_of("take")[: checked.check.level if checked else 0]
    own = known.to_work_on(game) if kept or checked or game not in ROAD else None
    if game == 1 and not lacked and found and (missed := known.numbers("take").lacks):
        lacked = Case("take", missed)  # the check has gone past the game's own numbers
    coming = (case for case in (own, lacked, *unshown) if case and case not in found)
    next_case = next(coming, None)
    return FamilyReport(
        child,
        record.note("language"),
        record.note("comment"),
        tuple(sorted({sitting.when.date() for sitting in kept})),
        sum(len(sitting.tries) for sitting in kept),
        sum(not made.slip for sitting in kept for made in sitting.tries),
        record.games_finished(),
        tuple(filter(record.has_passed, STOPS)),
        tuple(_latest_at(case, kept) for case in best),
        game,
        next_case,
        lacked is not None and lacked == next_case,
        checked=checked,
    )


def _bears_on(made: Try, case: Case) -> bool:
    """A larger set that was counted out rightly shows a smaller one too."""
    is_larger = (made.asked or 0) >= max(PAST_LUCK, case.number or 0)
    is_beyond = made.skill == case.skill == "take" and (case.number or 0) >= 3 and is_larger
    return case_of(made) == case or (is_beyond and not made.slip)


def _latest_at(case: Case, sittings: list[Evidence]) -> Shown:
    """Count back through whole sittings, since a tally on paper has no last ten."""
    rights: list[bool] = []
    for sitting in reversed(sittings):
        own = (made for made in evidence_in(sitting) if _bears_on(made, case))
        rights += (not made.slip for made in own if is_of_its_case(made, sitting.kind == "paper"))
        if len(rights) >= LATEST_TRIES:
            break
    return Shown(case, sum(rights), len(rights))
