"""Finds out how one game plays: by simulation, and then exactly if it is small enough."""

from time import monotonic
from typing import Final

from kit.inventing.odds import exact_odds
from kit.inventing.outcomes import Outcomes
from kit.inventing.simulation import Simulation
from kit.players.thinking import Work
from kit.rules.race.game import RaceGame
from kit.rules.race.position import BLUE, RED

#: Verdicts leave room for the luck of 2,000 games, which is about 2 points either way.
FAIR_WITHIN: Final = 0.03
LEANS_WITHIN: Final = 0.10


class Analysis:
    """What is known of one game so far. Work that was stopped can be taken up again."""

    def __init__(self, game: RaceGame, seed: int | None = None) -> None:
        self.simulation = Simulation(game, seed)
        self.exact: Outcomes | None = None
        self.is_done = False
        self._work = self._all_the_work(game)

    @property
    def best(self) -> Outcomes:
        """The exact outcomes if they are known, or else the simulated ones."""
        return self.exact or self.simulation.outcomes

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
        """Go on with the work for about this long, or until it is done."""
        until = monotonic() + seconds
        for _ in self._work:
            if monotonic() >= until:
                return

    def _all_the_work(self, game: RaceGame) -> Work[None]:
        yield from self.simulation.run()
        self.exact = yield from exact_odds(game)
        self.is_done = True
