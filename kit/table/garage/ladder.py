"""Which number a child is asked for next: the highest that they have, or the one above it."""

from typing import NamedTuple

from kit.rules.garage import MOST_CARS

#: Right answers running, by the number asked. A child who knows only "one" gives two for a 2 more
#: often than not, and one who knows only "two" is right on a 3 one time in three.
RIGHT_TO_CLIMB, RIGHT_AT_OTHERS = {2: 4, 3: 6}, 2
MISSES_BEFORE_HELP = 2


class Ladder(NamedTuple):
    level: int = 0
    #: Right answers running at the number above, or -1 while the level itself is to be asked.
    run: int = -1
    misses: int = MISSES_BEFORE_HELP  # running. A newcomer's first task is done together.

    @property
    def number(self) -> int:
        return max(1, min(MOST_CARS, self.level + (self.run >= 0)))

    @property
    def needs_help(self) -> bool:
        return self.misses >= MISSES_BEFORE_HELP

    def after(self, asked: int, *, is_right: bool, was_helped: bool = False) -> "Ladder":
        """Return the ladder after a first try. A miss is always followed by something easier."""
        if was_helped:
            return self._replace(misses=0)
        if not is_right:
            return Ladder(min(self.level, asked - 1), -1, self.misses + 1)
        run = max(0, self.run) + (asked > self.level)
        needed = RIGHT_TO_CLIMB.get(asked, RIGHT_AT_OTHERS)
        return Ladder(asked, 0, 0) if run >= needed else Ladder(self.level, run, 0)
