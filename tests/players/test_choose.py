"""What holds for the computer in every game."""

import asyncio
from itertools import count
from math import inf
from random import Random

import pytest

from kit import players, rules
from kit.families import strategy_of
from kit.players import LEVELS, choose, decide
from kit.players.checkers import search as checkers

CHECKERS = rules.game("checkers")
TIC_TAC_TOE = rules.game("tic-tac-toe")
GAMES = {str(name): rules.game(name) for name in (*range(1, 10), "checkers", "tic-tac-toe")} | {
    "both finish": rules.game(8, length=8, both_finish=True),
    "flat tires": rules.game(8, length=10, dice=((1, 2, 3, "F"), (0, 1, 2, "F"))),
    "one car, two dice": rules.game(4, dice=((1, 2), (0, 3))),
    "a die that never moves": rules.game(7, dice=((0,), (1, 2))),
    "even steps": rules.game(7, deck=(2, 4)),
    "overshooting": rules.game(6, exact=False, cars=3),
    "a crowd": rules.game(8, length=6, cars=4, dice=(range(1, 7), range(7))),
}


@pytest.fixture(autouse=True)
def small_and_untimed(monkeypatch):
    monkeypatch.setattr(checkers, "BUDGET", 300)
    monkeypatch.setattr(players, "CUT_OFF_SECONDS", inf)


def clock_that_gains(monkeypatch, seconds):
    monkeypatch.setattr(players, "monotonic", count(0, seconds).__next__)


@pytest.mark.parametrize("level", [*LEVELS[:-1], pytest.param(LEVELS[-1], marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", GAMES)
def test_it_plays_to_the_end_and_choose_agrees_with_decide(name, level):
    async def play(game):
        dealer, one, twin = Random(1), Random(2), Random(2)
        state = game.start()
        while not state.over:
            if chances := game.chances(state):
                action = dealer.choices(*zip(*chances, strict=True))[0]
            else:
                action = await choose(strategy_of(game), game, state, level, one)
                assert action == decide(strategy_of(game), game, state, level, twin)
                assert action in game.actions(state)
            state = game.apply(state, action)

    asyncio.run(play(GAMES[name]))


@pytest.mark.parametrize(
    ("game", "position"),
    [(CHECKERS, "B:W21-32:B1-12"), (TIC_TAC_TOE, "........."), (rules.game(7), "B:1,3:2,5:2")],
)
def test_other_tasks_run_while_it_thinks_and_can_cancel_it(monkeypatch, game, position):
    clock_that_gains(monkeypatch, players.SLICE_SECONDS)

    async def interrupt():
        task = asyncio.create_task(
            choose(strategy_of(game), game, game.parse(position), 3, Random(1))
        )
        for _ in range(3):
            await asyncio.sleep(0)
        assert task.cancel()
        await task

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(interrupt())


def test_a_slow_device_is_cut_off_with_a_legal_move(monkeypatch):
    monkeypatch.setattr(checkers, "BUDGET", 20_000)
    monkeypatch.setattr(players, "CUT_OFF_SECONDS", 0.8)
    clock_that_gains(monkeypatch, 0.01)
    move = asyncio.run(choose(strategy_of(CHECKERS), CHECKERS, CHECKERS.start(), 3, Random(1)))
    assert move in CHECKERS.actions(CHECKERS.start())
    assert players.monotonic() < 1


def test_the_cut_off_never_spoils_tic_tac_toe(monkeypatch):
    monkeypatch.setattr(players, "CUT_OFF_SECONDS", 0)
    state = TIC_TAC_TOE.parse("R........")
    for seed in range(3):
        assert (
            asyncio.run(choose(strategy_of(TIC_TAC_TOE), TIC_TAC_TOE, state, 3, Random(seed))).cell
            == 4
        )


@pytest.mark.parametrize("level", [0, 4, "2", True, 2.0, None])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="1, 2 or 3"):
        decide(strategy_of(CHECKERS), CHECKERS, CHECKERS.start(), level, Random(1))


@pytest.mark.parametrize(
    ("game", "position", "complaint"),
    [(CHECKERS, "W:W:B18", "game is over"), (rules.game(7), "B:0,0:0,0:", "draw or a throw")],
)
def test_it_says_when_there_is_nothing_to_choose(game, position, complaint):
    with pytest.raises(ValueError, match=complaint):
        decide(strategy_of(game), game, game.parse(position), 3, Random(1))
