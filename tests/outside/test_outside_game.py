"""A grid game and an option are added from outside and played, with no file of the kit changed."""

from pathlib import Path

import pytest

import kit
from kit import families, words
from kit.table.options import OPTIONS, Options, add_option
from kit.table.targets import HINT, Target, cell
from tests.outside import two_in_a_row

NAME = "two-in-a-row"


@pytest.fixture(autouse=True)
def added(monkeypatch):
    monkeypatch.setattr(families, "FAMILIES", [*families.FAMILIES, two_in_a_row.FAMILY])
    monkeypatch.setattr(words, "TEMPLATES", list(words.TEMPLATES))
    words.add_catalogue(Path(__file__).with_name("words"))
    add_option("ring", two_in_a_row.RING)
    yield
    del OPTIONS["ring"], Options.ring


def test_it_is_picked_on_the_menu_and_played_to_a_win(page_for):
    page = page_for()
    page.tap(Target("game", 12))
    assert page.said[-1] == "Red, choose a cell."
    page.tap(cell(0), cell(2), cell(4), cell(3))
    assert (page.shown["position"], page.state.winner) == ("r.yyr", "yellow")
    assert page.said[-1].startswith("Yellow wins")
    assert "piece 3" in page.stamps()
    page.wait(2)
    assert "prize won" in page.stamps()


def test_its_option_is_in_the_panel_changes_the_rules_and_is_remembered(page_for):
    page = page_for(NAME)
    assert page.panel()["ring"] == {
        "kind": "switch",
        "name": "ring",
        "label": "Join the ends",
        "fold": ["More settings", ""],
        "value": False,
    }
    page.choose("ring", True)
    page.command("grown_ups")
    page.tap(cell(0), cell(2), cell(4))
    assert page.state.winner == "red"
    assert {"options": {"ring": True}} in page.stored
    later = page_for(hello={"memory": {"format": 1, "options": {"ring": True}}})
    later.tap(Target("game", 12))
    assert later.panel()["ring"]["value"] is True
    with pytest.raises(ValueError, match="ring must be False or True"):
        kit.play(NAME, ring="round")


def test_a_link_opens_it_and_a_reload_and_undo_come_back(page_for):
    page = page_for(hello={"link": f"?game={NAME}&ring=true"})
    page.tap(cell(0), cell(2))
    again = page_for(hello={"kept": page.kept})
    assert again.shown["position"] == "r.y.."
    again.click("undo")
    again.tap(cell(1), cell(4))
    assert again.state.winner == "red"


def test_the_computer_blocks_and_a_hint_finds_the_win(page_for):
    page = page_for(NAME, against="computer", level=3)
    page.tap(cell(0), then=3)
    assert page.shown["position"] == "ry..."
    page = page_for(NAME)
    page.tap(cell(4), cell(0), HINT)
    assert page.table.cues() == (cell(3),)


def test_a_notebook_shows_it_and_says_that_it_has_no_quiz():
    assert kit.play(NAME)._repr_mimebundle_()["text/plain"].startswith("Two in a row")
    with pytest.raises(ValueError, match="has no quiz"):
        kit.check(NAME)
