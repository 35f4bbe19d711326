"""What the notebooks' prose says of their positions and graphs is what the rules say."""

import ast
import re

import pytest

import kit
from kit import rules
from kit.course import notebooks

#: For each "Talk about it" position, every position that one action leads to.
TALK = {
    1: [{"R:8:5:"}, {"B:6:10:"}],
    2: [{"R:7:7:"}, {"B:6:5:"}],
    3: [{"R:7:2:"}, {"B:6:8:"}],
    4: [{"R:5:4:"}, {"B:6:6:"}],
    5: [{"R:p8:5:"}, {"B:11:10:"}],
    6: [{"R:2,6:0,5:"}, {"B:3,6:6,9:", "B:3,6:5,10:"}],
    7: [{"R:2,8:4,4:"}, {"R:5,5:1,4:", "R:3,7:1,4:"}],
    8: [
        {"B:6,7:1,3:1", "B:5,7:1,3:2", "B:4,9:1,3:1", "B:4,8:1,3:2"},
        {"B:3,9:5,5:3", "B:2,12:5,5:1", "B:2,10:5,5:3"},
    ],
    9: [
        {"B:15,18:7,25:1", "B:13,18:7,25:3", "B:12,21:7,25:1", "B:12,19:7,25:3"},
        {"R:22,30:29,38:1", "R:22,30:27,38:3", "R:22,30:26,39:3"},
    ],
    "checkers": [
        {"W:W30:B1,26"},
        {"W:W21,22:B5,K31", "W:W21,22:B5,K32", "W:W21,22:B9,27"},
    ],
}
#: A position, actions from it, and the "Look back" graph after them.
LOOK_BACK = {
    2: ("B:0:0:", "draw 3|move 3 from 0|draw 1|move 1 from 0|draw 0|pass", {"blue": 3, "red": 1}),
    3: ("B:9:2:", "draw 2|pass|draw 1|move 1 from 2|draw 0|pass", {"blue": 2, "red": 0}),
    4: (
        "B:0:0:",
        "draw 2|move 2 from 0|draw 2|move 2 from 0|draw 0|pass|draw 1|move 1 from 2|draw 0|pass",
        {"blue": 1, "red": 2},
    ),
    7: ("B:3,5:1,4:", "draw 2|move 2 from 3|draw 1|move 1 from 1", {"blue": 1, "red": 0}),
    "checkers": ("B:W15,23,30:B1,10", "10x19x26|30x23", {"red": 2, "yellow": 1}),
}


@pytest.fixture(scope="module")
def code():
    found = notebooks.sources()
    return lambda game: [text for kind, text in found[notebooks.file_name(game)] if kind == "code"]


def positions(cells):
    return re.findall(r'position="(.+?)"', "\n".join(cells))


def after(game, state):
    return [game.apply(state, action) for action in game.actions(state)]


@pytest.mark.parametrize("which", TALK)
def test_a_position_to_talk_about_ends_as_its_question_says(code, which):
    game = rules.game(which)
    found = [set(map(str, after(game, game.parse(text)))) for text in positions(code(which))]
    assert found == TALK[which]


def test_tic_tac_toes_positions_are_one_block_and_two_forks_on_the_left(code):
    game = rules.game("tic-tac-toe")
    block, fork = map(game.parse, positions(code("tic-tac-toe")))
    safe = [each for each in after(game, block) if not any(s.winner for s in after(game, each))]
    assert list(map(str, safe)) == ["R..YYR..R"]

    def wins_anyway(state):
        return all(any(s.winner for s in after(game, reply)) for reply in after(game, state))

    forks = filter(wins_anyway, after(game, fork))
    assert list(map(str, forks)) == ["RY.RR...Y", "RY..R.R.Y"]


@pytest.mark.parametrize("which", LOOK_BACK)
def test_a_look_back_counts_what_its_words_say(code, which):
    position, actions, counts = LOOK_BACK[which]
    (cell,) = (cell for cell in code(which) if "kit.replay(" in cell)
    board = kit.play(which, position=position)
    *definitions, last = map(ast.unparse, ast.parse(cell).body)
    exec("\n".join(definitions), names := {"kit": kit, "board": board})
    tally = eval(last, names).children[0]
    for action in actions.split("|"):
        board.apply(action)
    assert tally.counts == counts
