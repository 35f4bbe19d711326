"""What a run is asked for, and the lines that it prints."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

HEADING = f"| {'Figure':<52} | {'Kit':>10} | {'Baseline':>10} | Ratio | Target | Met |"
RULE = f"|{'-' * 54}|{'-' * 11}:|{'-' * 11}:|------:|-------:|-----|"


@dataclass(frozen=True)
class Sizes:
    visits: int = 5
    taps: int = 30
    boards: int = 100
    seconds: int = 45
    games: int = 40
    game: int = 3


@dataclass(frozen=True)
class Ratio:
    name: str
    kit: float
    baseline: float
    unit: str
    most: float | None  # None for a figure that only explains another
    most_units: float = math.inf  # for a target that is not a ratio

    @property
    def met(self) -> bool:
        return self.kit <= (self.most * self.baseline if self.most else self.most_units)

    def __str__(self) -> str:
        kit, baseline = (f"{value:,.1f} {self.unit}" for value in (self.kit, self.baseline))
        target = f"{self.most_units:g} {self.unit}" if self.most_units < math.inf else ""
        target = str(self.most or target)
        ratio = f"{self.kit / self.baseline:.2f}"
        return _line(self.name, kit, baseline, ratio, target, self.met if target else None)


@dataclass(frozen=True)
class Count:
    name: str
    found: int
    wanted: int | None

    @property
    def met(self) -> bool:
        return self.wanted in (None, self.found)

    def __str__(self) -> str:
        if self.wanted is None:
            return _line(self.name, str(self.found), "", "", "", None)
        return _line(self.name, str(self.found), "", "", str(self.wanted), self.met)


Figure = Ratio | Count


def _line(name: str, kit: str, baseline: str, ratio: str, target: str, met: bool | None) -> str:
    verdict = {True: "yes", False: "NO", None: ""}[met]
    return f"| {name:<52} | {kit:>10} | {baseline:>10} | {ratio:>5} | {target:>6} | {verdict:<3} |"


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(share * len(values)) - 1]
