"""A quiz's tasks, and which it poses: all of its game's, a pit stop's few, or a practice's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest


@dataclass(frozen=True)
class Task:
    skill: str
    position: str  # in the game's notation


MOST_IN_A_PIT_STOP = 6
#: A practice has a task at each: the board leads the first, and leaves the last to the child.
PRACTICE_HELP = ("guided", "count", "alone")


@dataclass(frozen=True)
class TaskPlan:
    """A pit stop has `skills`, a practice has a `slip`, and the whole quiz has neither."""

    skills: tuple[str, ...] = ()
    slip: str | None = None
    numbers: tuple[int | None, ...] = ()  # on the card of each of `skills`, where it matters

    def __post_init__(self) -> None:
        if len(self.skills) > MOST_IN_A_PIT_STOP:
            raise ValueError(f"A pit stop has at most {MOST_IN_A_PIT_STOP} tasks.")

    @property
    def name(self) -> str:
        return "practice" if self.slip else "pit_stop" if self.skills else "quiz"

    @property
    def ranks(self) -> list[int]:
        """For each of `skills`, the place at which its skill and number first come."""
        cases = list(zip_longest(self.skills, self.numbers[: len(self.skills)]))
        return list(map(cases.index, cases))

    def help_after(self, stars: Sequence[bool]) -> str:
        """Help fades only after a success."""
        return PRACTICE_HELP[sum(stars)] if self.slip else "alone"

    def skills_among(self, quiz: Sequence[str], skill_of_slip: Mapping[str, str]) -> Sequence[str]:
        """Return the skill of each task. A slip of no one skill is practised on the first."""
        if self.slip:
            return [skill_of_slip.get(self.slip, quiz[0])] * len(PRACTICE_HELP)
        for skill in self.skills:
            if skill not in quiz:
                raise ValueError(f"This game has no task on {skill!r:.40}.")
        return self.skills or quiz
