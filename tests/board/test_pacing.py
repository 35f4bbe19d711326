"""The computer on a board: its pace, and what a child's taps do meanwhile."""

import asyncio
from contextlib import nullcontext
from itertools import pairwise

from kit import players
from kit.board.clock import Clock
from kit.table.targets import DONE, NOTHING, PILE, WITH_COMPUTER, Target, cell
from tests.sittings import sit, tap, tile


def test_its_steps_come_slowly_however_fast_the_child_taps(page_for):
    page = page_for(4, position="B:2:4:1", against="computer", seed=2)
    page.tap(Target("space", 3), DONE, then=0)
    times = {}
    while page.state.turn == "red":
        times.setdefault(page.table.computer.touched, page.clock.time)
        page.tap(PILE, NOTHING, then=0.05)
        assert page.clock.time < 20
    moments = list(times.values())
    assert len(moments) >= 4
    assert min(b - a for a, b in pairwise(moments)) > 0.7


def test_a_tap_during_its_turn_lights_the_robot(page_for):
    page = page_for("checkers", against="computer", level=1)
    page.tap(NOTHING, cell(11), cell(15), cell(22), then=0.01)
    assert any("robot" in key and "glow" in key for key in page.stamps())


def test_undo_while_it_thinks_stops_the_thinking(page_for):
    page = page_for("checkers", against="computer", level=3)
    page.tap(NOTHING, cell(11), cell(15), then=0)
    assert page.table.activity.needs_thought()
    page.command("undo")
    page.wait(5)
    assert page.state == page.table.game.start()


def test_the_menu_can_choose_the_computer(page_for):
    page = page_for()
    page.tap(WITH_COMPUTER, tile("tic-tac-toe"), NOTHING)
    assert page.table.prompt().key == "computer.level"


def test_the_event_loop_runs_while_it_thinks(monkeypatch):
    monkeypatch.setattr(players, "SLICE_SECONDS", 0)
    table = sit("checkers", against="computer", level=3)
    tap(table, 11, 15)

    async def count_turns_of_the_loop():
        finished, turns = asyncio.Event(), 0
        Clock(nullcontext).run("next", table.activity.think, finished.set)
        while not finished.is_set():
            turns += 1
            await asyncio.sleep(0)
        return turns

    assert asyncio.run(count_turns_of_the_loop()) > 10
    assert table.activity.advised in table.game.actions(table.state)
