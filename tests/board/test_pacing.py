"""The computer on a board: its pace, and what a child's taps do meanwhile."""

import asyncio
from contextlib import nullcontext
from itertools import islice, pairwise

import pytest

from kit import players
from kit.board.clock import Clock
from kit.flow import events
from kit.table.targets import DONE, NOTHING, PILE, WITH_COMPUTER, Target, cell
from tests.sittings import EVERY_GAME, sit, tap, tile


def computers_turns(page):
    """Play a whole game, and yield the seconds and the words of each of the computer's turns."""
    table = page.table
    while not table.is_over:
        while not (table.computer.has_the_turn or table.is_over):
            page.flow.handle(events.Tap(table.activity.right_tap()))
        page.presenter.refresh()
        began, heard = page.clock.time, len(page.said)
        while table.computer.has_the_turn:
            page.wait(page.clock.due["next"][0] - page.clock.time + 1e-9)
        if page.clock.time > began:
            yield page.clock.time - began, page.said[heard:]


@pytest.mark.parametrize("name", EVERY_GAME | {"tic-tac-toe": None})
@pytest.mark.slow
def test_each_of_its_turns_takes_under_three_seconds_and_can_be_seen(page_for, name):
    page = page_for(EVERY_GAME.get(name, name), against="computer", level=1, seed=3, still=True)
    seconds = [seconds for seconds, _ in islice(computers_turns(page), 12)]
    assert len(seconds) >= 2 and max(seconds) < 3 and max(seconds) > 0.5


@pytest.mark.parametrize(
    ("game", "position", "numbers"),
    [(4, "B:0:0:1", "123"), (1, "B:0:0:1", "123"), (5, "B:0:0:1", "123456")],
)
def test_it_says_each_step_of_a_short_count_and_ends_a_long_one_on_the_total(
    page_for, game, position, numbers
):
    page = page_for(game, position=position, against="computer", still=True)
    while page.state.turn == "blue":
        page.flow.handle(events.Tap(page.table.activity.right_tap()))
    page.table.apply(
        next(a for a, _ in page.table.game.chances(page.state) if numbers[-1] in str(a))
    )
    seconds, said = next(computers_turns(page))
    counted = "".join(words[0] for words in said if words[0].isdigit())
    assert seconds < 3 and counted.endswith(numbers[-1] if len(numbers) > 3 else numbers)


def test_a_count_to_be_checked_comes_slowly_however_fast_the_child_taps(page_for):
    page = page_for(4, position="B:2:4:1", against="computer", seed=2, miscounts=True)
    page.tap(Target("space", 3), DONE, then=0)
    times = {}
    while page.table.computer.has_the_turn:
        times.setdefault(page.table.computer.touched, page.clock.time)
        page.tap(PILE, NOTHING, then=0.05)
        assert page.clock.time < 20
    moments = list(times.values())
    assert len(moments) >= 3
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
