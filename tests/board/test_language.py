"""Language belongs to a board, and can change as it runs."""

import pytest

import kit
from kit.table.targets import PILE
from kit.words import say, use_language

STORED = {"format": 1, "options": {"language": "es"}}


def draw_in(language):
    with use_language(language):
        return say("draw", player="blue")


@pytest.mark.parametrize(
    ("given", "hello", "language"),
    [
        ({}, {}, "en"),
        ({}, {"languages": ["de-DE", "fr-CA", "en"]}, "fr"),
        ({}, {"languages": ["de"]}, "en"),
        ({}, {"languages": ["fr"], "memory": STORED}, "es"),
        ({"language": None}, {"languages": ["fr"]}, "fr"),
        ({"language": "fr"}, {"languages": ["en"], "memory": STORED}, "fr"),
        ({"language": "fr"}, {"link": "?game=4&position=B:2:0:&language=es"}, "es"),
    ],
)
def test_who_chooses_the_language(page_for, given, hello, language):
    page = page_for(hello={"link": "?game=4&position=B:2:0:"} | hello, **given)
    assert (page.shown["language"], page.shown["caption"]) == (language, draw_in(language))


def test_the_control_rewords_everything_and_leaves_the_game_and_other_boards(page_for):
    page, other = (page_for(4, position="B:2:0:", seed=1) for _ in range(2))
    page.panel()
    page.send("option", name="language", value="fr")
    with use_language("fr"):
        assert page.shown["buttons"][-1]["label"] == say("button.undo") != "Undo"
        assert page.panel()["help"]["label"] == say("option.help")
        assert page.shown["words"]["mute"] == say("board.mute")
    assert page.said[-1] == page.shown["caption"] == draw_in("fr")
    assert page.stored[-1] == {"options": {"language": "fr"}}
    assert str(page.state) == "B:2:0:"
    other.tap(PILE)
    assert other.shown["caption"].startswith("Drive")


def test_a_language_that_the_kit_lacks_is_refused_by_name():
    with pytest.raises(ValueError, match=r"language must be 'en' or .*, not 'de'"):
        kit.play(3, language="de")
