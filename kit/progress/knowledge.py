"""The one rule for what a child can do: it weighs their unaided tries, number by number.

A right try earns about three times the natural logarithm of how much likelier it is from a child
who has the skill than from one who guesses. A slip costs by the same measure.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final, NamedTuple

from kit.progress.evidence import Evidence, Try
from kit.progress.skills import (
    ALL_SKILLS,
    COUNT_ON,
    COUNTS,
    LEAST_ASKED,
    NUMBER_NEEDED,
    SKILLS,
    TO_THE_END,
    Case,
    cases_in,
    cases_of,
    rungs_of,
)
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

UNAIDED = ("alone", "count")  # "count" only echoes the child's own taps
#: Points for a right try, by how often a guess is right: 1 in 2, 1 in 3, or else 1 in 4 or fewer.
#: Those of the numbers are from real children who did not know them: see benchmarks/knowers.py.
FOR_RIGHT: Final = {
    **{Case(skill, n): points for skill in COUNTS for n, points in ((1, 2), (2, 2), (3, 3))},
    **dict.fromkeys(map(Case, ("who_has_more", "who_is_ahead", "step", "stay_safe")), 2),
    **dict.fromkeys(map(Case, ("how_many", "dice_sum", "flat", "win", "diagonal", "defend")), 3),
    Case(COUNT_ON): 3,
}
FOR_OTHER_RIGHT, FOR_SLIP, FOR_WRONGLY_GIVEN = 4, -6, -4
#: Points stay between the outer two, so that a child's learning and forgetting both show soon.
LACKING, SHOWN, MOST = -7, 16, 30
LATEST_TRIES = 10
#: Whoever counts out this many or more has counted past the smaller numbers from three on.
PAST_LUCK = 5


class Numbers(NamedTuple):
    """How far a child has come at one of `COUNTS`."""

    has: int = 0  # the highest number that is shown, with no smaller one in doubt
    lacks: int | None = None  # the smallest that they have been seen to miss again and again


def is_evidence(made: Try) -> bool:
    """Return whether a try was the child's own, and could have been wrong."""
    return made.help in UNAIDED and made.skill != TO_THE_END


def evidence_in(sitting: Evidence) -> list[Try]:
    """Return the tries that count. A tally has no order, so each kind is spread evenly over it."""
    tries = [] if sitting.discarded else [*filter(is_evidence, sitting.tries)]
    if sitting.kind != "paper":
        return tries
    kinds = Counter(made._replace(turn=None) for made in tries).items()
    spread = (((n + 0.5) / times, str(made), made) for made, times in kinds for n in range(times))
    return [made for *_, made in sorted(spread)]


def is_of_its_case(made: Try, is_paper: bool) -> bool:
    """Only the hardest case counts. A row of a sheet is that case, with or without a number."""
    return is_paper or (made.asked or 0) >= LEAST_ASKED.get(made.skill, 0)


