"""How long the games last. Finding out is slow, so the results are kept, and a test redoes them."""

import random
from typing import Any, Final

from kit import rules
from kit.rules.base import Game, GameId

TRIALS: Final = 200

#: The changes to Game 3 that the lesson on inventing suggests.
INVENTED: Final = {
    "short": rules.game(3, length=5),
    "long": rules.game(3, length=20),
    "loose": rules.game(3, exact=False),
    "ones": rules.game(3, deck=(1,)),
}

#: `mean_turns` of each game, and of each of `INVENTED`.
TURNS: Final[dict[GameId, int]] = {
    **{1: 11, 2: 11, 3: 11, 4: 11, 5: 22, 6: 23, 7: 23, 8: 27, 9: 51},
    **{"short": 6, "long": 22, "loose": 10, "ones": 19},
}


def mean_turns(game: Game[Any, Any]) -> int:
    """Both players' turns together, over `TRIALS` games in which every choice is random."""
    return round(sum(_turns(game, random.Random(seed)) for seed in range(TRIALS)) / TRIALS)


def _turns(game: Game[Any, Any], chance: random.Random) -> int:
    state, turns = game.start(), 0
    while not state.over:
        if odds := game.chances(state):
            (action,) = chance.choices([draw for draw, _ in odds], [float(p) for _, p in odds])
        else:
            (action,) = chance.choices(game.actions(state))
        before, state = state, game.apply(state, action)
        turns += state.over or state.turn != before.turn
    return turns
