"""Checkers by alpha-beta search, which deepens until its budget of positions is spent."""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from kit.players.thinking import BudgetSpent, Thinking, Work
from kit.rules.checkers.board import SQUARES, bits_of, squares_in
from kit.rules.checkers.game import CheckersGame, CheckersMove, CheckersState, row_and_column
from kit.rules.checkers.position import Layout
from kit.rules.sides import RED

MOVES_AHEAD: Final = {2: 2, 3: 30}
BUDGET = 20_000
POSITIONS_BETWEEN_PAUSES: Final = 32
WIN: Final = 100_000  # less the number of moves that it takes
DECIDED: Final = WIN - 1000
OPENING_NOISE: Final = 8  # added at random, so that games do not all begin alike
LIKELY_MOVES: Final = 3  # those that are sorted after these get a shallower look at first


def think(
    game: CheckersGame, state: CheckersState, level: int, generator: Random
) -> Thinking[CheckersMove]:
    """Yield the best move so far, as the search deepens."""
    moves = list(game.actions(state))
    generator.shuffle(moves)  # the first of equal moves is kept, so this varies the play
    opening = not state.kings and len(state.pieces()) == len(game.start().pieces())
    noise = {move: generator.randint(0, OPENING_NOISE) if opening else 0 for move in moves}
    yield moves[0]
    search = _Search(game)
    with suppress(BudgetSpent):
        for depth in range(1, MOVES_AHEAD[level] + 1):
            best = -WIN
            # The last round's best comes first, so a round cut short can only improve on it.
            for move in tuple(moves):
                after, bonus = game.apply(state, move), noise[move]
                worth = bonus - (yield from search.worth(after, depth - 1, 1, -WIN, bonus - best))
                if worth > best:
                    best = worth
                    moves.remove(move)
                    moves.insert(0, move)
                    yield move
            if abs(best) > DECIDED:
                return


class _Bounds(NamedTuple):
    """What a search to `depth` found of a position's worth, and its best move."""

    depth: int
    at_least: int
    at_most: int
    move: CheckersMove


class _Search:
    def __init__(self, game: CheckersGame) -> None:
        self.game = game
        self.visited = 0
        self.known: dict[Layout, _Bounds] = {}
        # A move that has refuted others is likely to again, so it is tried early.
        self.refutations: defaultdict[CheckersMove, int] = defaultdict(int)

    def worth(self, state: CheckersState, depth: int, ply: int, low: int, high: int) -> Work[int]:
        """The position's worth to the mover. Outside `low` to `high`, it is only a bound."""
        self.visited += 1
        if self.visited % POSITIONS_BETWEEN_PAUSES == 0:
            if self.visited >= BUDGET:
                raise BudgetSpent
            yield
        layout = state[:4]
        if layout in state.history:
            return 0  # what has come round once can come round again, and draw
        moves = self.game.actions(state)
        if not moves:
            return ply - WIN if state.winner else 0
        # An exchange is followed to its end, because a count taken half way misleads.
        if depth <= 0 and not moves[0].captured:
            return score(state)
        if len(moves) == 1:
            after = self.game.apply(state, moves[0])
            return -(yield from self.worth(after, depth - 1, ply + 1, -high, -low))

        ordered = sorted(moves, key=self.refutations.__getitem__, reverse=True)
        if known := self.known.get(layout):
            if known.depth >= depth:
                if known.at_least >= high or known.at_least == known.at_most:
                    return known.at_least
                if known.at_most <= low:
                    return known.at_most
            ordered.remove(known.move)
            ordered.insert(0, known.move)

        best, best_move = -WIN, ordered[0]
        for rank, move in enumerate(ordered):
            after, floor = self.game.apply(state, move), max(low, best)
            worth = WIN
            if rank >= LIKELY_MOVES and depth >= 3:
                worth = -(yield from self.worth(after, depth - 2, ply + 1, -floor - 1, -floor))
            if worth > floor:
                worth = -(yield from self.worth(after, depth - 1, ply + 1, -high, -floor))
            if worth > best:
                best, best_move = worth, move
                if best >= high:
                    self.refutations[move] += depth * depth
                    break
        # The worth of a win depends on the way to it, so only the move is kept then.
        sound = abs(best) < DECIDED
        at_least = best if sound and best > low else -WIN
        at_most = best if sound and best < high else WIN
        self.known[layout] = _Bounds(depth, at_least, at_most, best_move)
        return best


PIECE: Final = 100
CROWN: Final = 35
GUARD: Final = 9  # a piece that stays on the back row keeps the other side from crowning
CENTRAL: Final = 4
ADVANCED: Final = 4  # for each quarter of the board, once few pieces are left
CHASE: Final = 3  # for each step between a King and its prey
TRADE: Final = 6  # a lead counts double with this many pieces left, and less with more
FEW_PIECES: Final = 12

_CENTRE: Final = bits_of((10, 11, 14, 15, 18, 19, 22, 23))
_RED_GUARDS: Final = bits_of((1, 2, 3))
_YELLOW_GUARDS: Final = bits_of((30, 31, 32))
_RED_AHEAD: Final = tuple(bits_of(SQUARES[n:]) for n in (8, 16, 24))
_YELLOW_AHEAD: Final = tuple(bits_of(SQUARES[:-n]) for n in (8, 16, 24))


def _steps_between(one: int, other: int) -> int:
    (row, column), (other_row, other_column) = row_and_column(one), row_and_column(other)
    return max(abs(row - other_row), abs(column - other_column))


_STEPS: Final = {one: {other: _steps_between(one, other) for other in SQUARES} for one in SQUARES}


def score(state: CheckersState) -> int:
    """The position's worth to the player whose turn it is."""
    red, yellow, kings, turn, _ = state
    red_plain, yellow_plain = red & ~kings, yellow & ~kings
    left = (red | yellow).bit_count()

    lead = PIECE * (red.bit_count() - yellow.bit_count())
    lead += CROWN * ((red & kings).bit_count() - (yellow & kings).bit_count())
    total = lead + round(lead * TRADE / left)
    total += CENTRAL * ((red & _CENTRE).bit_count() - (yellow & _CENTRE).bit_count())
    if yellow_plain:
        total += GUARD * (red_plain & _RED_GUARDS).bit_count()
    if red_plain:
        total -= GUARD * (yellow_plain & _YELLOW_GUARDS).bit_count()
    if left <= FEW_PIECES:
        total += ADVANCED * (
            _advance(red_plain, _RED_AHEAD) - _advance(yellow_plain, _YELLOW_AHEAD)
        )
        # Without a reason to close in, the side that leads would wander into a draw.
        if lead > 0:
            total += CHASE * _closeness(red & kings, yellow & kings or yellow)
        elif lead < 0:
            total -= CHASE * _closeness(yellow & kings, red & kings or red)
    return total if turn == RED else -total


def _advance(pieces: int, ahead: tuple[int, ...]) -> int:
    return sum((pieces & squares).bit_count() for squares in ahead) if pieces else 0


@lru_cache(maxsize=4096)
def _closeness(hunters: int, prey: int) -> int:
    targets = tuple(squares_in(prey))
    return sum(7 - min(_STEPS[king][target] for target in targets) for king in squares_in(hunters))
