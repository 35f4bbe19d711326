"""Counts first tries: by child and game for the exports, and by skill and week for the graphs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from kit.progress.evidence import Evidence, Try
from kit.progress.knowledge import is_evidence
from kit.progress.names import slip_name
from kit.progress.skills import ALL_SKILLS
from kit.rules.base import GameId
from kit.words import say


class Tally(NamedTuple):
    tries: int
    right: int
    alone: int  # of the right ones, those made without help
    slips: Counter[str]

    @property
    def slips_in_words(self) -> str:
        return slips_in_words(self.slips)


def slips_in_words(slips: Counter[str]) -> str:
    """Each slip and how often it was made, the commonest first."""
    return "; ".join(say("teacher.slip", slip=slip_name(s), n=n) for s, n in slips.most_common())


def tallies(evidence: Iterable[Evidence]) -> dict[tuple[str, GameId], Tally]:
    """A tally for each child and each game that they have played, without the discarded."""
    kept: defaultdict[tuple[str, GameId], list[Evidence]] = defaultdict(list)
    for sitting in evidence:
        if sitting.tries and not sitting.discarded:
            kept[sitting.child, sitting.game].append(sitting)
    return {key: tally(each) for key, each in kept.items()}


def tally(sittings: Iterable[Evidence]) -> Tally:
    """Count the tries in `sittings`, the right ones, and each slip."""
    return count([made for sitting in sittings for made in sitting.tries])


def count(tries: Sequence[Try]) -> Tally:
    right = [made for made in tries if made.slip is None]
    alone = sum(map(is_evidence, right))
    return Tally(len(tries), len(right), alone, Counter(made.slip for made in tries if made.slip))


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
