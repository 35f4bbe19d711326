"""The recorded speech is that of the present words, and covers what a child must hear."""

import re

import pytest

from kit.web import clips
from scripts.make_clips.wanted import wanted

RECORDED = ("en", "es", "fr")
MOST_BYTES = 1_500_000


@pytest.mark.parametrize("language", RECORDED)
@pytest.mark.slow
def test_each_phrase_has_a_clip_or_is_known_to_be_left_out(language):
    index = clips.index(language)
    settled = index["clips"].keys() | index["left_out"].keys()
    assert settled == set(wanted(language)), "Run python -m scripts.make_clips."
    assert {str(number) for number in range(21)} <= index["clips"].keys()
    files = {path.name for path in (clips.FOLDER / language).glob("*.mp3")}
    assert files == set(index["clips"].values())
    assert len(clips.pack(language)) < MOST_BYTES


@pytest.mark.parametrize("language", RECORDED)
@pytest.mark.parametrize(("game", "help"), [(1, "guided"), (5, "guided"), (8, "count")])
def test_all_that_a_game_says_is_among_those_phrases(page_for, language, game, help):
    page = page_for(game, seed=1, help=help, language=language)
    while page.table.sitting.moves < 6:
        page.tap(page.table.activity.right_tap())
    index = clips.index(language)
    said = {phrase for text in page.said for phrase in clips.phrases(text)}
    assert len(said) > 10
    assert said - index["clips"].keys() - index["left_out"].keys() == set()


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("Blue, take a card.", ["Blue,", "take a card."]),
        ("3, and next comes 4.", ["3", "and next comes 4."]),
        ("¡3! Eso es todo.", ["3", "Eso es todo."]),
        ("One car, one die! Pick just one.", ["One car, one die!", "Pick just one."]),
    ],
)
def test_a_text_is_cut_into_its_phrases(text, phrases):
    assert clips.phrases(text) == phrases


@pytest.mark.parametrize(
    ("game", "position", "taps", "sounds"),
    [
        (3, "B:9:0:1", 2, ["step", "cheer"]),
        (8, "B:0,0:0,0:", 1, ["dice"]),
        ("tic-tac-toe", None, 1, ["step"]),
    ],
)
def test_a_tap_names_a_sound_that_the_page_has(page_for, game, position, taps, sounds):
    page = page_for(game, position=position)
    for _ in range(taps):
        page.tap(page.table.activity.right_tap())
    assert page.sounds == sounds


def test_every_sound_that_a_table_names_is_one_that_the_page_has():
    kit = clips.FOLDER.parents[1]
    lines = (path.read_text("utf-8") for path in (kit / "table").rglob("*.py"))
    settings = re.findall(r"\.sound = (.*)", "".join(lines))
    effects = re.findall(r"^  (\w+): \[", (kit / "web/effects.js").read_text("utf-8"), re.MULTILINE)
    assert set(re.findall(r'"(\w+)"', " ".join(settings))) == set(effects)
