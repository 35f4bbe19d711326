"""Small seeded runs of benchmarks/readiness.py, whose figures are in docs/readiness.md."""

from itertools import islice
from random import Random

import pytest

from benchmarks.children import always, at_random, right
from benchmarks.courses import games_to_ready, learning, pair, placement
from benchmarks.readiness import by
from kit.progress import Practice, RoadOpens
from kit.progress.skills import GAMES, SLIPS

pytestmark = pytest.mark.slow
SHORT_GAMES = (1, 3, "tic-tac-toe")


def ready_after(games, growth, most, children):
    return [n for game in games for n in games_to_ready(game, growth, most, children, seed=1)]


@pytest.mark.parametrize("game", GAMES)
def test_the_road_opens_for_a_child_who_makes_no_slip_with_no_quiz(game):
    first = [days[0] for days in islice(pair(game, lambda _: right(1), Random(1)), 4)]
    opened = [step.game for day in first for step in day.steps if isinstance(step, RoadOpens)]
    assert opened == [game] and all(day.tasks <= 3 for day in first)


def test_a_child_who_taps_at_random_is_not_called_ready():
    assert by(6, ready_after(SHORT_GAMES, lambda _: at_random, 6, 2)) == 0


@pytest.mark.parametrize("game", [1, 2, 3, 4, "tic-tac-toe"])
def test_a_child_who_always_makes_one_slip_is_never_ready_and_practises_it(game):
    slip = SLIPS[game][-1]
    first = [days[0] for days in islice(pair(game, lambda _: always(slip), Random(1)), 6)]
    assert not first[-1].progress.has_passed(game)
    assert Practice(game, slip) in first[-1].steps


def test_a_child_who_is_nearly_always_right_is_ready_within_five_games():
    assert by(5, ready_after(SHORT_GAMES, lambda _: right(0.95), 5, 10)) >= 0.9


def test_a_child_who_is_right_seven_times_in_ten_is_seldom_called_ready():
    assert by(5, ready_after(SHORT_GAMES, lambda _: right(0.7), 5, 10)) < 0.08


def test_a_child_who_learns_is_ready_within_four_games_of_being_right_nine_times_in_ten():
    assert by(13, ready_after(SHORT_GAMES, learning, 13, 4)) >= 0.8


def test_a_drive_places_a_child_within_one_game():
    drives = [(n, *placement(n, age, Random(n))) for n in range(10) for age in (None, 7)]
    assert sum(abs(game - (n + 1)) <= 1 for n, game, _ in drives) >= 18
    assert max(tasks for *_, tasks in drives) <= 10
