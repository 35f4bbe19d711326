"""The cases on which each exercise is tried. Each answer about a move is read from the rules."""

from collections.abc import Callable, Iterator
from itertools import combinations, product
from random import Random
from typing import Any, NamedTuple

from kit import rules
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS, MOST_CARS


class Case(NamedTuple):
    arguments: tuple[Any, ...]
    answer: Any
    #: The game and the position that picture it.
    shown: tuple[GameId, str] | None = None


def _numbers_said() -> Iterator[Case]:
    for cars in (3, 1, 2, *range(4, MOST_CARS + 1)):
        yield Case((cars,), [n + 1 for n in range(cars)], (FIRST_STEPS, f"touch:{cars}"))


def _fits() -> Iterator[Case]:
    for cars, card in product(range(10), (1, 2, 3)):
        position = f"B:{cars}:0:{card}"
        yield Case((cars, card), _after(1, position).blue[0].distance > cars, (1, position))


def _how_many_more() -> Iterator[Case]:
    for blue, red in product(range(1, 10), repeat=2):
        unpaired = set(range(blue)) ^ set(range(red))
        yield Case((blue, red), len(unpaired), (2, f"B:{blue}:{red}:"))


def _lands_on() -> Iterator[Case]:
    for space, card in product(range(10), (1, 2, 3, 0)):
        position = f"B:{space}:0:{card}"
        yield Case((space, card), _after(3, position).blue[0].distance, (3, position))


def _spaces_counted() -> Iterator[Case]:
    for space, card in product((2, 3, 4, 5, 6, 7, 1, 0), (3, 2, 1, 0)):
        steps = [_after(4, f"B:{space}:4:{n}").blue[0].distance for n in range(1, card + 1)]
        yield Case((space, card), steps, (4, f"B:{space}:4:{card}"))


def _pit_for() -> Iterator[Case]:
    for space in range(1, 20):
        position = f"B:{space}:0:F"
        yield Case((space,), _after(5, position).blue[0].distance, (5, position))


def _can_move() -> Iterator[Case]:
    for (back, front), card in product(combinations(range(1, 10), 2), (1, 2, 3, 6)):
        position = f"B:{back},{front}:0,0:{card}"
        moves = f"move {card} from {back}" in _actions(6, position)
        yield Case((back, front, card), moves, (6, position))


def _is_blocked() -> Iterator[Case]:
    for space, block, card in product(range(1, 10), range(1, 10), (1, 2, 3, 6)):
        if space != block and space + card <= 10:
            position = f"B:{space},10:{block},{block}:{card}"
            yield Case((space, block, card), _actions(7, position) == ["pass"], (7, position))


def _ways() -> Iterator[Case]:
    game: Any = rules.game(8)
    throws = game.chances(game.start())
    for total in range(8):
        odds = sum(odds for throw, odds in throws if sum(throw.faces) == total)
        yield Case((total,), int(36 * odds))


def _space_of() -> Iterator[Case]:
    game: Any = rules.game(9)
    for distance in range(1, 41):
        yield Case((distance,), game.rules.space_at(distance), (9, f"R:0,{distance}:0,0:"))


def _pieces_taken() -> Iterator[Case]:
    game: Any = rules.game("checkers")
    for position in ("B:W21:B9", "B:W14,32:B9", "B:W14,22,32:B9", "B:W6,14,22,32:B1"):
        (move, *_), state = _actions("checkers", position), game.parse(position)
        before, after = (str(each).split(":")[1] for each in (state, game.apply(state, move)))
        yield Case((move,), before.count(",") - after.count(","), ("checkers", position))


def _wins_at_once() -> Iterator[Case]:
    game: Any = rules.game("tic-tac-toe")
    chance = Random(0)
    for _ in range(60):
        state = game.start()
        while not state.over:
            winning = [move for move in game.actions(state) if game.apply(state, move).winner]
            yield Case((game, state), winning, ("tic-tac-toe", str(state)))
            state = game.apply(state, chance.choice(game.actions(state)))


def _actions(which: GameId, position: str) -> list[str]:
    game: Any = rules.game(which)
    return [str(action) for action in game.actions(game.parse(position))]


def _after(which: GameId, position: str) -> Any:
    """Return the position after the only action that there is, which may be a pass."""
    game: Any = rules.game(which)
    state = game.parse(position)
    (action,) = game.actions(state)
    return game.apply(state, action)


#: By the name of the function that the exercise asks for.
CASES: dict[str, Callable[[], Iterator[Case]]] = {
    "numbers_said": _numbers_said,
    "fits": _fits,
    "how_many_more": _how_many_more,
    "lands_on": _lands_on,
    "spaces_counted": _spaces_counted,
    "pit_for": _pit_for,
    "can_move": _can_move,
    "is_blocked": _is_blocked,
    "ways": _ways,
    "space_of": _space_of,
    "pieces_taken": _pieces_taken,
    "wins_at_once": _wins_at_once,
}
