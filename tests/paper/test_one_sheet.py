"""The games on one sheet: the spinners' odds, the tracks and the words."""

import math
from collections import Counter

import pytest

from kit.paper.contents import GAME_SET, by_lesson
from kit.paper.one_sheet import add_one_sheet
from kit.paper.pdf.sheets import Sheets
from kit.scene import palette
from kit.scene.art import chance
from kit.scene.art.numerals import numeral
from kit.scene.art.pieces import tire
from kit.scene.shapes import Circle, Polygon, art
from kit.words import LANGUAGES, use_language
from tests.paper.layout import assert_legible
from tests.pdfs import pages, words

GAMES = ("first-steps", *range(1, 10), "number-line")
YELLOW = {0: 2, 1: 6, 2: 6, 3: 6}
DICE = [{1: 2, 2: 2, 3: 2}, {0: 1, 1: 3, 2: 1, 3: 1}]
#: From the rule book: how many cards, or sides of each die, show each face.
ODDS = {
    **{game: [YELLOW] for game in (1, 2, 3, 4)},
    5: [YELLOW | {6: 3, "flat": 3}],
    **{game: [YELLOW | {6: 3}] for game in (6, 7)},
    **dict.fromkeys((8, 9), DICE),
    "number-line": [{1: 1, 2: 1}],
    "first-steps": [],
}


def drawn(game, monkeypatch):
    shapes = []
    monkeypatch.setattr(Sheets, "draw", lambda _, *parts: shapes.extend(art(*parts).shapes))
    add_one_sheet(Sheets("a4", ""), game)
    return shapes


def middle(shape):
    return shape.matrix.move(*shape.outline.bounds.centre)


def spinners(shapes):
    """For each hub, the degrees that each face has, read from the cars or dots in each sector."""
    found = {}
    for shape in shapes:
        if isinstance(shape.outline, Polygon) and len(shape.outline.points) > 8:
            hub, *rim = points = [shape.matrix.move(*point) for point in shape.outline.points]
            radii = [math.dist(hub, point) for point in rim]
            if max(radii) - min(radii) < 0.01:
                assert radii[0] >= 33  # a paper clip is about 30 mm long
                arc = sum(map(math.dist, rim, rim[1:]))
                inside = [s for s in shapes if Polygon(tuple(points)).distance(*middle(s)) == 0]
                found.setdefault(hub, Counter())[face_of(inside)] += math.degrees(arc / radii[0])
    return list(found.values())


def face_of(shapes):
    if any(shape.outline == tire(flat=True).shapes[0].outline for shape in shapes):
        return "flat"
    if any(shape.outline[:4] == chance.DIE[:4] for shape in shapes):
        return sum(isinstance(s.outline, Circle) and s.outline.radius == 8.5 for s in shapes)
    return sum(shape.fill == palette.GREY for shape in shapes)  # a card's cars


@pytest.mark.parametrize("game", GAMES)
def test_each_spinner_has_the_odds_of_its_deck_or_die(game, monkeypatch):
    expected = [
        pytest.approx({face: 360 * n / sum(odds.values()) for face, n in odds.items()}, abs=0.1)
        for odds in ODDS[game]
    ]
    assert [dict(each) for each in spinners(drawn(game, monkeypatch))] == expected


@pytest.mark.parametrize(
    ("game", "tracks"), [(1, 2), (2, 1), (3, 2), (4, 1), (6, 2), (7, 1), ("number-line", 1)]
)
def test_a_straight_track_has_equal_spaces_that_hold_a_counter(game, tracks, monkeypatch):
    shapes = drawn(game, monkeypatch)
    five, nine = (
        sorted({middle(s) for s in shapes if s.outline == numeral(n).shapes[0].outline})
        for n in (5, 9)
    )
    assert len(five) == len(nine) == tracks
    assert 20 < (nine[0][0] - five[0][0]) / 4 < 24


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_are_legible_and_apart(language, lines):
    for game in GAMES:
        lines.clear()
        with use_language(language):
            add_one_sheet(Sheets("letter", ""), game)
        assert_legible(lines)


def test_each_file_is_one_page_with_the_warning():
    names = [f"game-{n}" for n in range(1, 10)] + ["first-steps", "number-line"]
    sheets = Sheets("a4", "")
    for name in names:
        GAME_SET[f"one-sheet-{name}"](sheets)
    texts = [words(page) for page in pages(sheets.finish())]
    titles = [f"Game {n}:" for n in range(1, 10)] + ["First steps", "The number line"]
    for text, title in zip(texts, titles, strict=True):
        assert title in text and "CHOKING HAZARD" in text and "under 3" in text


def test_a_games_sheet_is_listed_after_its_plan():
    assert by_lesson()["Game 8: Two dice"][:2] == ("lesson-08-two-dice.pdf", "one-sheet-game-8.pdf")
    with use_language("fr"):
        assert list(by_lesson().values())[8][1] == "une-feuille-jeu-8.pdf"


def test_a_game_with_no_sheet_is_refused():
    with pytest.raises(ValueError, match="no sheet for the game 'checkers'"):
        add_one_sheet(Sheets("a4", ""), "checkers")
