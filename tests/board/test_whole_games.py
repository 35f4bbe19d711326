"""Every game is played to its end by a page's messages, and each tap sends little."""

import json
from statistics import mean

import pytest

from kit.table.targets import AGAIN

ROOMS = (1366, 720), (1024, 720), (390, 796)
#: A picture is sent once, and after that a tap only says where it goes.
MEAN_BYTES = 4000
COMPUTER = {"against": "computer"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options", "ending"),
    [
        *((game, {}, "wins the trophy") for game in range(1, 10)),
        (4, COMPUTER | {"miscounts": True, "position": "B:5:6:"}, "Well played"),
        ("checkers", {"rows": 1}, "Well played"),
        ("checkers", COMPUTER | {"rows": 1, "level": 2}, "Well played"),
        ("tic-tac-toe", {}, "Well played"),
        ("tic-tac-toe", COMPUTER | {"level": 3}, "Well played"),
    ],
)
def test_a_game_is_played_to_its_end_and_begins_again(page_for, game, options, ending):
    page = page_for(game, room=ROOMS[game % 3 if game in range(10) else 2], seed=1, **options)
    page.drawn.clear()
    while not page.table.is_over:
        is_waiting = page.table.activity.needs_thought() or not page.presenter.is_childs_turn
        page.wait(1) if is_waiting else page.tap(page.table.activity.right_tap())
    page.wait(2)
    assert ending in page.shown["caption"]
    assert mean(len(json.dumps(each, separators=(",", ":"))) for each in page.drawn) <= MEAN_BYTES
    page.tap(AGAIN)
    assert ending not in page.shown["caption"]
