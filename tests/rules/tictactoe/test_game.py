from collections import Counter
from functools import cache

import pytest

from kit import rules
from kit.rules.base import Reason
from kit.rules.tictactoe.game import Place

GAME = rules.game("tic-tac-toe")
YELLOW_FIRST = rules.game("tic-tac-toe", first="yellow")


@pytest.mark.parametrize(("first", "second"), [("red", "yellow"), ("yellow", "red")])
def test_the_winners_of_every_possible_game(first, second):
    game = rules.game("tic-tac-toe", first=first)

    @cache
    def winners(state):
        assert game.parse(game.notation(state)) == state
        if state.over:
            return Counter([state.winner])
        return sum((winners(game.apply(state, move)) for move in game.actions(state)), Counter())

    assert winners(game.start()) == {first: 131_184, second: 77_904, None: 46_080}


@pytest.mark.parametrize(
    ("text", "over", "winner", "line"),
    [
        ("R...Y....", False, None, ()),
        ("RRYRY.Y..", True, "yellow", (2, 4, 6)),
        ("YYRRYRYRR", True, "red", (2, 5, 8)),
        ("RYRRYYYRR", True, None, ()),
    ],
)
def test_endings(text, over, winner, line):
    state = GAME.parse(text)
    assert (state.over, state.winner, state.line) == (over, winner, line)


def test_cells_are_numbered_row_by_row():
    state = YELLOW_FIRST.apply(YELLOW_FIRST.start(), Place(5))
    assert state.cells == (None,) * 5 + ("yellow",) + (None,) * 3
    assert [move.cell for move in YELLOW_FIRST.actions(state)] == [0, 1, 2, 3, 4, 6, 7, 8]


def test_the_turn_follows_from_who_began():
    assert GAME.parse("ry.......").turn == "red"
    assert YELLOW_FIRST.parse("RY.......").turn == "yellow"
    with pytest.raises(ValueError, match="Yellow moves first"):
        YELLOW_FIRST.parse("R........")


@pytest.mark.parametrize(
    ("text", "move", "reason"),
    [
        ("....R....", Place(4), Reason("occupied", 4)),
        ("....R....", Place(-1), Reason("not_offered")),
        ("....R....", "place 9", Reason("not_offered")),
        ("RRRYY....", "place 5", Reason("game_over")),
    ],
)
def test_a_refusal_says_why(text, move, reason):
    with pytest.raises(rules.IllegalAction) as caught:
        GAME.apply(GAME.parse(text), move)
    assert caught.value.reason == reason


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (None, "nine of"),
        ("RY", "nine of"),
        ("XO.......", "nine of"),
        ("RR.......", "Red moves first"),
        ("Y........", "Red moves first"),
        ("RRRYYY...", "cannot have moved since"),
        ("YYYRR.RR.", "cannot have moved since"),
    ],
)
def test_a_bad_position_is_refused(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        GAME.parse(text)
