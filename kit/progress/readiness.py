"""Advice on whether a child is ready to move on from a game. Who won plays no part in it."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from kit.progress.evidence import Advice, Evidence, Try
from kit.progress.skills import SKILLS, SLIPS
from kit.rules.base import GameId
from kit.words import say

__all__ = ["SKILLS", "SLIPS", "advise", "explain", "firm_skills", "on_paper", "slip_name"]

UNAIDED = ("alone", "count")  # "count" only echoes the child's own taps
FEWEST_SITTINGS = 3
FEWEST_DAYS = 2
FEWEST_TRIES = 12
#: Sittings older than those that hold this many tries are left out, so that old slips fade.
RECENT_TRIES = 32
#: Where a sitting holds few tries, as in tic-tac-toe, these are enough, or slips would linger.
MANY_SITTINGS, TRIES_IN_MANY_SITTINGS = 10, 20
#: A child may be ready with one slip in this many tries, with two in this many, and so on.
#: Short runs are held to more, since a shaky child has those by luck.
TRIES_FOR_SLIPS = (16, 19, 28, 36)
TRIES_FOR_EACH_SLIP = 9  # beyond those
#: A skill is firm if this many of its latest tries were right.
RIGHT_AT_A_SKILL, TRIES_AT_A_SKILL = 2, 3
STUCK_SLIPS = 3
STUCK_SHARE = Fraction(1, 5)
PAPER = "paper"  # the skill of a try that an adult counted
MOST_ON_PAPER = 200


def advise(game: GameId, evidence: Sequence[Evidence], overruled: bool | None = None) -> Advice:
    """Judge whether a child is ready to move on from `game`.

    `evidence` is one child's, of any games. `overruled` is the teacher's own verdict, if any.
    """
    return with_verdict(_from_evidence(game, sittings_of(game, evidence)), overruled)


def with_verdict(advice: Advice, overruled: bool | None) -> Advice:
    """Return the kit's own `advice` as the teacher's verdict leaves it, if there is one."""
    if overruled is None:
        return advice
    if overruled:
        return replace(advice, status="ready", reason="teacher_yes", slip=None, overruled=True)
    held_back = replace(advice, reason="teacher_no", overruled=True)
    return held_back if advice.status == "stuck" else replace(held_back, status="practising")


def sittings_of(game: GameId, evidence: Iterable[Evidence]) -> list[Evidence]:
    """Return the sittings of `game` that were not discarded, oldest first."""
    kept = (sitting for sitting in evidence if sitting.game == game and not sitting.discarded)
    return sorted(kept, key=lambda sitting: sitting.order)


def unaided_tries(sittings: Iterable[Evidence]) -> list[Try]:
    return [made for made in _tries(sittings) if made.help in UNAIDED]


def firm_skills(game: GameId, evidence: Iterable[Evidence]) -> tuple[str, ...]:
    """Return the skills of `game` at which two of the last three unaided tries were right."""
    latest = _latest_at_each_skill(game, unaided_tries(sittings_of(game, evidence)), ())
    return tuple(skill for skill, made in latest.items() if _right(made) >= RIGHT_AT_A_SKILL)


def explain(advice: Advice) -> str:
    """The advice and its reason, in a sentence or three."""
    slip = slip_name(advice.slip) if advice.slip else ""
    sentences = [say(f"advice.{advice.reason}", slip=slip)]
    if advice.seen:
        sentences.append(say("advice.figures", right=advice.right, n=advice.seen))
    if slip and advice.reason not in ("stuck", "skill"):
        sentences.append(say("advice.slip", slip=slip))
    return " ".join(sentences)


def slip_name(slip: str) -> str:
    """A slip in a few words, such as "counted the starting space"."""
    try:
        return say(f"slip_name.{slip}")
    except KeyError:  # records from another machine may name a slip that this kit does not know
        return slip.replace("_", " ")


def answer_to(game: GameId, slip: str) -> str:
    """The lesson plan's words for a slip, or another lesson's if this game's has none."""
    for each in (game, *SLIPS):
        with suppress(KeyError):
            return say(f"answer.{each}.{slip}")
    return say("advice.answer")


def on_paper(game: GameId, right: int, slips: Mapping[str, int]) -> tuple[Try, ...]:
    """An adult's counts of unaided first tries, as observations. Raises `ValueError` if wrong."""
    if game not in SLIPS:
        raise ValueError(say("tally.no_game", game=f"{game!r:.40}"))
    for count in (right, *slips.values()):
        if type(count) is not int or not 0 <= count <= MOST_ON_PAPER:
            raise ValueError(say("tally.bad_count", count=f"{count!r:.40}", most=MOST_ON_PAPER))
    for slip in slips:
        if slip not in SLIPS[game]:
            known = ", ".join(SLIPS[game])
            raise ValueError(say("tally.no_slip", slip=f"{slip!r:.40}", slips=known))
    tries = [None] * right + [slip for slip, count in slips.items() for _ in range(count)]
    return tuple(Try(PAPER, "alone", slip) for slip in tries)


