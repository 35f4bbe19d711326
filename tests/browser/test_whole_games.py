"""A few whole games by real pointer events and keys. The rest are played by messages."""

from playwright.sync_api import expect

from kit.board.input.focus import Focus
from kit.families import scene_of
from kit.scene.scene import WIDE
from kit.table.leaving import LEAVE
from kit.table.targets import AGAIN, MENU
from tests.browser.harness import LAPTOP, MOVING, PHONE


def test_a_race_is_played_to_a_win_by_touch_with_motion(visit, link):
    visitor = visit(PHONE | MOVING | {"device_scale_factor": 1}).open(link, 3, seed=3)
    start = visitor.settled_pixels()
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("wins the trophy")
    assert visitor.pixels() != start
    visitor.tap(AGAIN)
    expect(visitor.caption).to_contain_text("Who starts?")


def test_the_keyboard_alone_plays_a_whole_game(visit, link):
    visitor = visit().open(link, "tic-tac-toe", questions=False)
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


def test_the_computer_plays_to_the_end_against_a_mouse(visit, link):
    visitor = visit(LAPTOP).open(link, "tic-tac-toe", against="computer", level=3)
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("Well played")