class Knowledge:
    """What some sittings of one child show. Add them oldest first."""

    def __init__(self, sittings: Iterable[Evidence] = ()) -> None:
        self.points: Counter[Case] = Counter()
        #: Whether each of the last tries at a case was right.
        self.latest: defaultdict[Case, deque[bool]] = defaultdict(_latest)
        for sitting in sittings:
            self.add(sitting)

    def add(self, sitting: Evidence) -> None:
        points, is_paper = self.points, sitting.kind == "paper"
        # A check asks for a number only once or twice, so older misses would outvote it for weeks.
        for made in evidence_in(sitting) if sitting.is_number_check else ():
            self.latest.pop(case_of(made), None)
        for made in evidence_in(sitting):
            case, is_right, scores, smaller = _weight(made[:5], is_paper)
            if case:
                self.latest[case].append(is_right)
            for each, more in scores:
                total = points[each] + more
                points[each] = MOST if total > MOST else LACKING if total < LACKING else total
            for each in smaller:
                points[each] += each not in self.latest and not points[each]

    def is_in_doubt(self, case: Case) -> bool:
        """Return whether a case has no points, and was not right when it was last asked."""
        return self.points[case] <= 0 and not (case in self.latest and self.latest[case][-1])

    def numbers(self, skill: str) -> Numbers:
        """Return the child's numbers at one of `COUNTS`. After a move of three comes one of six."""
        has, is_sound = 0, True
        for case in rungs_of(skill):
            number, points = case.number or 0, self.points[case]
            latest = self.latest.get(case, deque())
            if points < SHOWN / 2 and latest.count(False) >= max(2, len(latest) / 2):
                return Numbers(has, number)
            is_sound &= not self.is_in_doubt(case) and (number <= 3 or has >= 3)
            has = number if is_sound and points >= SHOWN else has
        return Numbers(has)

    def has(self, skill: str) -> bool:
        """Return whether the skill's hardest case is shown, and the counting that it rests on."""
        hardest = cases_of(skill)[-1]
        if skill in (*COUNTS, "six"):
            return self.numbers(skill.replace("six", "count")).has >= (hardest.number or 0)
        needs = NUMBER_NEEDED.get(skill, 3)
        return self.points[hardest] >= SHOWN and any(self.numbers(s).has >= needs for s in COUNTS)

    def shown(self) -> list[Case]:
        """Return all that a page may claim, as it is taught: skills, and the highest numbers."""
        numbers = {"take": self.numbers("take").has, "count": min(3, self.numbers("count").has)}
        return [
            Case(skill, numbers[skill]) if skill in COUNTS else cases_of(skill)[-1]
            for skill in ALL_SKILLS
            if numbers.get(skill) or self.has(skill)
        ]

    def still_to_show(self, game: GameId) -> list[Case]:
        """Return a game's cases that are wanting: hardest ones, and smaller numbers in doubt."""
        return [
            case
            for case in cases_in(game)
            if not self.has(case.skill)
            and (case == cases_of(case.skill)[-1] or self.is_in_doubt(case))
        ]

    def lacked_in(self, game: GameId) -> Case | None:
        """Return the smallest of a game's numbers that the child has been seen to lack."""
        lacked = (self.numbers(skill).lacks for skill in COUNTS if skill in SKILLS[game])
        number = next(lacked, None)
        return next((case for case in cases_in(game) if number and case.number == number), None)

    def to_work_on(self, game: GameId) -> Case | None:
        """Return the set to count out next, or else the number that the child lacks in a game."""
        lacked = self.lacked_in(game)
        if game == FIRST_STEPS and self.has("take") and not lacked:
            return next(iter(rungs_of("take")[self.numbers("take").has :]), None)
        unshown = (case for case in self.still_to_show(game) if case.skill == "take")
        smallest = next(unshown, None) if game in (FIRST_STEPS, 1) else None
        return min(filter(None, (lacked, smallest)), key=lambda c: c.number or 0, default=None)


class _Weight(NamedTuple):
    case: Case | None  # if the try is of one
    is_right: bool
    scores: list[tuple[Case, int]]
    smaller: tuple[Case, ...]  # that it takes out of doubt, if they have never been asked


@lru_cache(maxsize=4096)  # a year of play has thousands of tries, of few kinds
def _weight(kind: tuple[Any, ...], is_paper: bool) -> _Weight:
    made = Try(*kind)
    case, is_right = case_of(made), not made.slip
    is_of_case = is_of_its_case(made, is_paper)
    scores = [(case, points_for(case) if is_right else FOR_SLIP)] * is_of_case
    if is_right and case.skill == "take" and (number := case.number or 0) >= PAST_LUCK:
        scores += [(each, FOR_RIGHT[Case("take", 3)]) for each in rungs_of("take")[2 : number - 1]]
    # A child who gives two whatever is asked does not know two, however often it is right.
    if made.slip and made.given != made.asked:
        scores += [(c, FOR_WRONGLY_GIVEN if c.number else FOR_SLIP // 2) for c in _against(made)]
    # An adult would notice a child who gives three whatever is asked.
    is_vouched = is_paper and is_right and case.skill in COUNTS
    smaller = cases_of(case.skill)[: max(0, (case.number or 0) - 1) * is_vouched]
    return _Weight(case if is_of_case else None, is_right, scores, smaller)


def points_for(case: Case) -> int:
    return FOR_RIGHT.get(case, FOR_OTHER_RIGHT)


def case_of(made: Try) -> Case:
    """Return the case that a try is of. With no number, a count is of none that a child needs."""
    is_by_number = cases_of(made.skill)[-1].number is not None
    return Case(made.skill, made.asked if is_by_number else None)


def _against(miss: Try) -> tuple[Case, ...]:
    if miss.skill not in COUNTS or miss.given is None:
        return ()
    return (Case(miss.skill, miss.given),) if miss.given else (Case("zero", 0), Case("finish"))


def _latest() -> deque[bool]:
    return deque(maxlen=LATEST_TRIES)
