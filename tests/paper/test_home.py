"""What goes home each week."""

from datetime import UTC, datetime

import pytest

from kit.paper.classroom.names import NameWriter
from kit.paper.home import pages as home_pages
from kit.paper.home.level import level_for
from kit.paper.home.message import home_message
from kit.paper.one_sheet import add_one_sheet
from kit.paper.pdf.sheets import Sheets
from kit.progress import ChildRecord
from kit.progress.evidence import Child, Evidence, Try
from kit.progress.knowledge import Knowledge, Numbers
from kit.words import LANGUAGES, use_language
from tests.paper.layout import assert_legible
from tests.pdfs import pages, words

WEEKS = (1, 2, 3, 4, 5, 6)


def child(name="Ana", start=1, language=None, tries=()):
    sittings = (Evidence("s", name, start, "play", datetime(2026, 3, 2, tzinfo=UTC), tries),)
    record = ChildRecord(sittings if tries else ())
    notes = record.noting({"start": start, "language": language})
    return Child(name, f"{name} Roy", name, 0), record.merged(notes)


def right(skill, *numbers, help="alone"):
    return tuple(Try(skill, help, None, n, n) for n in numbers for _ in range(9))


def printed(children, week=1):
    names = NameWriter()
    sheets = Sheets("a4", "", names.fitter)
    home_pages.add_home_sheets(sheets, children, week, names)
    return sheets, names.warnings


def texts(children, week=1):
    return [words(page) for page in pages(printed(children, week)[0].finish())]


@pytest.mark.parametrize(
    ("game", "take", "count", "expected"),
    [
        ("first-steps", (0, None), (0, None), ("sets", 2)),
        ("first-steps", (0, 1), (0, None), ("sets", 1)),
        (1, (2, 3), (0, None), ("sets", 3)),
        (2, (0, None), (0, None), ("sets", 3)),
        (2, (1, 2), (0, None), ("sets", 2)),
        (2, (5, 8), (0, None), ("sets", 6)),
        (2, (10, None), (0, None), ("sets", 10)),
        (3, (3, None), (1, 2), ("moves", 2)),
        (5, (3, None), (3, 6), ("moves", 3)),
        (6, (3, None), (6, None), ("parts", 6)),
        (8, (3, None), (6, None), ("parts", 10)),
        (8, (3, None), (3, 6), ("parts", 6)),
        (8, (0, None), (2, 3), ("moves", 3)),
    ],
)
def test_the_level_is_one_step_on_from_what_was_seen(game, take, count, expected):
    assert level_for(game, Numbers(*take), Numbers(*count)) == expected


def test_a_child_who_misses_two_is_not_dealt_three():
    assert level_for(3, Numbers(), Numbers(1, 2)).cards == (1, 2)
    assert level_for(3, Numbers(), Numbers(3)).cards == (1, 2, 3)


def test_each_child_has_their_own_level_and_language():
    ana, ben, cy = texts(
        [
            child("Ana", tries=right("take", 1, 2)),
            child("Ben", 3, "fr", right("count", 1, 2, 3)),
            child("Cy", 8, "es"),
        ]
    )
    assert "Ana can now count out exactly two things" in ana and "give the rabbit 3." in ana
    assert "Sans aide, Ben sait" in ben and "Garde ta place" in ben and "étouffement" in ben
    assert "Cy Roy" in cy and "¿Qué auto muevo?" in cy and "ASFIXIA" in cy
    assert "CHOKING HAZARD" in ana and "Ben" not in ana + cy


def test_nothing_is_claimed_of_a_child_who_was_unseen_or_helped():
    for text in texts([child(start=8), child(tries=right("take", 1, 2, 3, help="show"))]):
        assert "This is a game for Ana and you" in text and "Without help" not in text


def test_a_child_who_counts_out_seven_is_asked_for_eight(monkeypatch):
    monkeypatch.setattr(Knowledge, "numbers", lambda _, skill: Numbers(7 * (skill == "take")))
    (text,) = texts([child()])
    assert "give the rabbit 8." in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_eighteen_games_differ_and_are_legible(language, lines):
    games, sayings = set(), set()
    for start in (1, 4, 9):
        for week in WEEKS:
            lines.clear()
            printed([child("Wilhelmina-Alexandra", start, language, right("count", 1, 2, 3))], week)
            assert_legible(lines)
            lower = [(left, text) for left, top, *_, text in lines if 116 < top < 180]
            games.add(tuple(text for left, text in lower if 75 < left < 170))
            sayings.add(tuple(text for left, text in lower if left > 170))
    assert len(games) == len(sayings) == 18


def test_a_name_with_no_font_is_left_to_write_and_the_teacher_is_told_in_her_language():
    sheets, (warning,) = printed([child("王芳", language="fr")])
    assert "pour votre enfant et vous" in words(pages(sheets.finish())[0])
    assert "王芳" in warning and "font" in warning


def test_games_and_home_sheets_share_one_file():
    sheets, _ = printed([child(), child("Ben", language="klingon")], 2)
    add_one_sheet(sheets, 1)
    ana, ben, game = map(words, pages(sheets.finish()))
    assert "week 2: The car park" in ana and "week 2: The car park" in ben and "Game 1" in game


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_weeks_message_is_two_short_lines(language):
    with use_language(language):
        messages = [home_message(week).splitlines() for week in WEEKS]
    assert len({second for _, second in messages}) == 6
    for week, (first, second) in zip(WEEKS, messages, strict=True):
        assert str(week) in first and max(len(first), len(second)) < 130


@pytest.mark.parametrize("week", [0, 7, "1", 1.0])
def test_there_are_only_six_weeks(week):
    with pytest.raises(ValueError, match="from 1 to 6"):
        home_message(week)
    with pytest.raises(ValueError, match="from 1 to 6"):
        printed([child()], week)
