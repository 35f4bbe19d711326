"""Exact odds against answers that are known by hand, and simulation against the exact odds."""

import asyncio
from functools import cache
from math import sqrt

import pytest

from kit import rules
from kit.inventing.analysis import Analysis, Simulation
from kit.inventing.comparison import Comparison
from kit.inventing.game_file import example
from kit.inventing.invention import Invention
from kit.inventing.odds import exact_odds
from kit.players.thinking import result_of


@cache
def exact(game):
    return result_of(exact_odds(game))


def test_blue_wins_game_3_in_562_games_of_a_thousand():
    odds = exact(rules.game(3))
    assert round(odds.share("blue"), 3) == 0.562
    assert odds.total == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    ("changes", "blue", "turns"),
    [
        ({"deck": [1]}, 1, 19),
        # The start comes round again: 1/2 + 1/8 + 1/32 + ...
        ({"length": 2, "dice": [[0, 2]]}, 2 / 3, 2),
        # The same faces as cards: if Blue draws the 0, the 2 is left for Red.
        ({"length": 2, "deck": [0, 2]}, 1 / 2, 1.5),
    ],
)
def test_games_that_can_be_worked_by_hand(changes, blue, turns):
    odds = exact(rules.game(3, **changes))
    assert (odds.share("blue"), odds.mean_turns) == pytest.approx((blue, turns))


def test_the_number_line_agrees_with_a_recursion_that_knows_nothing_of_the_kit():
    @cache
    def mover_wins(mine, theirs):
        return sum(1 if mine + n >= 10 else 1 - mover_wins(theirs, mine + n) for n in (1, 2)) / 2

    assert exact(example("number-line").game).share("blue") == pytest.approx(mover_wins(0, 0))


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    [
        rules.game(3),
        rules.game(2, length=5, both_finish=True),
        rules.game(5, length=6, deck=[1, 1, 2, 3, "F"]),
        rules.game(7, length=4, deck=[0, 1, 2], room=1),
        rules.game(9, length=3, dice=[[1, 2], [0, 1, 3]]),
    ],
    ids=["game 3", "filling", "flat tires", "blocking", "two dice"],
)
def test_simulation_agrees_with_the_exact_odds(game):
    played, odds = result_of(Simulation(game, seed=1).run()), exact(game)
    assert played.total == 2000
    assert played.share("blue") == pytest.approx(odds.share("blue"), abs=3.5 * sqrt(0.25 / 2000))
    assert played.mean_turns == pytest.approx(odds.mean_turns, rel=0.04)


def test_a_large_game_has_no_exact_odds():
    assert exact(rules.game(9)) is None


def test_a_slow_game_is_played_fewer_times_and_its_luck_is_not_called_unfair(monkeypatch):
    monkeypatch.setattr("kit.inventing.analysis.MOST_TURNS_IN_ALL", 1500)
    analysis = Analysis(rules.game(9), seed=1)
    analysis.work_for(60)
    assert analysis.is_done and analysis.best.total < 50
    assert abs(analysis.best.share("blue") - 0.5) > 0.03
    assert analysis.fairness[0] == "fair"


def test_a_game_that_runs_on_is_given_up_with_no_winner(monkeypatch):
    monkeypatch.setattr("kit.inventing.analysis.GIVE_UP_AFTER", 18)
    assert result_of(Simulation(rules.game(3, deck=[1]), games=5).run()).wins == {None: 5}


def test_a_comparison_lets_other_tasks_run_and_goes_on_after_it_is_cancelled():
    comparison = Comparison(Invention.of(3).with_rule("deck", [1]))

    async def interrupted():
        task = asyncio.create_task(comparison.run(lambda: None))
        while not comparison.progress and not task.done():
            await asyncio.sleep(0)
        task.cancel()
        assert 0 < comparison.progress < 1
        await comparison.run(lambda: None)

    asyncio.run(interrupted())
    assert (comparison.progress, comparison.pace, comparison.new.fairness) == (
        1,
        "slower",
        ("always", "blue"),
    )
    assert comparison.old.fairness == ("leans", "blue")


def compared(old, new, exact=()):
    """Game 5 and a longer one, each given as {(winner, turns): games}."""
    comparison = Comparison(Invention.of(5).with_rule("length", 21))
    for side, games in ((comparison.old, old), (comparison.new, new)):
        for (winner, turns), count in games.items():
            side.simulation.outcomes.add(winner, turns, count)
        side.exact = side.simulation.outcomes if games in exact else None
    return comparison


def test_a_difference_that_may_be_luck_is_drawn_as_none():
    # 54% and 57% of 2,000 are two standard errors apart, and so are these 22.4 and 22.7 turns.
    both = compared({("blue", 27): 1080, ("red", 17): 920}, {("blue", 27): 1140, ("red", 17): 860})
    assert both.is_too_close
    assert both.blue_wins(both.old) == both.blue_wins(both.new)
    assert both.blue_wins(both.old) == pytest.approx((0.506, 0.603), abs=0.001)
    assert both.mean_turns(both.old) == both.mean_turns(both.new)


def test_a_real_difference_is_drawn_and_an_exact_figure_is_never_moved():
    old, far = {("blue", 9): 1080, ("red", 9): 920}, {("blue", 12): 1400, ("red", 12): 600}
    both = compared(old, far)
    assert both.blue_wins(both.old).high < 0.58 < 0.66 < both.blue_wins(both.new).low
    assert (both.mean_turns(both.old), both.mean_turns(both.new), both.pace) == (9, 12, "slower")
    both = compared(old, {("blue", 9): 1100, ("red", 9): 900}, exact=[old])
    assert both.is_too_close and both.blue_wins(both.old) == (0.54, 0.54)


def test_the_luck_of_a_few_long_games_is_not_called_slower():
    both = compared({("blue", 100): 50, ("red", 900): 50}, {("blue", 100): 44, ("red", 900): 56})
    assert both.pace == "same"


@pytest.mark.parametrize(
    ("blue", "is_exact", "verdict"),
    [
        (0, True, "always"),
        (0, False, "every_game"),
        (1, True, "nearly_always"),
        (600, True, "unfair"),
    ],
)
def test_only_a_sure_win_is_called_one(blue, is_exact, verdict):
    games = {("blue", 9): blue, ("red", 10): 2000 - blue}
    assert compared({}, games, [games] * is_exact).new.fairness == (verdict, "red")
