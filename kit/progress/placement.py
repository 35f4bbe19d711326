"""Where a new child starts: by age, or by a drive of tasks that each follow from the answers."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from kit.progress.skills import ROAD
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

#: By age in years. It errs low: a game that is too easy is soon passed.
GAME_AT_AGE: dict[int, GameId] = {3: FIRST_STEPS, 4: FIRST_STEPS, 5: 3, 6: 4, 7: 5}
MOST_TASKS = 30
#: How often a task is right at the first try: from a child who has its game, from one who has not,
#: and from one who is not yet steady at any.
IF_SECURE, IF_SHAKY = 0.95, 0.7
OF_THREE = (1, 3, 4)  # whose tasks ask for three. Those of Game 2 have two or three answers.
IF_GUESSING = dict.fromkeys(ROAD, 0.2) | dict.fromkeys(OF_THREE, 0.3) | {2: 0.45}
#: The drive ends when it is this sure of the game, and of being within one.
SURE_OF_THE_GAME, SURE_WITHIN_ONE = 0.85, 0.985


class Kind(NamedTuple):
    """A child who might be driving."""

    game: int  # at which they should start
    weight: float  # before any task. It is high where a mistake would cost the most.
    right: dict[int, float]  # how often, at each game's tasks


def _lacking(games: Sequence[int]) -> dict[int, float]:
    return {game: IF_GUESSING[game] if game in games else IF_SECURE for game in ROAD}


KINDS = (
    *(Kind(min(n + 1, ROAD[-1]), 1, _lacking(ROAD[n:])) for n in range(len(ROAD) + 1)),
    *(Kind(game, 0.05, _lacking([game])) for game in ROAD[:-1]),  # such as one who lacks only six
    Kind(1, 0.5, _lacking(OF_THREE)),
    Kind(2, 6, dict.fromkeys(ROAD, IF_SHAKY)),
)

Answer = tuple[int, bool]  # a task's game, and whether it was right at the first try


def starting_game(age: int | None) -> GameId:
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
    chances, game = _chances(answers), placed(answers)
    is_sure = _between(game, game, chances) >= SURE_OF_THE_GAME
    is_sure &= _between(game - 1, game + 1, chances) >= SURE_WITHIN_ONE
    if is_sure or len(answers) >= MOST_TASKS:
        return None

    def news(game: int) -> float:
        """Return the share of the doubt about a task's answer that is doubt about the child."""
        odds = [(chance, kind.right[game]) for chance, kind in zip(chances, KINDS, strict=True)]
        mean = sum(chance * right for chance, right in odds)
        return sum(chance * (right - mean) ** 2 for chance, right in odds) / (mean * (1 - mean))

    # No game is leapt over, and no harder task follows a miss.
    last, was_right = answers[-1]
    reach = max(game for game, right in answers if right) + 1 if was_right else last
    return max(ROAD[:reach], key=news)


def placed(answers: Sequence[Answer]) -> int:
    """Return the first game that the child is more likely than not still to learn."""
    chances = _chances(answers)
    return next(game for game in ROAD if _between(ROAD[0], game, chances) >= 0.5)


def _chances(answers: Sequence[Answer]) -> list[float]:
    """Return, by Bayes' rule, the chance that the child is of each of `KINDS`."""
    weights = [
        weight * prod(right[game] if is_right else 1 - right[game] for game, is_right in answers)
        for _, weight, right in KINDS
    ]
    return [weight / sum(weights) for weight in weights]


def _between(first: int, last: int, chances: Sequence[float]) -> float:
    """Return the chance that the child should start at one of these games."""
    kinds = zip(chances, KINDS, strict=True)
    return sum(chance for chance, kind in kinds if first <= kind.game <= last)
