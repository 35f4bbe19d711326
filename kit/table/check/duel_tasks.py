"""Tasks of checkers and tic-tac-toe: positions are drawn until one calls for the skill."""

from random import Random
from typing import Any

from kit.rules.checkers.board import BIT, FORWARD, neighbour, squares_in
from kit.rules.checkers.game import CheckersGame, CheckersMove, CheckersState
from kit.rules.sides import RED, YELLOW
from kit.rules.tictactoe.game import TicTacToeGame
from kit.table.duel.slips import checkers_skill, gaps, line_to_see
from kit.table.duel.table import DuelGame
from kit.table.quiz.task import Task

CHECKERS = ("step", "jump", "chain", "stay_safe", "jump")
TIC_TAC_TOE = ("win", "defend", "diagonal", "defend", "win")
#: Off the back rows, so that every piece has a wrong way to go and none is crowned already.
_INNER_SQUARES = range(5, 29)


def duel_tasks(game: DuelGame, chance: Random) -> tuple[Task, ...]:
    first, *rest = CHECKERS if isinstance(game, CheckersGame) else TIC_TAC_TOE
    chance.shuffle(rest)
    tasks: list[Task] = []
    for skill in (first, *rest):
        task = None
        while task is None or task.skill != skill or task in tasks:
            task = _draw(game, chance)
        tasks.append(task)
    return tuple(tasks)


def right_moves(game: Any, task: Task) -> tuple[Any, ...]:
    state = game.parse(task.position)
    if task.skill == "stay_safe":
        return _safe_moves(game, state)
    line = line_to_see(state) if isinstance(game, TicTacToeGame) else None
    return tuple(move for move in game.actions(state) if line is None or move.cell in line.cells)


def _draw(game: DuelGame, chance: Random) -> Task | None:
    return _checkers(game, chance) if isinstance(game, CheckersGame) else _tic_tac_toe(game, chance)


def _checkers(game: CheckersGame, chance: Random) -> Task | None:
    # Each side has the piece nearest its own edge, so that the way forward can be seen.
    lowest, *between, highest = sorted(chance.sample(_INNER_SQUARES, 5))
    red, *yellows = chance.sample(between, 3)
    state = game.parse(f"B:W{yellows[0]},{yellows[1]},{highest}:B{lowest},{red}")
    moves = game.actions(state)
    if not moves:
        return None
    skill = checkers_skill(moves)
    if skill != "step":
        # There is one jump to find, and a plain step to tempt the child away from it.
        can_step = any(
            neighbour(BIT[square], way) & ~(state.red | state.yellow)
            for square in squares_in(state.red)
            for way in FORWARD[RED]
        )
        return Task(skill, str(state)) if len(moves) == 1 and can_step else None
    safe = _safe_moves(game, state)
    if not _can_jump(game, state._replace(turn=YELLOW)):
        return Task("step", str(state)) if safe == moves and len(moves) > 2 else None
    return Task("stay_safe", str(state)) if 0 < 2 * len(safe) <= len(moves) else None


def _safe_moves(game: CheckersGame, state: CheckersState) -> tuple[CheckersMove, ...]:
    return tuple(m for m in game.actions(state) if not _can_jump(game, game.apply(state, m)))


def _can_jump(game: CheckersGame, state: CheckersState) -> bool:
    return any(move.captured for move in game.actions(state))


def _tic_tac_toe(game: TicTacToeGame, chance: Random) -> Task | None:
    position = "".join(chance.sample("RRYY.....", 9))
    state = game.parse(position)
    line = line_to_see(state)
    if line is None:
        return None
    # Where a win is also a block, the move would not show which of them the child saw.
    is_both = line.skill != "defend" and line.cells & set(gaps(state, YELLOW).values())
    return None if is_both else Task(line.skill, position)
