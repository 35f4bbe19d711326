"""What can truly be said to a family: how much was seen, what the child can do, what is next."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from kit.classroom.overview import read_overview
from kit.classroom.records import Records
from kit.progress import ChildRecord, standing
from kit.progress.evidence import Child, Evidence
from kit.progress.readiness import UNAIDED
from kit.progress.skills import ALL_SKILLS, SKILLS
from kit.rules.base import GameId

MOST_COMMENT = 600
#: A skill is claimed if, of its latest unaided tries, enough were right and on more than one day.
LATEST_TRIES, FEWEST_RIGHT, SHARE_RIGHT = 10, 3, 0.75


class Shown(NamedTuple):
    """A skill, and the tries on which the claim rests."""

    skill: str
    right: int
    tries: int
    first_day: date
    last_day: date


@dataclass(frozen=True)
class FamilyReport:
    child: Child
    language: str | None  # the family's, if the teacher has said
    comment: str
    days: tuple[date, ...]  # on which the child was seen
    sittings: int
    tries: int
    unaided: int
    can_do: tuple[Shown, ...]  # in the order in which they are taught
    next_game: GameId
    next_skills: tuple[str, ...]  # of that game, those not yet shown
    curriculum: str  # a key of `CURRICULA`, or nothing
    site: str  # the address of the school's own copy of the games, or nothing


def family_reports(records: Records) -> list[FamilyReport]:
    """Return a report for each child of the class, in alphabetical order."""
    settings = records.settings()
    return [
        report_on(
            row.child,
            records.record(row.child.id),
            row.next_game,
            *(str(settings.get(name) or "") for name in ("curriculum", "site")),
        )
        for row in read_overview(records).rows
    ]


def report_on(
    child: Child,
    record: ChildRecord,
    next_game: GameId | None = None,
    curriculum: str = "",
    site: str = "",
) -> FamilyReport:
    """Return the report on a child of a class or a home. Their next game is usually their car's."""
    next_game, evidence = next_game or standing(record), record.evidence
    kept = [sitting for sitting in evidence if sitting.tries and not sitting.discarded]
    can_do = tuple(filter(None, (_shown(skill, kept) for skill in ALL_SKILLS)))
    tries = [made for sitting in kept for made in sitting.tries]
    firm = {shown.skill for shown in can_do}
    return FamilyReport(
        child,
        record.note("language"),
        str(record.note("comment") or ""),
        tuple(sorted({sitting.when.date() for sitting in kept})),
        len(kept),
        len(tries),
        sum(made.help in UNAIDED for made in tries),
        can_do,
        next_game,
        tuple(skill for skill in SKILLS[next_game] if skill not in firm),
        curriculum,
        site,
    )


def _shown(skill: str, sittings: Sequence[Evidence]) -> Shown | None:
    tries = [
        (sitting.when.date(), made.slip is None)
        for sitting in sittings
        for made in sitting.tries
        if made.skill == skill and made.help in UNAIDED
    ][-LATEST_TRIES:]
    right = [day for day, is_right in tries if is_right]
    if len(right) < max(FEWEST_RIGHT, SHARE_RIGHT * len(tries)) or len(set(right)) < 2:
        return None
    return Shown(skill, len(right), len(tries), tries[0][0], tries[-1][0])
