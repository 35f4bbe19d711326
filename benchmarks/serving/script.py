"""Where to tap: the right taps of game after game, worked out on a table of the same seed."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from kit.board.presenter import LAST_LOOK_SECONDS
from kit.families import scene_of, table_for
from kit.scene.scene import Size
from kit.table.options import Options
from kit.table.picker import GUEST, NameTag, Picker, child
from kit.table.screen import Screen
from kit.table.table import Finished
from kit.table.targets import AGAIN, NOTHING, Target


class Tap(NamedTuple):
    x: float  # as fractions of the canvas
    y: float
    position: str = ""  # of the game, afterwards
    #: False for a tap that cuts a pause short, since the pause may just have ended by itself.
    timed: bool = True
    wait: float = 0  # seconds, until there is something to tap


class Script:
    def __init__(self, game: int, seed: int, children: int = 0) -> None:
        self.query = f"&game={game}&seed={seed}&help=count"
        self.table = table_for(game, Options(), seed=seed)
        self._children, self._seed = children, seed

    def game(self, size: Size) -> list[Tap]:
        """One game, up to and with the tap that asks for another."""
        taps = list(self._sitting_down(size))
        while not self.table.state.over:
            taps.append(self._make(self.table.activity.right_tap(), size))
        assert isinstance(self.table.activity, Finished)
        self.table.activity.has_next = False  # as the board does, when it shows the win
        return [*taps, self._make(AGAIN, size)._replace(wait=LAST_LOOK_SECONDS + 0.2)]

    def taps(self, size: Size, count: int) -> list[Tap]:
        taps: list[Tap] = []
        while len(taps) < count:
            taps += self.game(size)
        return taps[:count]

    def _sitting_down(self, size: Size) -> Iterator[Tap]:
        """A child plays on one board at a time, so each has a seed. All others are guests."""
        if self._children:
            needed = self.table.children_needed
            picker = Picker([NameTag("", 0)] * self._children, needed, takes_guests=True)
            first = child(self._seed) if self._seed < self._children else GUEST
            for target in (first, GUEST)[:needed]:
                yield Tap(*_where(picker, target, size), str(self.table.state))
        if self._children or self.table.is_first_game:  # to skip any introduction
            yield Tap(*_where(self.table, NOTHING, size), str(self.table.state), timed=False)

    def _make(self, target: Target, size: Size) -> Tap:
        point, timed = _where(self.table, target, size), self.table.activity.pause is None
        self.table.tap(target)
        return Tap(*point, str(self.table.state), timed)


class CheckersScript(Script):
    """Checkers against level 3. Its moves depend on the time it gets, so the board is followed."""

    OPTIONS = Options(against="computer", level=3)

    def __init__(self, seed: int, children: int) -> None:
        self.query = f"&game=checkers&seed={seed}&against=computer&level=3&help=count"
        self.table = table_for("checkers", self.OPTIONS, seed=seed)
        self.replies = 0
        self._children, self._seed = children, seed

    def against(self, shown: dict[str, Any], size: Size) -> Iterator[Tap | None]:
        """Yield None while the computer has the turn. `shown` is kept up to date by the caller."""
        yield from self._sitting_down(size)
        table = self.table
        while not table.state.over:
            if not table.computer.has_the_turn:
                yield self._make(table.activity.right_tap(), size)
            elif shown["position"] == str(table.state):
                yield None
            else:
                self._follow(shown["position"])

    def _follow(self, position: str) -> None:
        """Make the computer's move that leads to `position`, by its own taps."""
        table: Any = self.table
        moves = table.game.actions(table.state)
        turn = table.activity
        turn.advised = next(m for m in moves if str(table.game.apply(table.state, m)) == position)
        while table.computer.has_the_turn:
            table.computer.tap()
        self.replies += 1


def _where(screen: Screen, target: Target, size: Size) -> tuple[float, float]:
    x, y = (2, 2) if target == NOTHING else scene_of(screen, size).areas[target].centre
    return x / size.width, y / size.height
