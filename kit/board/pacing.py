"""Times what happens with no tap: the computer's thinking and taps, and the end of a pause."""

from collections.abc import Callable

from kit.board.clock import Clock
from kit.table.computer import Computer
from kit.table.screen import Screen
from kit.table.table import Table
from kit.table.targets import NOTHING

COMPUTER_SECONDS = 0.8
#: Before it starts on a card, or gives one up, so that the child can count the card first.
COMPUTER_LOOK_SECONDS = 1.8


def computer_to_move(screen: Screen) -> Computer | None:
    """Return the computer, while it has the turn."""
    return screen.computer if isinstance(screen, Table) and screen.computer.has_the_turn else None


def set_timer(
    screen: Screen,
    clock: Clock,
    refresh: Callable[[], None],
    change: Callable[[Callable[[], None]], None],
) -> bool:
    """Set the timer for the screen's next step. Return False if that step is the child's."""
    activity = screen.activity
    if activity.needs_thought():
        clock.run("next", activity.think, refresh)
    elif computer := computer_to_move(screen):
        looking = computer.touched is not None and computer.touched.kind in ("pile", "die")
        seconds = COMPUTER_LOOK_SECONDS if looking else COMPUTER_SECONDS
        clock.set("next", seconds, lambda: change(computer.tap))
    elif activity.pause is not None:
        clock.set("next", activity.pause, lambda: change(lambda: screen.tap(NOTHING)))
    else:
        return False
    return True
