"""Trying a rule loses no other, and one press mends any game that is refused."""

from dataclasses import replace
from random import Random

import pytest

from kit import rules
from kit.inventing import game_file
from kit.inventing.invention import FACES, Invention
from kit.inventing.mends import mends
from kit.pages.workshop.choices import CHOICES
from kit.pages.workshop.drafts import Drafts

STRAIGHT, LOOP = ("set", "track", "straight"), ("set", "track", "loop")


def after(game, *presses):
    drafts = Drafts()
    drafts.put(game)
    for press in presses:
        drafts.edit(*press)
    return drafts.current


def wander(seed, steps):
    """Each game on a walk of random presses, some of them held down."""
    random = Random(seed)
    game = Invention.of(seed % 9 + 1)
    if seed % 3 == 2:  # which is on the edge of never ending
        game = Invention(8, rules.game(8, length=30, pits=[1, 9, 17, 25], dice=[[1, 1, "F"]]).rules)
    for _ in range(steps):
        field = random.choice(list(CHOICES))
        count = ("count", random.randrange(2), random.choice((*FACES, "F", 0)))
        presses = random.choice(
            [
                [("set", field, random.choice(CHOICES[field].values))],
                [("length", random.choice((2, 3, 5, 20, 30)))],
                [("pit", random.choice((1, 1, 2, 8, 15)))],
                [("dice", random.randrange(3))],
                [(*count, 1)] * random.choice((1, 3, 30)),
                [(*count, -1)] * 30,
                [("count", random.randrange(2), n, -1) for n in (1, 2, 3) * 6],
            ]
        )
        yield (game := after(game, *presses))


@pytest.mark.parametrize(
    ("number", "presses", "changes"),
    [
        (5, [STRAIGHT, LOOP], {}),
        (5, [("length", 5), ("length", 20)], {}),
        (5, [("length", 5), ("pit", 3), ("length", 10)], {"length": 10, "pits": [1, 3, 8]}),
        (5, [("pit", 8), STRAIGHT, ("length", 5), LOOP, ("length", 20)], {"pits": [1, 15]}),
        (9, [STRAIGHT, LOOP], {}),
        (1, [LOOP, STRAIGHT], {}),
        (7, [("set", "fill", True), ("length", 5), ("set", "fill", False)], {"length": 5}),
        (
            8,
            [("count", 1, "F", 1), STRAIGHT, ("count", 1, 0, -1), ("dice", 0), LOOP, ("dice", 2)],
            {"dice": [[1, 1, 2, 2, 3, 3], [1, 1, 1, 2, 3, "F"]]},
        ),
    ],
)
def test_what_a_change_put_out_of_play_comes_back(number, presses, changes):
    assert after(Invention.of(number), *presses).game == rules.game(number, **changes)


def test_a_saved_game_gets_back_its_origins_flat_tires_and_pits():
    saved = game_file.text_of(after(Invention.of(5), STRAIGHT, ("length", 5)))
    assert after(game_file.read(saved.encode()), LOOP, ("length", 20)).game == rules.game(5)


@pytest.mark.parametrize("seed", range(9))
def test_going_there_and_back_leaves_any_game_as_it_was(seed):
    for game in wander(seed, 40):
        now = game.rules
        trips = [(("length", 2), ("length", now.length))]
        trips += [(("dice", n), ("dice", len(now.dice))) for n in range(3)]
        trips += [(way, ("set", "track", now.track)) for way in (STRAIGHT, LOOP)]
        if now.track == "straight" and not now.dice[1:]:
            trips += [(("set", "fill", not now.fill), ("set", "fill", now.fill))]
        for trip in trips:
            assert after(game, *trip) == game, trip


@pytest.mark.slow
def test_every_refusal_has_a_mend_that_leaves_a_playable_game():
    kinds = set()
    for game in (each for seed in range(27) for each in wander(seed, 40) if each.fault):
        kinds.add(game.fault.kind)
        assert mends(game), game
        for name in mends(game):
            assert not after(game, ("mend", name)).fault, (game, name)
    assert kinds == {"still", "stuck", "jam", "no_pit", "flats", "endless"}


@pytest.mark.parametrize(
    ("changes", "name", "mended"),
    [
        ({"dice": ((0,) * 12,), "pits": ()}, "one", {"dice": ((0,) * 11 + (1,),)}),
        ({"dice": ((1, "F"),), "length": 30, "pits": (1,)}, "flats", {"dice": ((1,),)}),
        ({"dice": ((1, "F"),), "pits": ()}, "flats", {"dice": ((1,),)}),
        ({"dice": ((1, 2, 3, "F"),), "pits": ()}, "pit", {"pits": (1,)}),
        ({"dice": (("F", "F"),), "length": 2, "pits": (1,)}, "all", {"dice": ((1, "F"),)}),
    ],
)
def test_a_mend_changes_no_more_than_it_must(changes, name, mended):
    game = Invention(8, replace(rules.game(8).rules, **changes))
    assert mends(game)[name].rules == replace(game.rules, **mended)