def _from_evidence(game: GameId, sittings: list[Evidence]) -> Advice:
    if not sittings:
        return Advice("unseen")
    unaided = [_without_help(sitting) for sitting in sittings]
    recent = _recent(unaided)
    tries = _tries(recent)
    right, seen = _right(tries), len(tries)
    # A slip that was made in spite of help is still worth the teacher's eye.
    with_help = _recent(sittings)
    slip = _commonest_slip(_tries(with_help))
    if not _why_too_little(with_help) and _is_a_habit(slip, with_help):
        return Advice("stuck", "stuck", slip, right, seen)
    if too_little := _why_too_little(recent):
        mostly_helped = len(_tries(with_help)) > 2 * seen
        return Advice("not_enough", "helped" if mostly_helped else too_little, slip, right, seen)

    latest = _latest_at_each_skill(game, _tries(unaided), tries)
    shaky = [made for made in latest.values() if 2 * _slips(made).total() >= len(made)]
    if seen - right > _slips_allowed(seen):
        slip, reason = _commonest_slip(tries), "share"
    elif shaky:
        slip, reason = _commonest_slip(made for skill in shaky for made in skill), "skill"
    else:
        # An adult who has watched this many tries has had the chance to see every slip.
        watched = sum(made.skill == PAPER for made in tries) >= FEWEST_TRIES
        if watched or firm_skills(game, sittings) == SKILLS[game]:
            return Advice("ready", "ready", None, right, seen)
        return Advice("not_enough", "check", _commonest_slip(tries), right, seen)
    every_time = any(_slips(made)[slip] == TRIES_AT_A_SKILL for made in shaky)
    if _is_a_habit(slip, recent) or (every_time and _has_come_back(slip, unaided)):
        return Advice("stuck", "stuck", slip, right, seen)
    return Advice("practising", reason, slip, right, seen)


def _slips_allowed(tries: int) -> int:
    if tries < TRIES_FOR_SLIPS[-1]:
        return bisect(TRIES_FOR_SLIPS, tries)
    return tries // TRIES_FOR_EACH_SLIP


def _right(tries: Iterable[Try]) -> int:
    return sum(made.slip is None for made in tries)


def _without_help(sitting: Evidence) -> Evidence:
    unaided = tuple(made for made in sitting.tries if made.help in UNAIDED)
    return replace(sitting, tries=unaided)


def _tries(sittings: Iterable[Evidence]) -> list[Try]:
    return [made for sitting in sittings for made in sitting.tries]


def _recent(sittings: Sequence[Evidence]) -> list[Evidence]:
    """The latest sittings that are enough to judge by, oldest first; or all, if there are fewer."""
    recent: list[Evidence] = []
    tries = 0
    for sitting in reversed(sittings):
        if sitting.tries:
            recent.insert(0, sitting)
            tries += len(sitting.tries)
            enough = TRIES_IN_MANY_SITTINGS if len(recent) >= MANY_SITTINGS else RECENT_TRIES
            if tries >= enough and not _why_too_little(recent):
                break
    return recent


def _why_too_little(sittings: Sequence[Evidence]) -> str | None:
    """Why these sittings are too little to judge by, or None if they are enough."""
    if len(sittings) < FEWEST_SITTINGS or len(_tries(sittings)) < FEWEST_TRIES:
        return "few"
    return "one_day" if len({sitting.when.date() for sitting in sittings}) < FEWEST_DAYS else None


def _latest_at_each_skill(
    game: GameId, ever: Sequence[Try], recent: Sequence[Try]
) -> dict[str, list[Try]]:
    """The last tries at each of the game's skills, and at any other common of late."""
    often = Counter(made.skill for made in recent if made.skill != PAPER)
    skills = [*SKILLS[game], *(skill for skill in often if often[skill] >= TRIES_AT_A_SKILL)]
    tries = {skill: [made for made in ever if made.skill == skill] for skill in skills}
    return {skill: made[-TRIES_AT_A_SKILL:] for skill, made in tries.items() if made}


def _slips(tries: Iterable[Try]) -> Counter[str | None]:
    return Counter(made.slip for made in tries if made.slip)


def _commonest_slip(tries: Iterable[Try]) -> str | None:
    """The commonest slip. Of two that are as common, the one that was made last."""
    slips = _slips(reversed(list(tries)))
    return max(slips, key=slips.__getitem__, default=None)


def _is_a_habit(slip: str | None, sittings: Sequence[Evidence]) -> bool:
    tries = _tries(sittings)
    times = _slips(tries)[slip]
    often = times >= STUCK_SLIPS and times >= STUCK_SHARE * len(tries)
    return often and _has_come_back(slip, sittings)


def _has_come_back(slip: str | None, sittings: Sequence[Evidence]) -> bool:
    """Whether the slip is in several sittings: one may be a tired child, or the wrong one."""
    return sum(slip in _slips(sitting.tries) for sitting in sittings) > 1
