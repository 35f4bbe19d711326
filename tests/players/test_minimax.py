from functools import cache

import pytest

from kit import rules
from kit.families import strategy_of
from kit.players import decide


class EveryPick:
    """Stands in for a generator, and keeps all the moves that it was asked to pick from."""

    def choice(self, moves):
        self.moves = moves
        return moves[0]


def picks(game, state, level):
    generator = EveryPick()
    assert decide(strategy_of(game), game, state, level, generator) == generator.moves[0]
    return generator.moves


def possible_winners(game, computer, level):
    """Over every move of the child, and every move that the computer might pick."""

    @cache
    def winners(state):
        if state.over:
            return {state.winner}
        moves = picks(game, state, level) if state.turn == computer else game.actions(state)
        return set().union(*(winners(game.apply(state, move)) for move in moves))

    return winners(game.start())


@pytest.mark.slow
@pytest.mark.parametrize("first", ["red", "yellow"])
@pytest.mark.parametrize("computer", ["red", "yellow"])
def test_level_three_never_loses(first, computer):
    game = rules.game("tic-tac-toe", first=first)
    assert possible_winners(game, computer, 3) == {computer, None}


@pytest.mark.parametrize("level", [1, 2])
def test_the_lower_levels_can_be_beaten(level):
    assert "red" in possible_winners(rules.game("tic-tac-toe"), "yellow", level)


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize(
    ("position", "cell"), [("RR.YY....", 2), ("RR..Y....", 2), ("R.Y.R.Y..", 8)]
)
def test_it_wins_at_once_or_else_blocks(level, position, cell):
    game = rules.game("tic-tac-toe")
    assert [move.cell for move in picks(game, game.parse(position), level)] == [cell]
