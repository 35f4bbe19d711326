"""Simulated children, who tap at the real tables and checks."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from benchmarks.habits import chances_to_slip
from kit.table.activity import Activity
from kit.table.checkers.moving import Moving
from kit.table.garage.tasks import MECHANIC
from kit.table.grid.quiz import TaskTable
from kit.table.grid.turn import Placing
from kit.table.quiz.table import QuizTable
from kit.table.race.card import CountingCard
from kit.table.race.counting import Counting
from kit.table.table import Table
from kit.table.targets import HINT, MENU, NOTHING, SHOW_ME, Target, cell
from kit.table.tictactoe.table import line_to_see

#: The taps with which a child opens a count. Whatever is left of it is then done rightly.
Child = Callable[[Activity, Random], Iterator[Target]]
_NO_ANSWERS = HINT, MECHANIC, MENU, SHOW_ME


def always(slip: str) -> Child:
    def taps(activity: Activity, chance: Random) -> Iterator[Target]:
        yield from chances_to_slip(activity).get(slip, ())

    return taps


def right(share: float) -> Child:
    """At each count, with the remaining chance, any one of the slips that it offers."""

    def taps(activity: Activity, chance: Random) -> Iterator[Target]:
        if chance.random() >= share and (slips := chances_to_slip(activity)):
            yield from slips[chance.choice(sorted(slips))]

    return taps


def at_random(activity: Activity, chance: Random) -> Iterator[Target]:
    """Anything but help or the way out, until the table has taken a first try."""
    table: Any = getattr(activity, "table", None)
    noted = len(table.sitting.attempts) if table else 0
    while table and table.activity is activity and len(table.sitting.attempts) == noted:
        live = [target for target in activity.targets() if target not in _NO_ANSWERS]
        yield chance.choice(live or [NOTHING])


def play_out(table: Table[Any], child: Child, chance: Random) -> None:
    """`child` sits on both sides of a game."""
    opened = set()
    while not (table.is_over if isinstance(table, QuizTable) else table.state.over):
        activity = table.activity
        count = (type(activity), table.state, len(table.sitting.entries))
        # Nobody can miscount the card, since the board says each number.
        if count not in opened and not isinstance(activity, CountingCard):
            opened.add(count)
            for target in child(activity, chance):
                table.tap(target)
            if isinstance(activity, Counting) and table.activity is activity:
                activity.put_back()
        while table.activity is activity:
            table.tap(_right_tap(activity, chance))


def _right_tap(activity: Activity, chance: Random) -> Target:
    if isinstance(activity, Placing | Moving) and not isinstance(activity.table, TaskTable):
        state: Any = activity.table.state
        line = line_to_see(state) if isinstance(activity, Placing) else None
        return cell(min(line.cells)) if line else _any_move(activity, chance)
    return activity.right_tap()


def _any_move(turn: Placing | Moving, chance: Random) -> Target:
    if isinstance(turn, Placing):
        return chance.choice(turn.cues())
    return cell(chance.choice(turn.open_moves).path[len(turn.path)])
