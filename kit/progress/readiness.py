"""Advice on whether a child is ready to move on from a game. Who won plays no part in it."""

from bisect import bisect
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from kit.progress.evidence import Advice, Evidence, Try
from kit.progress.knowledge import Knowledge, case_of, evidence_in
from kit.progress.skills import ALL_SKILLS, COUNT_ON, SKILLS, Case, cases_in, cases_of
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

FEWEST_SITTINGS = 3
FEWEST_DAYS = 2
FEWEST_TRIES = 12
#: Sittings older than those that hold this many tries are left out, so that old slips fade.
RECENT_TRIES = 32
#: Where a sitting holds few tries, as in tic-tac-toe, these are enough, or slips would linger.
MANY_SITTINGS, TRIES_IN_MANY_SITTINGS = 7, 20
MOST_SITTINGS = 60
#: A child may be ready with one slip in this many tries, with two in this many, and so on.
#: Short runs are held to more, since a shaky child has those by luck.
TRIES_FOR_SLIPS = (16, 19, 28, 36)
TRIES_FOR_EACH_SLIP = 9  # beyond those
TRIES_AT_A_CASE = 3  # the latest, of which half must not be slips
STUCK_SLIPS = 3
STUCK_SHARE = Fraction(1, 5)


class _Sitting(NamedTuple):
    day: date
    tries: Sequence[Try]


class _AtOneGame:
    """What the advice on a game rests on, beside all that the child knows."""

    def __init__(self) -> None:
        self.known = Knowledge()
        self.with_help: deque[_Sitting] = deque(maxlen=MOST_SITTINGS)
        self.unaided: deque[_Sitting] = deque(maxlen=MOST_SITTINGS)
        self.latest: defaultdict[Case, deque[Try]]
        self.latest = defaultdict(partial(deque, maxlen=TRIES_AT_A_CASE))

    def add(self, sitting: Evidence) -> None:
        if any(made.skill == COUNT_ON for made in sitting.tries):  # which holds nobody back
            sitting = replace(sitting, tries=tuple(t for t in sitting.tries if t.skill != COUNT_ON))
        day, unaided = sitting.when.date(), evidence_in(sitting)
        self.known.add(sitting)
        self.with_help += [_Sitting(day, sitting.tries)] * bool(sitting.tries)
        self.unaided += [_Sitting(day, unaided)] * bool(unaided)
        for made in unaided:
            self.latest[case_of(made)].append(made)


def advice_after(
    wanted: Iterable[Evidence], evidence: Iterable[Evidence]
) -> Iterator[tuple[Evidence, Advice]]:
    """Yield each `wanted` sitting with the advice on its game just after it, in one pass.

    They are some of `evidence`, which is one child's, in order.
    """
    games = {seen.sitting: seen.game for seen in wanted}
    known, own = Knowledge(), {game: _AtOneGame() for game in {*games.values()}}
    for seen in (seen for seen in evidence if games and not seen.discarded):
        known.add(seen)
        if seen.game in own:
            own[seen.game].add(seen)
        if games.pop(seen.sitting, None):
            yield seen, _advice(seen.game, own[seen.game], known)


def with_verdict(advice: Advice, overruled: bool | None, has_passed: bool = False) -> Advice:
    """Return the kit's own `advice` as any verdict of the teacher's, or a pass, leaves it."""
    if overruled is None:
        stands = has_passed and advice.status == "not_enough"  # nothing speaks against the pass
        return replace(advice, status="ready", reason="passed", slip=None) if stands else advice
    if overruled:
        return replace(advice, status="ready", reason="teacher_yes", slip=None, overruled=True)
    held_back = replace(advice, reason="teacher_no", overruled=True)
    return held_back if advice.status == "stuck" else replace(held_back, status="practising")


