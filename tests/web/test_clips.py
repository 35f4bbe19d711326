"""The recorded speech is that of the present words, and covers what a child must hear."""

import random
import re

import pytest

from kit.families import quiz_for, table_for
from kit.table.options import Options
from kit.web import clips
from scripts.make_clips.wanted import file_name, respelled, wanted
from tests.sittings import EVERY_GAME, GRID_GAMES, VARIANTS

RECORDED = ("en", "es", "fr")
MOST_BYTES = 1_600_000


@pytest.mark.parametrize("language", RECORDED)
@pytest.mark.slow
def test_each_phrase_has_a_clip_of_its_present_spelling(language):
    index = clips.index(language)
    names = {phrase: file_name(phrase, language) for phrase in wanted(language)}
    assert index == names, "Run python -m scripts.make_clips."
    assert {str(number) for number in range(31)} <= index.keys()
    assert {path.name for path in (clips.FOLDER / language).glob("*.mp3")} == set(index.values())
    assert len(clips.pack(language)) < MOST_BYTES


def test_french_plus_sounds_its_s_only_where_it_means_more_of_a_thing():
    after_silent_s = {"dures", "en", "facile", "loin", "longue", "proche"}
    spelled = " ".join(respelled(phrase, "fr") for phrase in clips.index("fr"))
    assert set(re.findall(r"\bplus\W+(\w+)", spelled)) <= after_silent_s, "Read its phonemes."
    assert set(re.findall(r"\bplusse (\w+)", spelled)) <= {"de", "que"}
    assert "Bleu a plusse de voitures" in spelled


@pytest.mark.parametrize("name", EVERY_GAME | GRID_GAMES)
@pytest.mark.slow
def test_all_that_a_game_and_its_quiz_say_has_a_clip(page_for, name):
    game, chance, said = (EVERY_GAME | GRID_GAMES)[name], random.Random(name), []
    for language, counting in zip(RECORDED, ("steps", "spaces", "spaces"), strict=True):
        options = Options(language=language, help="guided", counting=counting)
        for make in (table_for, *[quiz_for] * (name not in VARIANTS)):
            page = page_for(make(game, options, seed=1), language=language)
            for _ in range(120):
                screen = page.table
                is_right = chance.random() < 0.8 or not screen.targets()
                page.tap(
                    screen.activity.right_tap() if is_right else chance.choice(screen.targets())
                )
            said += [(language, phrase) for text in page.said for phrase in clips.phrases(text)]
    recorded = {(language, phrase) for language in RECORDED for phrase in clips.index(language)}
    assert len(said) > 30 and set(said) - recorded == set()


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("Blue, take a card.", ["Blue,", "take a card."]),
        ("3! 3 cars! Get 3.", ["3", "3 cars!", "Get 3."]),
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
        ("tic-tac-toe", ".........", 1, ["step"]),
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
