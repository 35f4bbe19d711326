"""Where a new child starts: by age, or by a drive of tasks that each follow from the answers."""

from collections.abc import Sequence
from math import prod

from kit.progress.skills import ROAD

#: By age in years. It errs low: a game that is too easy is soon passed.
GAME_AT_AGE = {3: 1, 4: 1, 5: 3, 6: 4, 7: 5}
MOST_TASKS = 10
#: How often a task is right at the first try, from a child who has its game and one who has not.
IF_SECURE = 0.9
IF_GUESSING = dict.fromkeys(ROAD, 0.15) | {2: 0.45}  # Game 2's tasks have two or three answers
SURE_ENOUGH = 0.9
#: No task is more than this many games beyond the hardest that the child has got right.
LONGEST_LEAP = 2

Answer = tuple[int, bool]  # a task's game, and whether it was right at the first try


def starting_game(age: int | None) -> int:
    """Return the game at which a child of `age` years starts. With no age, it is Game 1."""
    if age is None:
        return ROAD[0]
    if type(age) is not int or age < 0:
        raise ValueError(f"age must be a whole number of years, such as 5, not {age!r:.40}.")
    return GAME_AT_AGE[min(max(age, min(GAME_AT_AGE)), max(GAME_AT_AGE))]


def next_task(answers: Sequence[Answer], first: int) -> int | None:
    """Return the game whose task would tell most, or None if the drive is over."""
    if not answers:
        return first
    chances = _chances(answers)
    if len(answers) >= MOST_TASKS or max(chances.values()) >= SURE_ENOUGH:
        return None
    reach = max([first, *(game + LONGEST_LEAP for game, right in answers if right)])
    return min(ROAD[:reach], key=lambda game: abs(_up_to(game, chances) - 0.5))


def placed(answers: Sequence[Answer]) -> int:
    """Return the first game that the child is more likely than not still to learn."""
    chances = _chances(answers)
    return next(game for game in ROAD if _up_to(game, chances) >= 0.5 or game == ROAD[-1])


def _chances(answers: Sequence[Answer]) -> dict[int, float]:
    """Return, by Bayes' rule, the chance that each game is the first not secure; 10 is none."""

    def likelihood(first_unsure: int) -> float:
        odds = {game: IF_SECURE if game < first_unsure else IF_GUESSING[game] for game in ROAD}
        return prod(odds[game] if right else 1 - odds[game] for game, right in answers)

    weights = {game: likelihood(game) for game in (*ROAD, ROAD[-1] + 1)}
    total = sum(weights.values())
    return {game: weight / total for game, weight in weights.items()}


def _up_to(game: int, chances: dict[int, float]) -> float:
    """Return the chance that the child is not secure at `game`."""
    return sum(chance for first_unsure, chance in chances.items() if first_unsure <= game)
