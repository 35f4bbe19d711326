"""Counts first tries by skill and by week, for the graphs."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from kit.classroom.overview.tally import Tally, count
from kit.progress.evidence import Evidence, Try
from kit.progress.skills import ALL_SKILLS

MOST_WEEKS = 12


class Weeks(NamedTuple):
    mondays: list[date]  # of the latest weeks with any try in them, oldest first
    skills: dict[str, dict[date, Tally]]  # in the order in which they are taught


def by_week(evidence: Iterable[Evidence]) -> Weeks:
    tries: defaultdict[tuple[str, date], list[Try]] = defaultdict(list)
    for sitting in (each for each in evidence if not each.discarded):
        monday = sitting.when.date() - timedelta(sitting.when.weekday())
        for made in sitting.tries:
            tries[made.skill, monday].append(made)
    mondays = sorted({monday for _, monday in tries})[-MOST_WEEKS:]
    skills = {
        skill: {day: count(tries[skill, day]) for day in mondays if (skill, day) in tries}
        for skill in dict.fromkeys((*ALL_SKILLS, *sorted({skill for skill, _ in tries})))
    }
    return Weeks(mondays, {skill: weeks for skill, weeks in skills.items() if weeks})
