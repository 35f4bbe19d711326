"""The adult's controls, what the device remembers, links and errors."""

import logging
from dataclasses import replace

import pytest

from kit import rules
from kit.board.board import Board
from kit.families import quiz_for
from kit.table.menu import Menu
from kit.table.race.table import RaceTable
from kit.table.targets import MENU, PILE, Target
from kit.words import say
from tests.sittings import tile


def test_the_adults_buttons_play_a_whole_turn(page_for):
    page = page_for(4, seed=1)
    page.wait(15)  # for the introduction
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


def undo_is_lit(page):
    return page.shown["buttons"][-1]["live"]


def test_undo_is_lit_only_when_it_can_do_something(page_for):
    page = page_for("tic-tac-toe", against="computer", level=1)
    page.command("again")  # so that the computer goes first
    page.wait(3)
    assert (page.shown["position"].count("Y"), undo_is_lit(page)) == (1, False)

    page = page_for(7, position="B:1,4:0,0:2")
    page.tap(Target("space", 4))  # which only chooses a car
    assert not undo_is_lit(page)
    page.tap(Target("space", 5))
    assert undo_is_lit(page)

    page = page_for(8, position="B:3,20:0,0:")
    page.tap(PILE)  # both dice, for a last car
    page.click("undo")
    assert not undo_is_lit(page)

    page = page_for(quiz := quiz_for(3, seed=1))
    while not (quiz.stars and quiz.activity.is_a_turn):
        page.tap(quiz.activity.right_tap())
    assert not undo_is_lit(page)


def panel_text(page):
    page.panel()
    return " ".join(block.get("text", "") for block in page.shown["panel"])


def test_a_changed_games_own_rules_are_read_out(page_for):
    usual, changed = (panel_text(page_for(rules.game(3, exact=exact))) for exact in (True, False))
    assert say("game.3.read").split("\n")[0] in usual and "with changed rules" not in usual
    assert "with changed rules" in changed
    assert say("workshop.rule.past") in changed
    assert not any(line in changed for line in say("game.3.read").split("\n"))
    assert say("workshop.rule.both") in panel_text(page_for(3, both_finish=True))


@pytest.mark.parametrize("game", [rules.game(4, length=2), rules.game("checkers", rows=1)])
def test_no_button_puts_the_unchanged_game_in_a_changed_games_place(page_for, game):
    page = page_for(game, hello={"still": True})
    while not page.state.over:
        assert MENU not in page.table.targets()
        page.tap(page.table.activity.right_tap())
    assert "button menu" not in page.stamps()
    page.command("menu", "quiz", "puzzles", "again")
    assert page.table.game.rules == replace(game.rules, **first_of(page))


def first_of(page):
    """The sides of a grid game take turns to start."""
    return {"first": "yellow"} if page.table.game_id == "checkers" else {}


def test_the_links_to_other_pages_carry_the_boards_language():
    links = {"workshop": "/workshop?token=a&language=fr"}
    board = Board(lambda message: None, options={"language": "es"}, links=links)
    board.receive({"type": "command", "name": "grown_ups"})
    assert board.shown()["panel"][0]["address"] == "/workshop?token=a&language=es"
