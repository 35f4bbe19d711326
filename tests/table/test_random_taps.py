"""Thousands of seeded random taps: nothing raises, and the game can always be finished."""

import copy
import random

import pytest

from kit.table import targets
from kit.table.options import OPTIONS
from kit.words import say
from tests.sittings import EVERY_GAME, GRID_GAMES, right_taps, sit, think

STRAYS = [
    *(targets.DONE, targets.BACK, targets.PILE, targets.FACE_UP, targets.MAT, targets.NOTHING),
    *(targets.box("red"), targets.die(1), targets.answer(2), targets.square(0), targets.pit(8)),
    targets.Target("space", 3, "red"),
]


def do_something(table, chance):
    target = chance.choice([*table.targets(), chance.choice(STRAYS)])
    roll = chance.random()
    think(table)
    if table.computer.has_the_turn and roll < 0.8:
        table.computer.tap()
    elif roll < 0.35:
        table.tap(table.activity.right_tap())
    elif roll < 0.45:
        table.tap(targets.DONE)
    elif roll < 0.88:
        table.tap(target)
    elif roll < 0.94 and target in table.targets() and table.activity.draggable(target):
        table.activity.lift(target)
        table.activity.carry(chance.choice(table.targets()))
        table.activity.drop(chance.choice(table.targets()))
    elif 0.94 < roll < 0.96 and target in table.targets():
        table.activity.flick(target)
    elif 0.96 < roll < 0.97:
        table.undo()
    elif roll > 0.97:
        name = chance.choice(list(OPTIONS))
        table.set_options(**{name: chance.choice(OPTIONS[name].values)})


@pytest.fixture(autouse=True)
def quick_thinking(monkeypatch):
    monkeypatch.setattr("kit.players.CUT_OFF_SECONDS", 0)


@pytest.mark.parametrize("name", EVERY_GAME | GRID_GAMES)
@pytest.mark.slow
def test_random_taps(name):
    chance = random.Random(name)
    table = sit((EVERY_GAME | GRID_GAMES)[name])
    for count in range(2000):
        do_something(table, chance)
        activity = table.activity
        key, values = table.prompt()
        assert say(key, **values)
        if activity.pause is None and not table.computer.has_the_turn:
            assert activity.pointers() or activity.cues()
            assert {activity.right_tap(), *activity.pointers()} <= {*table.targets(), targets.MAT}
        if count % 400 == 0:
            finished = copy.deepcopy(table)
            list(right_taps(finished))
            assert finished.state.over


@pytest.mark.parametrize("name", EVERY_GAME)
def test_the_record_of_a_sitting_replays_through_the_rules(name):
    table = sit(EVERY_GAME[name])
    list(right_taps(table))
    state = table.game.start()
    for entry in table.sitting.entries:
        for action in entry.actions:
            state = table.game.apply(state, action)
    assert state == table.state
    assert not any(attempt.slip for attempt in table.sitting.attempts)
