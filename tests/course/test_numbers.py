"""The plans' game lengths and odds are those of the rules."""

import pytest

from kit import rules
from kit.course.documents import numbers_for
from kit.course.lengths import INVENTED, TURNS, mean_turns
from kit.course.lessons import LESSONS

NUMBERS = {lesson.id: numbers_for(lesson) for lesson in LESSONS}


@pytest.mark.parametrize("name", [*range(1, 10), *INVENTED])
@pytest.mark.slow
def test_a_kept_length_is_what_the_simulation_gives(name):
    assert TURNS[name] == mean_turns(INVENTED.get(name) or rules.game(name))


def test_a_turn_is_counted_once_however_many_actions_it_takes():
    # A last car takes two actions a turn: choosing its die, and moving.
    game = rules.game(8, length=2, dice=((1,), (1,)), cars=1, room=None)
    assert mean_turns(game) == 3
    assert mean_turns(rules.game(3, deck=(1,))) == 2 * 10 - 1


def odds(number, position, wanted):
    game = rules.game(number)
    return sum(p for action, p in game.chances(game.parse(position)) if wanted(action))


@pytest.mark.parametrize(
    ("number", "blank", "face"), [(1, "zeros", 0), (5, "doubles", 6), (5, "flats", "F")]
)
def test_the_counts_of_cards_are_the_odds_of_a_draw(number, blank, face):
    chance = odds(number, "B:0:0:", lambda draw: draw.face == face)
    assert NUMBERS[number][blank] == chance * NUMBERS[number]["cards"]


def test_the_counts_of_throws_are_the_odds_of_the_dice():
    numbers = NUMBERS[8]
    for blank, totals in (("threes_and_fours", (3, 4)), ("sixes", (6,))):
        chance = odds(8, "B:0,0:0,0:", lambda throw, totals=totals: sum(throw.faces) in totals)
        assert numbers[blank] == chance * numbers["throws"]
    for blank, die in (("ones_plain", 1), ("ones_blank", 2)):
        assert numbers[blank] == 6 * odds(8, f"B:19,20:0,0:?{die}", lambda one: one.faces == (1,))
    assert numbers["ones_blank"] > numbers["ones_plain"]
    assert odds(8, "B:19,20:0,0:?2", lambda one: one.faces == (0,))


def test_the_numbers_of_checkers_and_tic_tac_toe_are_the_well_known_ones():
    assert NUMBERS["checkers"] == {"openings": 7}
    assert NUMBERS["tic-tac-toe"] == {"lines": 8, "centre": 4, "corner": 3, "side": 2}