def _advice(game: GameId, own: _AtOneGame, known: Knowledge) -> Advice:
    lacked = known.lacked_in(game)

    def commonest_slip(tries: Iterable[Try]) -> str | None:
        """Of two that are as common, the later. A number that is lacking comes before all else."""
        slips = [made for made in tries if made.slip][::-1]
        first = (made for made in slips if lacked and made.skill == lacked.skill)
        times = _slips(first) or _slips(slips)
        return max(times, key=times.__getitem__, default=None)

    recent = _recent(own.unaided)
    tries = _tries(recent)
    right, seen = sum(not made.slip for made in tries), len(tries)
    if game == FIRST_STEPS:  # it asks just past what a child has, so misses are no bad sign
        if known.has("take"):
            return Advice("ready", "counts_three", None, right, seen)
        slip = commonest_slip(made for made in tries if lacked and made.skill == "take")
        return Advice("practising" if lacked else "not_enough", "not_three", slip, right, seen)
    # A slip that was made in spite of help is still worth the teacher's eye.
    with_help = _recent(own.with_help)
    slip = commonest_slip(_tries(with_help))
    if not _why_too_little(with_help) and _is_a_habit(slip, with_help):
        return Advice("stuck", "stuck", slip, right, seen)
    if too_little := _why_too_little(recent):
        mostly_helped = len(_tries(with_help)) > 2 * seen
        return Advice("not_enough", "helped" if mostly_helped else too_little, slip, right, seen)

    often = Counter(case_of(made) for made in tries if made.skill in ALL_SKILLS)
    cases = [*cases_in(game), *(case for case in often if often[case] >= TRIES_AT_A_CASE)]
    latest = (own.latest[case] for case in dict.fromkeys(cases) if case in own.latest)
    shaky = [made for made in latest if 2 * _slips(made).total() >= len(made)]
    if seen - right > _slips_allowed(seen):
        slip, reason = commonest_slip(tries), "share"
    elif shaky:
        slip, reason = commonest_slip(made for case in shaky for made in case), "skill"
    # What was shown in other games counts, but a block in Game 7 is not one in Game 6.
    elif all(known.has(s) and own.known.points[cases_of(s)[-1]] > 0 for s in SKILLS[game]):
        return Advice("ready", "ready", None, right, seen)
    else:
        return Advice("not_enough", "check", commonest_slip(tries), right, seen)
    every_time = any(_slips(made)[slip] == TRIES_AT_A_CASE for made in shaky)
    if _is_a_habit(slip, recent) or (every_time and _has_come_back(slip, own.unaided)):
        return Advice("stuck", "stuck", slip, right, seen)
    return Advice("practising", reason, slip, right, seen)


def _slips_allowed(tries: int) -> int:
    if tries < TRIES_FOR_SLIPS[-1]:
        return bisect(TRIES_FOR_SLIPS, tries)
    return tries // TRIES_FOR_EACH_SLIP


def _tries(sittings: Iterable[_Sitting]) -> list[Try]:
    return [made for sitting in sittings for made in sitting.tries]


def _recent(sittings: Sequence[_Sitting]) -> list[_Sitting]:
    """The latest sittings that are enough to judge by, oldest first; or all, if there are fewer."""
    recent: list[_Sitting] = []
    tries = 0
    for sitting in reversed(sittings):
        recent.insert(0, sitting)
        tries += len(sitting.tries)
        enough = TRIES_IN_MANY_SITTINGS if len(recent) >= MANY_SITTINGS else RECENT_TRIES
        if tries >= enough and not _why_too_little(recent):
            break
    return recent


def _why_too_little(sittings: Sequence[_Sitting]) -> str | None:
    """Why these sittings are too little to judge by, or None if they are enough."""
    if len(sittings) < FEWEST_SITTINGS or sum(len(each.tries) for each in sittings) < FEWEST_TRIES:
        return "few"
    return "one_day" if len({sitting.day for sitting in sittings}) < FEWEST_DAYS else None


def _slips(tries: Iterable[Try]) -> Counter[str | None]:
    return Counter(made.slip for made in tries if made.slip)


def _is_a_habit(slip: str | None, sittings: Sequence[_Sitting]) -> bool:
    tries = _tries(sittings)
    times = _slips(tries)[slip]
    often = times >= STUCK_SLIPS and times >= STUCK_SHARE * len(tries)
    return often and _has_come_back(slip, sittings)


def _has_come_back(slip: str | None, sittings: Sequence[_Sitting]) -> bool:
    """Whether the slip is in several sittings: one may be a tired child, or the wrong one."""
    return sum(slip in _slips(sitting.tries) for sitting in sittings) > 1
