"""All that is known of one child: their evidence, where they began, and what an adult decided."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from kit.progress.evidence import Advice, Evidence
from kit.progress.readiness import advise, sittings_of
from kit.progress.skills import GAMES, ROAD
from kit.rules.base import GameId


@dataclass(frozen=True)
class Progress:
    evidence: tuple[Evidence, ...] = ()
    start: int = 1  # the game at which the child joined the road
    overrules: Mapping[GameId, bool] = field(default_factory=dict)
    #: For each game, the sitting after which the child was first ready. A bad day does not undo it.
    passed: Mapping[GameId, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if type(self.start) is not int or self.start not in ROAD:
            raise ValueError(f"A child starts at a game from 1 to 9, not {self.start!r:.40}.")

    @classmethod
    def of(
        cls,
        evidence: Iterable[Evidence],
        overrules: Mapping[GameId, bool] | None = None,
        passed: Mapping[GameId, str] | None = None,
    ) -> "Progress":
        """Return the progress of a child in a class, who starts at the first race they have met.

        Finding `passed` takes long after many sittings, so a caller who knows it can give it.
        """
        kept = sorted((seen for seen in evidence if not seen.discarded), key=lambda seen: seen.when)
        played = {seen.game for seen in kept}
        start = next((game for game in ROAD if game in played), ROAD[0])
        progress = cls(start=start, overrules=dict(overrules or {}))
        if passed is not None:
            tried = tuple(seen for seen in kept if seen.observations)
            return replace(progress, evidence=tried, passed=dict(passed))
        for sitting in kept:
            progress = progress.with_sitting(sitting)
        return progress

    def with_sitting(self, sitting: Evidence) -> "Progress":
        """Add `sitting`, in place of any earlier copy of it. One with no tries is not kept."""
        others = tuple(seen for seen in self.evidence if seen.sitting != sitting.sitting)
        passed = {game: id for game, id in self.passed.items() if id != sitting.sitting}
        if not sitting.observations:
            return replace(self, evidence=others, passed=passed)
        evidence = (*others, sitting)
        if sitting.game not in passed and advise(sitting.game, evidence).status == "ready":
            passed[sitting.game] = sitting.sitting
        return replace(self, evidence=evidence, passed=passed)

    def placed_at(self, game: int) -> "Progress":
        """Put the car at `game`, ahead or behind. The road from there has to open afresh."""
        moved = replace(self, start=game)
        ahead = ROAD[ROAD.index(game) :]
        return replace(
            moved,
            passed={each: id for each, id in self.passed.items() if each not in ahead},
            overrules={
                each: ready
                for each, ready in self.overrules.items()
                if each not in ROAD or (ready and each not in ahead)
            },
        )

    def overruled(self, game: GameId, ready: bool | None) -> "Progress":
        """Record an adult's verdict on `game`, which outranks the evidence. None withdraws it."""
        if game not in GAMES:
            raise ValueError(f"There is no game {game!r:.40}.")
        others = {each: verdict for each, verdict in self.overrules.items() if each != game}
        return replace(self, overrules=others if ready is None else others | {game: ready})

    def advice(self, game: GameId) -> Advice:
        """Return the advice on `game` from the latest sittings, as the teacher's page gives it."""
        return advise(game, self.evidence, self.overrules.get(game))

    def has_passed(self, game: GameId) -> bool:
        return self.overrules.get(game, game in self.passed)

    def sittings(self, game: GameId) -> list[Evidence]:
        """Return the sittings of `game` that count, oldest first."""
        return sittings_of(game, self.evidence)
