"""Whole games in Firefox, and in WebKit, which is the engine of an iPad's Safari.

scripts/check_installed.py runs the first again on a site of its own, which KIT123_LINK names.
"""

import os

import pytest

from tests.browser import drivers
from tests.browser.driven import CANVAS, NOTE_ERRORS, DrivenVisitor
from tests.browser.harness import lab_with, serving
from tests.programs import wait_until

in_each_browser = pytest.mark.parametrize(
    "start", [drivers.firefox, drivers.webkit], ids=["firefox", "webkit"]
)
LAB_IS_READY = """document.body.innerText.includes("| Idle")
    && !document.getElementById("jupyterlab-splash")"""
RUN_BUTTON = """document.querySelector('[data-command="notebook:run-cell-and-select-next"]')"""


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    if given := os.environ.get("KIT123_LINK"):
        yield given
        return
    with serving(tmp_path_factory.mktemp("play"), "play") as printed:
        yield printed


@in_each_browser
def test_a_race_is_played_to_a_win_across_a_reload(start, link, tmp_path):
    with start(tmp_path) as browser:
        visitor = DrivenVisitor(browser)
        address = f"{link}{'&' if '?' in link else '?'}game=3&seed=1"
        visitor.arrive(address)
        visitor.follow(3, seed=1)
        assert visitor.fits_the_window()
        at_the_start = visitor.pixels()
        while visitor.table.sitting.moves < 2:
            visitor.tap(visitor.table.activity.right_tap())
        assert visitor.pixels() != at_the_start
        assert visitor.problems() == []

        visitor.wait_until_kept()
        visitor.arrive(address)
        visitor.agree()
        visitor.play_to_the_end()
        assert visitor.table.state.winner
        assert visitor.problems() == []
        (tmp_path / "won.png").write_bytes(browser.screenshot())


@pytest.mark.skipif("KIT123_LINK" in os.environ, reason="The link is not JupyterLab's.")
@in_each_browser
def test_a_game_is_played_to_its_end_in_a_notebook(start, tmp_path):
    with (
        lab_with(tmp_path, 'kit.play("tic-tac-toe", seed=1)') as link,
        start(tmp_path / "browser") as browser,
    ):
        visitor = DrivenVisitor(browser)
        browser.goto(link)
        wait_until(lambda: browser.evaluate(LAB_IS_READY))
        browser.evaluate(NOTE_ERRORS)
        box = browser.evaluate(f"{RUN_BUTTON}.getBoundingClientRect().toJSON()")
        browser.press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        visitor.wait_for_paint()
        browser.evaluate(f"{CANVAS}.scrollIntoView({{block: 'end'}})")
        visitor.follow("tic-tac-toe", seed=1)
        at_the_start = visitor.pixels()
        visitor.play_to_the_end()
        assert visitor.pixels() != at_the_start
        assert visitor.problems() == []
