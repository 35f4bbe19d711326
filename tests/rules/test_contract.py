"""What must hold for every game, checked at each position of seeded random play."""

import pickle
import random
from collections import Counter

import pytest

from kit import rules
from kit.rules.race.game import RaceGame

GAMES = {f"game {n}": rules.game(n) for n in range(1, 10)} | {
    "both finish, placing": rules.game(1, both_finish=True),
    "both finish, dice": rules.game(8, both_finish=True),
    "a flat tire on a die": rules.game(9, dice=((1, 2, 3, "F"), (0, 1, 2, "F"))),
    "a spinner": rules.game(4, dice=((1, 2),), exact=False),
    "a crowded short loop": rules.game(8, length=5, cars=3, laps=3, pits=(2,)),
    "a loop each": rules.game(5, shared=False, cars=2, room=1),
    "checkers": rules.game("checkers"),
    "one row of checkers": rules.game("checkers", rows=1, first="yellow"),
    "tic-tac-toe": rules.game("tic-tac-toe"),
    "tic-tac-toe, Yellow first": rules.game("tic-tac-toe", first="yellow"),
}
ENOUGH_POSITIONS = 3000  # so that a very long game is played fewer times


def positions(game, seed):
    chooser = random.Random(seed)
    state = game.start()
    for _ in range(5000):
        yield state
        if state.over:
            return
        if chances := game.chances(state):
            actions, weights = zip(*chances, strict=True)
            state = game.apply(state, chooser.choices(actions, weights)[0])
        else:
            state = game.apply(state, chooser.choice(game.actions(state)))
    pytest.fail(f"Play did not end: {state}")


def crowding(game, state):
    """Cars on each space and in each pit, read from the notation alone."""
    fields, crowd = game.rules, Counter()
    for side, cars in enumerate(game.notation(state).split(":")[1:3]):
        for car in cars.split(","):
            distance = int(car.lstrip("p"))
            if 0 < distance < fields.length * fields.laps:
                crowd[0 if fields.shared else side, distance % fields.length, "p" in car] += 1
    return crowd


@pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 15), marks=pytest.mark.slow)], ids=["once", "often"]
)
@pytest.mark.parametrize("name", GAMES)
def test_contract(name, seeds):
    game, checked = GAMES[name], set()
    for seed in seeds:
        if len(checked) > ENOUGH_POSITIONS:
            break
        for state in positions(game, seed):
            if state in checked:
                continue
            checked.add(state)
            actions, chances = game.actions(state), game.chances(state)
            assert bool(actions) + bool(chances) == (not state.over)
            if chances:
                assert sum(odds for _, odds in chances) == 1
            offers = actions or [action for action, _ in chances]
            assert len(set(map(str, offers))) == len(offers)
            for offer in offers:
                assert game.apply(state, str(offer)) == game.apply(state, offer)

            text = game.notation(state)
            again = game.parse(text)
            assert game.notation(again) == text
            assert (again.turn, again.winner) == (state.turn, state.winner)
            # A draw at checkers rests on the history, which notation leaves out.
            if getattr(state, "ending", None) not in ("repetition", "no_progress"):
                assert (again.over, game.actions(again)) == (state.over, actions)
            assert len({again, game.parse(text)}) == 1

            if isinstance(game, RaceGame):
                for (_, _, in_pit), count in crowding(game, state).items():
                    assert count <= (1 if in_pit else game.rules.room or count)


@pytest.mark.parametrize("name", GAMES)
def test_a_game_in_play_can_be_sent_to_another_process(name):
    game = GAMES[name]
    for state in list(positions(game, 0))[:20]:
        assert pickle.loads(pickle.dumps((game, state))) == (game, state)
