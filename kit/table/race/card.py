"""Counting the card: it is held up close, and the child touches each car, or each dot."""

from kit.rules.race.fields import FLAT
from kit.table.activity import Activity, Saying, saying
from kit.table.race.pieces import RacePieces
from kit.table.targets import NOTHING, Target, pip

TOTAL_SECONDS = 1.8


def pips_showing(table: RacePieces) -> int:
    """Return how many cars the card has to count, or how many dots the unused dice have."""
    faces = table.state.faces
    return 0 if FLAT in faces else sum(map(int, faces))


class CountingCard(Activity):
    """Each is touched once, in any order. The total stays for a moment, and the move follows."""

    is_a_turn = False

    def __init__(self, table: RacePieces, move: Activity) -> None:
        self.table, self.move, self.player = table, move, move.player
        self.touched: list[Target] = []
        self._pips = tuple(map(pip, range(pips_showing(table))))

    @property
    def heeds_any_tap(self) -> bool:
        # A child who touched the card by chance can put it down, and has had no help.
        may_put_down = not self.touched and self.table.help_for(self.player) != "guided"
        return may_put_down or not self.cues()

    def prompt(self) -> Saying:
        things = "dots" if self.table.rules.dice else "cars"
        if self.cues():
            return saying(f"card.{things}")
        return saying(f"total.{things}", n=len(self._pips))

    def targets(self) -> tuple[Target, ...]:
        # Those that are counted too, or a second touch on one would count its neighbour.
        return self._pips if self.cues() else ()

    def cues(self) -> tuple[Target, ...]:
        return tuple(each for each in self._pips if each not in self.touched)

    def choices(self) -> tuple[Target, ...]:
        return self.cues()

    def pointers(self) -> tuple[Target, ...]:
        return self.cues()[:1]

    def right_tap(self) -> Target:
        return next(iter(self.cues()), NOTHING)

    def shortcuts(self) -> dict[str, Target]:
        return {"move": self.right_tap()}

    def tap(self, target: Target) -> bool:
        if target in self.cues():
            self.touched.append(target)
            self.table.counted_cards.add(self.table.arrangement.draws)
            self.table.sound = "step"
            if not self.cues():
                self.pause = TOTAL_SECONDS
                self.table.managed[self.player].add("card")
        elif self.heeds_any_tap:
            self.table.activity = self.move
        else:
            return False
        return True
