from random import Random

import pytest

from kit import rules
from kit.families import strategy_of
from kit.players import decide
from kit.players.checkers import search as checkers
from kit.players.checkers.search import score

GAME = rules.game("checkers")


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(checkers, "BUDGET", 2000)


def picks(position, level):
    return {
        str(decide(strategy_of(GAME), GAME, GAME.parse(position), level, Random(seed)))
        for seed in range(10)
    }


def winner(state, levels, seed):
    generator = Random(seed)
    while not state.over:
        state = GAME.apply(
            state, decide(strategy_of(GAME), GAME, state, levels[state.turn], generator)
        )
    return state.winner


def test_random_play_often_beats_level_one():
    wins = 0
    for seed in range(200):
        generator, state, child = Random(seed), GAME.start(), ("red", "yellow")[seed % 2]
        while not state.over:
            if state.turn == child:
                state = GAME.apply(state, generator.choice(GAME.actions(state)))
            else:
                state = GAME.apply(state, decide(strategy_of(GAME), GAME, state, 1, generator))
        wins += state.winner == child
    assert wins >= 60


@pytest.mark.slow
@pytest.mark.parametrize("level", [2, 3])
def test_each_level_beats_the_one_below(level):
    assert winner(GAME.start(), {"red": level, "yellow": level - 1}, seed=1) == "red"
    assert winner(GAME.start(), {"red": level - 1, "yellow": level}, seed=2) == "yellow"


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize(
    ("position", "move"),
    [("B:W15,16,22:B11", "11x18x25"), ("B:W29:B21,22", "21-25"), ("W:W23:B14,9", "23-19")],
)
def test_it_takes_most_traps_and_keeps_out_of_harm(level, position, move):
    assert picks(position, level) == {move}


def test_level_three_finishes_a_won_ending():
    state = GAME.parse("B:WK32:BK1,K2,K3")
    assert winner(state, {"red": 3, "yellow": 3}, seed=1) == "red"


def test_its_openings_vary():
    assert len(picks(str(GAME.start()), 2)) > 1


def test_the_score_treats_the_colours_alike():
    generator, state = Random(1), GAME.start()
    while not state.over:
        turned = {"red": [], "yellow": []}
        for square, piece in state.pieces().items():
            turned[piece.colour].append("K" * piece.king + str(33 - square))
        turn = "W" if state.turn == "red" else "B"
        mirror = GAME.parse(f"{turn}:W{','.join(turned['red'])}:B{','.join(turned['yellow'])}")
        assert score(mirror) == score(state)
        state = GAME.apply(state, generator.choice(GAME.actions(state)))
