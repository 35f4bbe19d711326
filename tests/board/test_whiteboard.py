"""On a whiteboard, every game can be played from the strip along the bottom."""

import pytest

from kit.table.targets import NOTHING
from kit.table.whiteboard import key
from tests.sittings import STOPS


def press(page, name):
    x, y = page.presenter.scene.areas[key(name)].centre
    width, height = page.board._canvas_size
    assert y > 0.85 * height
    page.send("tap", at=[x / width, y / height], seconds=page.clock.time)
    page.wait(0.3)


def play_from_the_strip(page):
    table, buttons = page.table, page.presenter.whiteboard
    for _ in range(3000):
        if table.is_over:
            break
        wanted = table.activity.right_tap()
        keys = {
            target: name
            for name in ("main", "done", "back")
            if (target := buttons.keys(table).get(key(name)))
        }
        if wanted == NOTHING:
            page.wait(3)
        else:
            press(page, keys.get(wanted, "next"))
    assert table.is_over


@pytest.mark.parametrize("game", STOPS)
@pytest.mark.slow
def test_a_whole_game_is_played_from_the_bottom_strip(page_for, game):
    page = page_for(game, whiteboard=True, seed=1, rows=1, room=(1920, 1032), hello={"still": True})
    play_from_the_strip(page)


def test_the_strip_does_not_stop_at_the_right_number(page_for):
    page = page_for(4, whiteboard=True, position="B:2:0:2")
    for name in ("main", "main", "main", "done"):
        press(page, name)
    assert (str(page.state), page.table.activity.miss.slip) == ("B:2:0:2", "too_many")
