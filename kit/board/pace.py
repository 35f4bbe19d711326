"""Times the computer's taps, so that a turn of any length is over before a child's mind wanders."""

import copy
from typing import Any

from kit.table.activity import Activity
from kit.table.table import Table
from kit.table.targets import Target

#: It leaves a slow device some room within three seconds.
TURN_SECONDS = 2.7
#: A beat is the time for one step of a count.
LONGEST_BEAT, SHORTEST_BEAT = 0.6, 0.04
#: Beats after a tap. The child gets a look at the card; cars leave the box in a handful.
BEATS_AFTER = {"pile": 1.6, "die": 1.6, "box": 0.35}
#: Held back while the computer has yet to see its card, or to choose a move.
BEATS_UNKNOWN = 7
#: A number that is cut off sooner than this cannot be made out.
WORD_SECONDS = 0.3
#: When the child is to check the count, they count the card first, and then along with each step.
CHECKED_LOOK_SECONDS, CHECKED_STEP_SECONDS = 1.8, 0.8


class Pace:
    """Shares what is left of a turn's time among the taps that are left."""

    def __init__(self) -> None:
        self.seconds = 0.0  # until the next tap
        self.is_too_quick_to_say = False
        self._ends: float | None = None
        self._moves = 0
        self._planned_for: Activity | None = None
        self._beats: list[float] = []  # before each tap that is left

    def rest(self) -> None:
        """Note that the computer is not playing."""
        self._ends, self._planned_for, self.is_too_quick_to_say = None, None, False

    def follow(self, table: Table[Any], now: float) -> None:
        """Work out the wait for the computer's next tap."""
        if self._ends is None or _starts_again(table, self._moves):
            self._ends, self._moves = now + TURN_SECONDS, table.sitting.moves
        self.is_too_quick_to_say = False
        if table.options.miscounts and not table.has_levels:
            is_looking = _beats_after(table.computer.touched) > 1
            self.seconds = CHECKED_LOOK_SECONDS if is_looking else CHECKED_STEP_SECONDS
        elif not table.activity.needs_thought():
            if table.activity is not self._planned_for or not self._beats:
                self._planned_for, self._beats = table.activity, _beats_left(table)
            beat = min(LONGEST_BEAT, max(SHORTEST_BEAT, (self._ends - now) / sum(self._beats)))
            self.seconds = beat * self._beats[0]
            # The last number is said in any case: nothing cuts it off.
            self.is_too_quick_to_say = self.seconds < WORD_SECONDS and len(self._beats) > 1

    def tap(self, table: Table[Any]) -> None:
        """Make the computer's next tap."""
        del self._beats[:1]
        table.computer.tap()


def _beats_after(touched: Target | None) -> float:
    return BEATS_AFTER.get(touched.kind, 1) if touched else 1


def _starts_again(table: Table[Any], moves_before: int) -> bool:
    """Return whether it has another turn at once. A second die is not one, and nor is a shuffle."""
    state = table.state
    has_moved = table.sitting.moves != moves_before and not getattr(state, "faces", ())
    return has_moved and table.computer.plays(state.turn)


def _beats_left(table: Table[Any]) -> list[float]:
    """Play on with a copy, as far as the computer has thought."""
    ahead = copy.deepcopy(table)
    beats: list[float] = []
    while ahead.computer.has_the_turn and not _starts_again(ahead, table.sitting.moves):
        if ahead.activity.needs_thought():
            return [*beats, BEATS_UNKNOWN]
        beats.append(_beats_after(ahead.computer.touched))
        ahead.computer.tap()
    return beats
