from random import Random

import pytest

from kit import rules
from kit.families import strategy_of
from kit.players import decide
from kit.players.race import search as race
from kit.players.race.pace import Pace
from kit.players.thinking import result_of
from kit.rules.race.position import Car


def picks(game, state, level=3):
    return {str(decide(strategy_of(game), game, state, level, Random(seed))) for seed in range(20)}


@pytest.mark.parametrize(
    ("number", "position", "action"),
    [
        (6, "B:2,7:0,0:3", "move 3 from 7"),  # home, while the exact card is there
        (8, "B:19,20:0,0:", "choose die 2"),  # it has more 1s
        (8, "B:14,20:0,0:", "choose die 1"),  # it goes further
        (8, "B:5,7:3,6:2", "move 2 from 5"),  # a pair in front of the rival
    ],
)
def test_level_three_makes_the_plainly_better_choice(number, position, action):
    game = rules.game(number)
    assert picks(game, game.parse(position)) == {action}


def test_level_two_takes_care_only_when_a_car_can_come_home():
    game = rules.game(8)
    assert picks(game, game.parse("B:19,20:0,0:"), level=2) == {"choose die 1", "choose die 2"}
    # Bringing the first car home now would leave the second a long way with one die.
    assert picks(game, game.parse("B:2,19:0,0:1"), level=2) == {"move 1 from 2"}


def test_it_weighs_what_is_left_in_the_pile():
    game = rules.game(7, shared=False)
    state = game.parse("B:7,8:0,0:1")
    only_twos, only_threes = (0, 0, 4, 0, 0), (0, 0, 0, 4, 0)
    assert picks(game, state._replace(pile=only_twos)) == {"move 1 from 7"}
    assert picks(game, state._replace(pile=only_threes)) == {"move 1 from 8"}


def test_it_still_answers_when_the_budget_is_spent(monkeypatch):
    monkeypatch.setattr(race, "BUDGET", 2)
    game = rules.game(6)
    assert picks(game, game.parse("B:2,7:0,0:3")) == {"move 3 from 7"}


@pytest.mark.parametrize(
    ("number", "changes", "distances", "turns"),
    [
        (3, {"deck": (1,)}, (4,), 6),
        (3, {}, (9,), 20 / 6),
        (8, {}, (19, 20), 2),
        (8, {"dice": ((1,), (1,))}, (17, 17), 3),
        (6, {"deck": (1, 3), "exact": False}, (9, 9), 2),
    ],
)
def test_the_pace_agrees_with_arithmetic(number, changes, distances, turns):
    pace = Pace(rules.game(number, **changes).rules)
    result_of(pace.prepare())
    assert pace.turns(map(Car, distances)) == pytest.approx(turns)
