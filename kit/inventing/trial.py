"""The test of an invention: it and the game that it came from, played and then worked out."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Final

from kit.inventing.invention import Invention
from kit.inventing.odds import exact_odds
from kit.inventing.simulation import Simulation
from kit.inventing.tally import Tally
from kit.players.thinking import Work
from kit.rules.race.game import RaceGame
from kit.rules.race.position import BLUE, RED

SLICE_SECONDS: Final = 0.02
REPORT_SECONDS: Final = 0.4
#: Verdicts leave room for the luck of 2,000 games, which is about 2 points either way.
FAIR_WITHIN: Final = 0.03
LEANS_WITHIN: Final = 0.10
SAME_LENGTH_WITHIN: Final = 0.05


class Study:
    """What is known of one game so far. Work that was stopped can be taken up again."""

    def __init__(self, game: RaceGame, seed: int | None = None) -> None:
        self.simulation = Simulation(game, seed)
        self.exact: Tally | None = None
        self.is_done = False
        self._work = self._all_the_work(game)

    @property
    def best(self) -> Tally:
        return self.exact or self.simulation.tally

    @property
    def fairness(self) -> tuple[str, str]:
        """How fair the game is, and the colour that wins more."""
        lead = (self.best.share(BLUE) - self.best.share(RED)) / 2
        # A slow game is played fewer times, and a lead within two standard errors may be luck.
        luck = 0 if self.exact else self.best.total**-0.5
        size = abs(lead) if abs(lead) > luck else 0
        verdict = "fair" if size <= FAIR_WITHIN else "leans" if size <= LEANS_WITHIN else "unfair"
        return verdict, BLUE if lead >= 0 else RED

    def work_for(self, seconds: float) -> None:
        until = monotonic() + seconds
        for _ in self._work:
            if monotonic() >= until:
                return

    def _all_the_work(self, game: RaceGame) -> Work[None]:
        yield from self.simulation.run()
        self.exact = yield from exact_odds(game)
        self.is_done = True


class Trial:
    def __init__(self, invention: Invention, study_of: Callable[[RaceGame], Study] = Study) -> None:
        self.new = study_of(invention.game)
        self.old = study_of(Invention.of(invention.origin).game)

    @property
    def is_done(self) -> bool:
        return self.new.is_done and self.old.is_done

    @property
    def progress(self) -> float:
        """The last tenth is for the exact odds."""
        return sum(9 * s.simulation.progress + s.is_done for s in (self.new, self.old)) / 20

    @property
    def pace(self) -> str:
        change = self.new.best.mean_turns / self.old.best.mean_turns - 1
        if abs(change) <= SAME_LENGTH_WITHIN:
            return "same"
        return "slower" if change > 0 else "quicker"

    async def run(self, report: Callable[[], None]) -> None:
        """In slices, between which the kernel answers taps. It can be cancelled."""
        reported = monotonic()
        while not self.is_done:
            for study in (self.new, self.old):
                study.work_for(SLICE_SECONDS / 2)
            if monotonic() - reported >= REPORT_SECONDS:
                report()
                reported = monotonic()
            # With no delay at all, the kernel's own messages would get one step to each slice.
            await asyncio.sleep(0.001)
