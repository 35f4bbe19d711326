"""Draws checkers positions for the quiz, and names the skill that each calls for."""

from random import Random

from kit.rules.checkers.board import BIT, FORWARD, neighbour, squares_in
from kit.rules.checkers.game import CheckersGame
from kit.rules.checkers.moves import CheckersMove
from kit.rules.checkers.position import CheckersState
from kit.rules.sides import RED, YELLOW
from kit.table.checkers.slips import checkers_skill
from kit.table.quiz.tasks import Task

SKILLS = ("step", "jump", "chain", "stay_safe", "jump")
SKILL_OF_SLIP = {
    "missed_jump": "jump",
    "stopped_mid_chain": "chain",
    "left_in_danger": "stay_safe",
}
#: Off the back rows, so that every piece has a wrong way to go and none is crowned already.
_INNER_SQUARES = range(5, 29)


def draw_task(game: CheckersGame, chance: Random) -> Task | None:
    """Return a task from one random position, or None if it would be no fair test."""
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
    safe = safe_moves(game, state)
    if not _can_jump(game, state._replace(turn=YELLOW)):
        return Task("step", str(state)) if safe == moves and len(moves) > 2 else None
    return Task("stay_safe", str(state)) if 0 < 2 * len(safe) <= len(moves) else None


def task_at(game: CheckersGame, state: CheckersState) -> Task:
    """Return the task that a teacher's position sets. Raises `ValueError` unless Red can move."""
    if state.turn != RED or not (moves := game.actions(state)):
        raise ValueError(f"{state} sets no task; give a position in which Red, 'B', can move.")
    skill = checkers_skill(moves)
    is_threatened = skill == "step" and _can_jump(game, state._replace(turn=YELLOW))
    return Task("stay_safe" if is_threatened and safe_moves(game, state) else skill, str(state))


def safe_moves(game: CheckersGame, state: CheckersState) -> tuple[CheckersMove, ...]:
    return tuple(m for m in game.actions(state) if not _can_jump(game, game.apply(state, m)))


def _can_jump(game: CheckersGame, state: CheckersState) -> bool:
    return any(move.captured for move in game.actions(state))
