"""Count the checkers positions at depth 7, beside py-draughts. Needs the `bench` extra.

py-draughts is under the GPL, so nothing outside this file may import it.
"""

import time
from collections.abc import Callable
from functools import partial
from importlib.metadata import version

from draughts import AmericanBoard

from kit import rules
from kit.rules.checkers.game import CheckersState

DEPTH = 7
ROUNDS = 7
GAME = rules.game("checkers")


def count_kit(state: CheckersState, depth: int, play_last: bool) -> int:
    if depth == 0:
        return 1
    moves = GAME.actions(state)
    if depth == 1 and not play_last:
        return len(moves)
    total = 0
    for move in moves:
        total += count_kit(GAME.apply(state, move), depth - 1, play_last)
    return total


def count_py_draughts(board: AmericanBoard, depth: int, play_last: bool) -> int:
    if depth == 0:
        return 1
    moves = board.legal_moves
    # Its American board does not force captures.
    moves = [move for move in moves if move.captured_list] or moves
    if depth == 1 and not play_last:
        return len(moves)
    total = 0
    for move in moves:
        board.push(move)
        total += count_py_draughts(board, depth - 1, play_last)
        board.pop()
    return total


def timed(count: Callable[[], int]) -> tuple[float, int]:
    began = time.process_time()
    positions = count()
    return time.process_time() - began, positions


def main() -> None:
    print(f"Depth {DEPTH}, best of {ROUNDS}, CPU time, py-draughts {version('py-draughts')}")
    for label, play_last in (("last moves counted", False), ("last moves played", True)):
        kit = partial(count_kit, GAME.start(), DEPTH, play_last)
        other = partial(count_py_draughts, AmericanBoard(), DEPTH, play_last)
        # In turns, so that a busy spell on the machine slows both.
        rounds = [(timed(kit), timed(other)) for _ in range(ROUNDS)]
        (ours, positions), (theirs, their_positions) = map(min, zip(*rounds, strict=True))
        if positions != their_positions:
            raise SystemExit(f"The counts differ: {positions:,} against {their_positions:,}.")
        print(
            f"{label}: {positions:,} positions, kit {ours:.3f} s, "
            f"py-draughts {theirs:.3f} s, {theirs / ours:.1f} times as fast"
        )


if __name__ == "__main__":
    main()
