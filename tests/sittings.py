"""Ways for tests to play at a table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from kit import rules
from kit.families import game_ids, table_for
from kit.table.options import Options
from kit.table.race.card import CountingCard
from kit.table.targets import Target, cell, space

VARIANTS = {
    "flat on a die": rules.game(9, dice=((1, 2, 3, "F"), (0, 1, 2, "F"))),
    "spinner": rules.game(4, dice=((1, 2),), exact=False),
    "short loop": rules.game(8, length=5, cars=3, laps=3, pits=(2,)),
    "a loop each": rules.game(5, shared=False, cars=2, room=1),
    "long tracks": rules.game(6, length=30),
    "long row": rules.game(2, length=20, deck=(1, 4, 5, 6), exact=False),
}
EVERY_GAME = {f"game {n}": rules.game(n) for n in range(1, 10)} | VARIANTS
STOPS = game_ids()
#: All but first steps, which has no opponent.
GAMES = tuple(stop for stop in STOPS if stop != "first-steps")
GRID_GAMES = {name: rules.game(name) for name in ("checkers", "tic-tac-toe")}


def tile(game):
    return Target("game", STOPS.index(game))


def sit(game, position=None, *, seed=1, **options):
    return table_for(game, Options().changed(**options), seed=seed, position=position)


def tap(table, *targets):
    """Tap in turn. A number is that square, or that space of the mover's track."""
    for target in targets:
        if isinstance(target, int):
            is_race = hasattr(table, "rules")
            target = space(table.rules, table.state.turn, target) if is_race else cell(target)
        table.tap(target)


def count_card(table):
    """Touch each car on the card, if it is held up, and go on to the move."""
    while isinstance(table.activity, CountingCard):
        table.tap(table.activity.right_tap())
    return table


def think(table):
    if table.activity.needs_thought():
        with ThreadPoolExecutor(1) as thread:  # Playwright has a loop running in this one
            thread.submit(asyncio.run, table.activity.think()).result()


def computers_taps(table):
    """Let the computer play for as long as it has the turn, and return what it touched."""
    touched = []
    while table.computer.has_the_turn:
        think(table)
        table.computer.tap()
        touched.append(table.computer.touched)
        assert len(touched) < 2000, f"The computer is going round in circles at {table.state}"
    return touched


def right_taps(table, limit=5000):
    """Make right taps until the game is over, yielding each just before it is made."""
    for _ in range(limit):
        computers_taps(table)
        if table.is_over:
            return
        target = table.activity.right_tap()
        yield target
        table.tap(target)
        assert not table.pointing, f"{target} was refused at {table.state}"
    raise AssertionError(f"The game could not be finished from {table.state}")
