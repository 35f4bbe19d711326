"""`kit.play` in Jupyter: its arguments, its picture, and closing it."""

from xml.etree import ElementTree

import ipywidgets
import pytest

import kit
from kit import rules


@pytest.mark.parametrize("game", [3, "3", "Game 3", rules.game(3)])
def test_play_takes_any_obvious_name_for_a_game(game):
    board = kit.play(game, position="B:3:5:2", help="Guided")
    assert isinstance(board, ipywidgets.Widget)
    assert board.state == rules.game(3).parse("B:3:5:2")
    with pytest.raises(AttributeError):
        board.state = None


@pytest.mark.parametrize(
    ("game", "options", "complaint"),
    [
        (12, {}, "no game 12; choose .*1 to 9"),
        (3, {"helps": "count"}, "no option 'helps'; the options are .*help"),
        (3, {"help": "lots"}, "'guided' or 'count' or 'alone', not 'lots'"),
        (3, {"questions": "no"}, "False or True"),
        (3, {"seed": "seven"}, "whole number"),
        (3, {"position": "B:11:0:"}, "0 to 10"),
        (3, {"position": "B:1:0:3", "small_cards": True}, "no face '3'"),
        (3, {"against": "mum"}, "'friend' or 'computer'"),
        ("checkers", {"level": 4}, "1 or 2 or 3"),
        ("checkers", {"position": "B:W40:B1"}, "32"),
        (3, {"language": "tlh"}, "'en'"),
    ],
)
def test_bad_input_gets_one_sentence(game, options, complaint):
    with pytest.raises(ValueError, match=complaint) as caught:
        kit.play(game, **options)
    assert ". " not in str(caught.value)
    assert (
        len(caught.traceback) == 2
    )  # the caller's line and the kit's, with nothing to wade through


def test_a_closed_board_leaves_no_widget_behind():
    alive = ipywidgets.widgets.widget._instances
    before = set(alive)
    kit.play(3).close()
    assert {type(alive[key]).__name__ for key in set(alive) - before} == set()


@pytest.mark.parametrize("number", range(1, 10))
def test_a_board_carries_a_picture_and_a_text_that_do_not_depend_on_the_seed(number):
    first, second = (kit.play(number)._repr_mimebundle_() for _ in range(2))
    assert "application/vnd.jupyter.widget-view+json" in first
    assert ElementTree.fromstring(first["image/svg+xml"]).tag.endswith("svg")
    assert [first[k] == second[k] for k in ("text/plain", "image/svg+xml")] == [True, True]


def test_a_picture_says_where_the_turn_can_end():
    assert str(kit.picture(6, "B:2,5:0,0:2")).endswith("R:2,7:0,0: | R:4,5:0,0:")


def test_a_game_may_be_named_and_a_position_may_be_a_state():
    board = kit.play(game=3, position="B:3:5:2")
    assert str(kit.picture(game=3, position=board.state)).endswith("R:5:5:")
    assert kit.play(3, position=board.state).state == board.state
    assert kit.check(game=3).state and kit.puzzle(game="checkers", number=2).state
    yellow_first = rules.game("tic-tac-toe", first="yellow")
    for text, turn in (("Y........", "red"), ("YR.......", "yellow")):
        assert kit.play("tic-tac-toe", position=yellow_first.parse(text)).state.turn == turn


@pytest.mark.parametrize(
    ("call", "listed"),
    [
        (lambda: kit.menu(seed=1), "help"),
        (lambda: kit.picture(3, seed=1), "position, help"),
        (lambda: kit.play(3, sed=1), "seed, position, name, help"),
    ],
)
def test_a_refusal_lists_only_what_that_call_takes(call, listed):
    with pytest.raises(ValueError, match=f"the options are {listed},"):
        call()


def test_the_quiz_of_a_changed_game_says_that_it_is_the_unchanged_ones(recwarn):
    kit.check(rules.game(3))
    assert not [each for each in recwarn if each.category is UserWarning]
    with pytest.warns(UserWarning, match="unchanged Game 3") as caught:
        kit.check(rules.game(3, length=20))
    assert [each.filename for each in caught if each.category is UserWarning] == [__file__]
