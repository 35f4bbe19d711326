"""The adult's controls, what the device remembers, links and errors."""

import logging

import pytest

from kit.table.menu import Menu
from kit.table.race.table import RaceTable
from kit.table.targets import PILE
from tests.sittings import tile


def test_the_adults_buttons_play_a_whole_turn(page_for):
    page = page_for(4, seed=1)
    for name in ("shuffle", "draw", "shuffle", "draw"):
        page.click(name)
        page.wait(3)
    (card,) = page.state.faces
    for name in ["move"] * card + ["done"]:
        page.click(name)
    assert (str(page.state), card > 0) == (f"R:{card}:0:", True)
    page.click("undo")
    assert str(page.state) == f"B:0:0:{card}"


def test_ending_a_game_takes_a_second_press(page_for):
    page = page_for(4, position="B:3:0:")
    page.tap(PILE)
    page.command("grown_ups", "again")
    (row,) = (block["buttons"] for block in page.shown["panel"] if block["kind"] == "buttons")
    assert [button["asks"] for button in row] == [True, False, False]
    page.command("grown_ups", "grown_ups", "again")  # closing the panel forgets the first press
    assert page.state.faces
    page.command("again")
    assert str(page.state) == "B:3:0:"


def test_the_help_chosen_and_the_game_picked_are_remembered(page_for):
    page = page_for()
    page.tap(tile(6))
    page.choose("help", "alone")
    page.choose("small_cards", True)
    assert page.table.options.help == "alone"
    assert page.stored == [
        {"game": 6},
        {"options": {"help": "alone"}},
        {"options": {"small_cards": True}},
    ]


def test_what_the_device_remembers_is_used_unless_the_caller_said_otherwise(page_for):
    hello = {"memory": {"format": 1, "game": 6, "options": {"help": "alone", "flick": "x"}}}
    assert page_for(hello=hello).table.activity.cues() == (tile(6),)
    assert page_for(3, hello=hello).table.options.help == "alone"
    assert page_for(3, hello=hello, help="guided").table.options.help == "guided"


@pytest.mark.parametrize(
    "memory", [None, "x", [1], {"format": 2, "game": 6}, {"format": 1, "game": [], "options": 3}]
)
def test_a_memory_that_is_damaged_or_newer_is_passed_over(page_for, memory):
    assert page_for(hello={"memory": memory}).table.activity.cues() == (tile(1),)


def test_rules_for_the_youngest_are_recalled_on_the_menu_but_never_change_kit_play(page_for):
    hello = {"memory": {"format": 1, "options": {"small_cards": True}}}
    assert 3 in page_for(1, hello=hello).table.rules.deck
    page = page_for(hello=hello)
    page.choose("help", "guided")
    page.command("grown_ups")
    page.tap(tile(1))
    assert (3 in page.table.rules.deck, page.table.options.help) == (False, "guided")


def test_a_misspelt_option_in_a_link_is_pointed_out(page_for):
    page = page_for(hello={"link": "?token=abc&reset&game=3&hlep=guided"})
    assert "did you mean “help”" in page.problem
    page.command("dismiss")


def test_a_link_opens_a_game(page_for):
    page = page_for(hello={"link": "?token=x&game=8&position=B:1,2:0,0:1+2&questions=false"})
    assert (str(page.state), page.table.options.questions) == ("B:1,2:0,0:1+2", False)


def test_a_bad_link_is_explained_as_text_over_the_menu(page_for):
    page = page_for(hello={"link": "?game=<img>"})
    assert isinstance(page.table, Menu)
    assert "There is no game '<img>'" in page.problem
    page.command("dismiss")


def test_an_error_in_a_callback_is_logged_and_shown_and_play_goes_on(page_for, monkeypatch, caplog):
    page = page_for(4, position="B:3:0:")
    with monkeypatch.context() as patch, caplog.at_level(logging.ERROR, "kit"):
        patch.setattr(RaceTable, "draw", lambda self: 1 / 0)
        page.tap(PILE)
        page.click("draw")
    assert caplog.text.count("ZeroDivisionError") == 2
    assert "ZeroDivisionError" in page.problem
    assert "Traceback" in page.shown["problem"]["details"]
    page.command("dismiss")
    page.tap(PILE)
    assert page.state.faces
