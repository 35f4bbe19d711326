"""A report claims only what was seen."""

import pytest

from kit.classroom.curricula import CURRICULA
from kit.classroom.family_report import report_on
from kit.classroom.report_page import page_of
from kit.course import documents
from kit.progress.evidence import Child
from kit.progress.skills import GAMES, SKILLS
from kit.words import say, use_language
from tests.progress.sittings import ALL, days
from tests.records import overruled, record_of

KNOWS_TWO = days(4, ("take 1", "take 2", "take 2", "take 3:took_too_many>4"), game=1, first=-6)


def texts(record):
    return [each.text for each in page_of(report_on(Child("a", "", "", 0), record), "Ana")[1]]


@pytest.mark.parametrize(
    ("record", "can", "following"),
    [
        (record_of(), "We have yet to see Ana play", "Next, Ana will practise how to count out"),
        (record_of(days(2, ("count 3:too_many",))), "So far, Ana has had 2 tries", "three spaces"),
        (
            record_of(days(2, help="guided")),
            "16 right out of 16 tries so far",
            "exactly three spaces",
        ),
        (
            record_of(days(9, ("count",) * 9)),
            "81 right out of 81 tries so far",
            "exactly three spaces",
        ),
        (overruled(record_of(), {1: True}), "So far, Ana has passed 1 stop", "three things"),
        (
            record_of(days(3, ALL)),
            "move a car exactly three spaces, and see when a number is too big to finish.",
            "Next, Ana will practise how to count past another car.",
        ),
    ],
)
def test_the_two_sentences(record, can, following):
    _, _, first, second, *_ = texts(record)
    assert can in first and following in second


def test_the_report_of_a_child_who_knows_two():
    _, road, can, following, _, idea, _, grounds = texts(record_of(KNOWS_TWO))
    assert road == "The car is at “Game 1: Fill your track”."
    assert can == "Without help, Ana can now count out exactly two things."
    assert following == "Now Ana is learning to count out exactly three things."
    assert "ask for two, then for three" in idea
    assert "16 tries, on 4 days from 1 January 2030 to 4 January 2030" in grounds
    assert "right 8 of the last 8 times" in grounds
    with use_language("fr"):
        assert "du 1er janvier 2030 au 4 janvier 2030" in texts(record_of(KNOWS_TWO))[-1]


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
