"""What `kit.match` returns: the score, as numbers, as words and as a chart."""

from collections import Counter
from itertools import islice
from typing import Any

from kit.families import game_for
from kit.inventing.named_file import load_if_a_path
from kit.players import Player
from kit.players.match import LUCK, chance_of_gap, interval, seeded, winners
from kit.players.own import check_player, name_of
from kit.table.table import check_seed
from kit.views.match.chart import Bar, chart
from kit.views.match.progress import Progress
from kit.words import current_language, say, use_language

MOST_GAMES = 1_000_000


class MatchResult:
    """`wins`, `draws`, `games` and `could_be_luck` are public."""

    def __init__(
        self,
        game: Any,
        players: tuple[Player, Player],
        games: int,
        seed: int | None,
        language: str | None,
    ) -> None:
        with use_language(language):
            self._language = current_language()
            self._game = game_for(load_if_a_path(game)[0])
        for player in players:
            check_player(player)
        if type(games) is not int or not 1 <= games <= MOST_GAMES:
            raise ValueError(
                f"games must be a whole number from 1 to {MOST_GAMES:,}, not {games!r:.40}."
            )
        check_seed(seed)
        self._players, self._asked, self._seed = players, games, seed
        self._won: Counter[int | None] = Counter()

    @property
    def wins(self) -> tuple[int, int]:
        """The first player's, and the second's."""
        return self._won[0], self._won[1]

    @property
    def draws(self) -> int:
        return self._won[None]

    @property
    def games(self) -> int:
        """How many were played, which is fewer than were asked for after an interrupt."""
        return self._won.total()

    @property
    def could_be_luck(self) -> bool:
        """Whether equal players would show so large a gap at least one time in twenty."""
        return chance_of_gap(self.wins) >= LUCK

    def play(self) -> None:
        """Play the games that are left. An interrupt keeps those that are over."""
        progress = Progress(self._asked)
        with use_language(self._language), seeded(self._seed):
            try:
                for winner in islice(winners(self._game, self._players), self._asked - self.games):
                    self._won[winner] += 1
                    progress.count()
            except KeyboardInterrupt:
                pass
            finally:
                progress.close()

    def __repr__(self) -> str:
        with use_language(self._language):
            scores = [f"{bar.name}: {bar.figures}" for bar in self._bars()]
            return "\n".join([self._heading(), *scores, self._verdict()])

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        with use_language(self._language):
            notes = say("match.margin"), self._verdict()
            picture = chart(self._heading(), self._bars(), notes, repr(self))
        return {"text/plain": repr(self), "image/svg+xml": picture}

    def _names(self) -> list[str]:
        names = [name_of(player) for player in self._players]
        return names if names[0] != names[1] else [f"{names[0]} A", f"{names[1]} B"]

    def _heading(self) -> str:
        title = say(f"game.{self._game.id}.title")
        if self.games < self._asked:
            return say("match.stopped", title=title, games=self.games, asked=self._asked)
        return say("match.heading", title=title, n=self.games)

    def _bars(self) -> list[Bar]:
        counts = [*zip(self._names(), self.wins, strict=True), (say("match.draws"), self.draws)]
        bars = []
        for name, count in counts[: 3 if self.draws else 2]:
            share, (low, high) = count / (self.games or 1), interval(count, self.games)
            percents = {"share": share, "low": low, "high": high}
            figures = say(
                "match.figures", count=count, **{k: round(100 * v) for k, v in percents.items()}
            )
            bars.append(Bar(name, figures, share, low, high))
        return bars

    def _verdict(self) -> str:
        first, second = self.wins
        if first == second:
            return say("match.level")
        leader = self._names()[second > first]
        return say("match.luck" if self.could_be_luck else "match.not_luck", name=leader)
