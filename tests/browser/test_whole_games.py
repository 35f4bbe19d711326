"""Every game, from the menu to the trophy, by real pointer events on the light page."""

from statistics import mean

import pytest
from playwright.sync_api import expect

from kit.board.input.focus import Focus
from kit.families import scene_of
from kit.scene.scene import WIDE
from kit.table.leaving import LEAVE
from kit.table.targets import AGAIN, MENU
from tests.browser.harness import LAPTOP, MOVING, PHONE, TABLET

#: A picture is sent once, and after that a tap only says where it goes.
MEAN_BYTES = 2000


def watch_frames(page):
    """The size of every message that the board sends the page."""
    sizes = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda data: sizes.append(len(data))))
    return sizes


@pytest.mark.parametrize("game", range(1, 10))
def test_a_game_is_played_to_a_win(visit, link, game):
    device = [LAPTOP, TABLET, PHONE][game % 3]
    # A sharp screen and motion are slow to draw, so only some games get each.
    sharpness = {} if game < 3 else {"device_scale_factor": 1}
    visitor = visit(device | sharpness | (MOVING if game in (3, 5) else {}))
    sizes = watch_frames(visitor.page)
    visitor.open(link, game, seed=game)
    start = visitor.settled_pixels()
    sizes.clear()
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("wins the trophy")
    assert visitor.pixels() != start
    assert mean(sizes) <= MEAN_BYTES
    visitor.tap(AGAIN)
    expect(visitor.caption).to_contain_text("Who starts?")


@pytest.mark.parametrize("game", [2, "tic-tac-toe"])
def test_the_keyboard_alone_plays_a_whole_game(visit, link, game):
    visitor = visit().open(link, game, questions=False)
    table, focus = visitor.table, Focus(by_arrows=True)
    visitor.page.keyboard.press("ArrowRight")  # the first press only shows the ring
    while not table.state.over:
        wanted = table.activity.right_tap()
        focus.settle(table, () if MENU in table.targets() else (LEAVE,))
        while focus.target not in (wanted, None):
            key = "ArrowRight" if focus.target.kind == wanted.kind else "ArrowDown"
            focus.move(key, table, scene_of(table, WIDE).areas)
            visitor.page.keyboard.press(key)
        if table.activity.pause is None:
            visitor.page.keyboard.press("Enter")
        if wanted.kind == "done":
            focus.target = None
        table.tap(wanted)
        visitor.agree()
    expect(visitor.caption).to_contain_text("wins the trophy")


@pytest.mark.parametrize(
    ("game", "device", "options"),
    [
        ("checkers", PHONE, {"rows": 1}),
        ("checkers", TABLET, {"rows": 1, "against": "computer", "level": 2}),
        ("tic-tac-toe", TABLET, {}),
        ("tic-tac-toe", LAPTOP, {"against": "computer", "level": 3}),
        (4, LAPTOP, {"against": "computer", "miscounts": True, "position": "B:5:6:"}),
    ],
    ids=[
        "checkers",
        "checkers v computer",
        "tic-tac-toe",
        "tic-tac-toe v computer",
        "race v computer",
    ],
)
def test_two_player_games_and_the_computer_play_to_the_end(visit, link, game, device, options):
    visitor = visit(device)
    sizes = watch_frames(visitor.page)
    visitor.open(link, game, **options).settled_pixels()
    sizes.clear()
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("Well played")
    assert mean(sizes) <= MEAN_BYTES
