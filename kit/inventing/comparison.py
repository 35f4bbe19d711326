"""Compares an invented game with the game that it came from."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Final

from kit.inventing.analysis import Analysis, Span
from kit.inventing.invention import Invention
from kit.rules.race.game import RaceGame

SLICE_SECONDS: Final = 0.02
REPORT_SECONDS: Final = 0.4
SAME_LENGTH_WITHIN: Final = 0.05


class Comparison:
    """Analyses the `new` game and the `old` one side by side."""

    def __init__(
        self, invention: Invention, analysis_of: Callable[[RaceGame], Analysis] = Analysis
    ) -> None:
        self.new = analysis_of(invention.game)
        self.old = analysis_of(Invention.of(invention.origin).game)

    @property
    def is_done(self) -> bool:
        return self.new.is_done and self.old.is_done

    @property
    def progress(self) -> float:
        """The share of the work that is done. The last tenth is for the exact odds."""
        return sum(9 * s.simulation.progress + s.is_done for s in (self.new, self.old)) / 20

    @property
    def pace(self) -> str:
        """Whether the new game is "quicker", "slower" or much the "same"."""
        change = self.new.best.mean_turns / self.old.best.mean_turns - 1
        if abs(change) <= SAME_LENGTH_WITHIN or self.new.turns.meets(self.old.turns):
            return "same"
        return "slower" if change > 0 else "quicker"

    @property
    def is_too_close(self) -> bool:
        """Whether luck could explain the difference in who wins the two games."""
        is_known = self.new is self.old or (self.new.exact and self.old.exact)
        return not is_known and self.new.blue_wins.meets(self.old.blue_wins)

    @property
    def is_pooled(self) -> bool:
        """Whether both games are simulated, and too close to tell."""
        return self.is_too_close and not (self.new.exact or self.old.exact)

    def blue_wins(self, side: Analysis) -> Span:
        """The share to draw. Pooled games get one span for both."""
        if self.is_pooled:
            ends = (*self.new.blue_wins, *self.old.blue_wins)
            return Span(min(ends), max(ends))
        return side.blue_wins

    def mean_turns(self, side: Analysis) -> float:
        """The mean to draw. Games that are too close to tell get the better known of the two."""
        if not side.exact and self.new.turns.meets(self.old.turns):
            side = min(self.old, self.new, key=lambda each: each.turns.high - each.turns.low)
        return side.best.mean_turns

    async def run(self, report: Callable[[], None]) -> None:
        """Do the work in slices, between which the kernel answers taps. It can be cancelled."""
        reported = monotonic()
        while not self.is_done:
            for analysis in (self.new, self.old):
                analysis.work_for(SLICE_SECONDS / 2)
            if monotonic() - reported >= REPORT_SECONDS:
                report()
                reported = monotonic()
            # With no delay at all, the kernel's own messages would get one step to each slice.
            await asyncio.sleep(0.001)
