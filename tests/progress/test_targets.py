"""Small seeded runs of benchmarks/readiness.py, whose figures are in docs/measurements.md."""

from itertools import islice
from random import Random
from statistics import mean

import pytest

from benchmarks import readiness
from benchmarks.children import always, right
from benchmarks.courses import ever_credited, learning, outcomes, pair, placement
from benchmarks.knowers import knower
from kit.progress import Practice, RoadOpens
from kit.progress.skills import GAMES, SLIPS

pytestmark = pytest.mark.slow


def share_ready(growth, games, children):
    found = (outcomes(game, growth, games, children, seed=1) for game in (1, 3, "tic-tac-toe"))
    return mean(child.ready_after <= games for each in found for child in each)


@pytest.mark.parametrize("game", GAMES[1:])
def test_the_road_opens_for_a_child_who_makes_no_slip_with_no_quiz(game):
    first = [days[0] for days in islice(pair(game, lambda _: right(1), Random(1)), 5)]
    opened = [step.game for day in first for step in day.steps if isinstance(step, RoadOpens)]
    assert opened == [game] and first[0].tasks <= (6 if game == "tic-tac-toe" else 3)


@pytest.mark.parametrize("name", readiness.LACKING)
def test_a_child_is_neither_moved_on_nor_credited_with_what_they_lack(name):
    child, lacks, games, start = readiness.LACKING[name]
    for game in games[:2]:
        for ready_after, record in outcomes(game, lambda _: child, 8, 2, seed=1):
            assert ready_after > 8 and not ever_credited(record) & lacks
    assert placement(child, 9, None, Random(1))[0] <= start + 1


@pytest.mark.parametrize("level", [1, 2])
def test_a_child_is_credited_with_the_numbers_that_they_have(level):
    found = outcomes(1, lambda _: knower(level), 12, 8, seed=1)
    assert sum(child.record.knowledge.numbers("take").has == level for child in found) >= 6


@pytest.mark.parametrize("game", [1, 2, 3, 4, "tic-tac-toe"])
def test_a_child_who_always_makes_one_slip_is_never_ready_and_practises_it(game):
    slip = SLIPS[game][-1]
    first = [days[0] for days in islice(pair(game, lambda _: always(slip), Random(1)), 6)]
    assert not first[-1].progress.has_passed(game)
    assert Practice(game, slip) in first[-1].steps


@pytest.mark.parametrize("child", [right(0.95), knower("CP")])
def test_a_child_who_is_nearly_always_right_is_ready_within_six_games(child):
    assert share_ready(lambda _: child, 6, 10) >= 0.9


def test_a_child_who_is_right_seven_times_in_ten_is_seldom_called_ready():
    assert share_ready(lambda _: right(0.7), 10, 10) < 0.08


def test_a_child_who_learns_is_ready_within_four_games_of_being_right_nine_times_in_ten():
    assert share_ready(learning, 13, 6) >= 0.8


def test_a_drive_places_a_secure_child_within_one_game():
    drives = [(n, placement(right(0.95), n, None, Random(n))[0]) for n in range(10)]
    assert sum(abs(game - min(9, n + 1)) <= 1 for n, game in drives) >= 9
