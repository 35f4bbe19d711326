"""A game is accepted only if it can be finished from every position that it can reach."""

from collections import Counter, defaultdict
from random import Random

import pytest

from kit import rules
from kit.families import scene_of
from kit.inventing.invention import Invention, explained
from kit.rules.race.endings import turns_alone
from kit.rules.race.faults import Fault
from kit.rules.race.fields import NINE_GAMES
from kit.rules.race.game import RaceGame
from kit.rules.race.variants import drafted
from kit.scene.scene import TALL, WIDE
from kit.table.targets import NOTHING
from kit.words import LANGUAGES, use_language
from tests.inventing.games import EXTREMES, small_rules
from tests.sittings import right_taps, sit


def dead_ends(game):
    """The positions that can be reached, and from which no end can be."""
    start, before = game.start(), defaultdict(list)
    seen, waiting = {start}, [start]
    while waiting:
        state = waiting.pop()
        for action in game.actions(state) or [chance for chance, _ in game.chances(state)]:
            before[after := game.after(state, action)].append(state)
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    waiting = [state for state in seen if state.over]
    while waiting:
        if (state := waiting.pop()) in seen:
            seen.remove(state)
            waiting += before[state]
    return seen


@pytest.mark.slow
def test_no_accepted_game_has_a_dead_end():
    random, kinds = Random(1), Counter()
    for _ in range(110):
        invention = Invention(3, small_rules(random))
        kinds[invention.fault and invention.fault.kind] += 1
        if not invention.fault:
            assert not dead_ends(invention.game), invention.rules
    assert kinds[None] > 60 and {"stuck", "jam", "still"} <= set(kinds)


@pytest.mark.parametrize(
    ("number", "changes", "kind"),
    [
        (3, {"deck": [0, 0]}, "still"),
        (3, {"deck": [2], "length": 9}, "stuck"),
        (1, {"deck": [2, 3]}, "stuck"),
        (9, {"length": 4, "room": 1, "dice": [[1]]}, "jam"),
    ],
)
def test_a_game_with_a_dead_end_is_refused_and_explained(number, changes, kind):
    assert dead_ends(RaceGame(drafted(NINE_GAMES[number], changes), number))
    with pytest.raises(Fault) as refusal:
        rules.game(number, **changes)
    assert refusal.value.kind == kind
    sentences = set()
    for language in LANGUAGES:
        with use_language(language):
            sentences.add(explained(refusal.value))
    assert len(sentences) == len(LANGUAGES)


def test_only_twos_are_fine_on_an_even_track_or_with_no_exact_finish():
    assert not dead_ends(rules.game(3, deck=[2]))
    assert not dead_ends(rules.game(3, deck=[2], length=9, exact=False))


def test_a_crowded_loop_of_one_lap_cannot_jam():
    assert not dead_ends(rules.game(8, length=4, room=1, dice=[[1]]))


def test_a_game_that_would_outlast_any_child_is_refused():
    with pytest.raises(ValueError, match="hardly ever end"):
        rules.game(5, length=30, pits=[1], dice=[[1, "F"]])


@pytest.mark.parametrize(
    ("changes", "turns"),
    [
        ({"dice": [[1]]}, 10),
        ({"dice": [[0, 0, 1]]}, 30),
        # Three heads in a row take 14 tosses, on average.
        ({"track": "loop", "length": 3, "pits": [1], "dice": [[1, "F"]]}, 14),
    ],
)
def test_the_turns_that_one_car_needs(changes, turns):
    assert turns_alone(rules.game(3, **changes).rules) == pytest.approx(turns)


@pytest.mark.slow
@pytest.mark.parametrize("name", EXTREMES)
def test_an_extreme_game_is_played_to_its_end_against_the_computer(name):
    table = sit(EXTREMES[name], against="computer", level=2)
    for number, target in enumerate(right_taps(table)):
        if number % 25 == 0 and target != NOTHING:
            for size in (WIDE, TALL):
                assert target in scene_of(table, size).areas
    assert table.state.winner in ("blue", "red")
