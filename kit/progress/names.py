"""Skills, slips and advice in words."""

from collections.abc import Iterable
from contextlib import suppress

from kit.progress.evidence import Advice
from kit.progress.skills import COUNTS, SLIPS, Case
from kit.rules.base import GameId
from kit.words import say


def skill_name(skill: str) -> str:
    """Return a skill in a few words that follow "can", such as "count past another car"."""
    return _or_plain(f"can.{skill}")


def case_name(case: Case) -> str:
    """Return a case in the same way, such as "count out two things"."""
    if case.skill == "take" and (case.number or 0) > 3:
        return say("can.take.more", number=case.number)
    is_by_number = case.skill in COUNTS
    return say(f"can.{case.skill}.{case.number}") if is_by_number else skill_name(case.skill)


def case_names(cases: Iterable[Case]) -> str:
    return say("parent.and").join(map(case_name, cases))


def idea_for_home(game: GameId, case: Case | None) -> str:
    """Return something to play with no screen: on the number that a child is at, or the game."""
    match case:
        case Case("take", int(number)) if number > 3:
            return say("kitchen.number.more", number=number)
        case Case("take", number):
            return say(f"kitchen.number.{number}")
        case Case("count", number):
            return say("kitchen.move", n=number)
        case Case("zero"):
            return say("kitchen.zero")
    return say(f"kitchen.{game}")


def slip_name(slip: str) -> str:
    """Return a slip in a few words, such as "counted the starting space"."""
    return _or_plain(f"slip_name.{slip}")


def answer_to(game: GameId, slip: str) -> str:
    """Return the lesson plan's words for a slip, or another lesson's if this game's has none."""
    for each in (game, *SLIPS):
        with suppress(KeyError):
            return say(f"answer.{each}.{slip}")
    with suppress(KeyError):  # one that no lesson expects
        return say(f"advice.answer.{slip}")
    return say("advice.answer")


def explain(advice: Advice) -> str:
    """Return the advice and its reason, in a sentence or three."""
    slip = slip_name(advice.slip) if advice.slip else ""
    sentences = [say(f"advice.{advice.reason}", slip=slip)]
    if advice.seen:
        sentences.append(say("advice.figures", right=advice.right, n=advice.seen))
    if slip and advice.reason not in ("stuck", "skill"):
        sentences.append(say("advice.slip", slip=slip))
    return " ".join(sentences)


def _or_plain(key: str) -> str:
    try:
        return say(key)
    except KeyError:  # records from another machine may have a name that this kit does not know
        return key.partition(".")[2].replace("_", " ")
