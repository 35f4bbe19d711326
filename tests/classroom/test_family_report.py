"""A report claims only what was seen."""

from datetime import UTC, date, datetime

import pytest

from kit.classroom.curricula import CURRICULA
from kit.classroom.family_report import Shown, report_on
from kit.course import documents
from kit.progress import ChildRecord
from kit.progress.evidence import Child, Evidence, Try
from kit.progress.skills import GAMES, SKILLS
from kit.words import say

TRIES = {
    "r": Try("count", "alone", None),
    "x": Try("count", "alone", "too_few"),
    "h": Try("count", "guided", None),
}


def report(days):
    """A word for each day: r is right, x a slip and h right with help. Capitals are discarded."""
    evidence = [
        Evidence(
            word,
            "a",
            3,
            "play",
            datetime(2026, 3, day, tzinfo=UTC),
            tuple(map(TRIES.get, word.lower())),
            word.isupper(),
        )
        for day, word in enumerate(days.split(), 1)
    ]
    return report_on(Child("a", "A", "A", 0), ChildRecord(tuple(evidence)))


@pytest.mark.parametrize(
    "days", ["", "r r", "rrrrr", "hhh hhh", "rrr RRR", "rrx rx", "rrrrrr rrrrr xxx"]
)
def test_too_few_tries_one_day_help_or_recent_slips_make_no_claim(days):
    assert report(days).can_do == ()


def test_a_claim_gives_its_tries_and_dates_and_the_report_says_how_much_was_seen():
    made = report("hh rr RR xr")
    assert made.can_do == (Shown("count", 3, 4, date(2026, 3, 2), date(2026, 3, 4)),)
    assert (made.sittings, len(made.days), made.tries, made.unaided) == (3, 3, 6, 4)
    assert (made.next_game, made.next_skills) == (3, ("zero", "finish"))


@pytest.mark.parametrize(
    ("curriculum", "column"), [("common_core", 3), ("head_start", 4), ("england", 5)]
)
def test_each_standard_is_the_courses_own_for_a_game_with_that_skill(curriculum, column):
    rows = [
        line.split("|")
        for line in documents.overview().source.text.splitlines()
        if "{lesson_" in line
    ]
    listed = {game: row[column].strip().split(", ") for game, row in zip(GAMES, rows, strict=False)}
    for place, (code, skills) in enumerate(CURRICULA[curriculum].items(), 1):
        assert say(f"standard.{curriculum}.{place}")
        for skill in skills:
            assert any(
                code.removeprefix("P-MATH ") in listed[g] for g in GAMES if skill in SKILLS[g]
            ), skill
