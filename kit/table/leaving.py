"""The question that a child is asked before they leave a table: stop, or play on?"""

from typing import Any, Final

from kit.table.activity import Activity, Saying, saying
from kit.table.screen import Screen
from kit.table.table import Table
from kit.table.targets import MENU, Target

#: The small house in a table's corner, which brings the question.
LEAVE: Final = Target("leave")
STAY: Final = Target("stay")


class Deciding(Activity):
    """Only the large house leaves. Any other tap goes back to the table, and so does waiting."""

    is_a_turn = False
    pause = 10

    def prompt(self) -> Saying:
        return saying("leaving.ask")

    def targets(self) -> tuple[Target, ...]:
        return STAY, MENU

    def cues(self) -> tuple[Target, ...]:
        return (STAY,)

    def tap(self, target: Target) -> bool:
        return True  # either answer ends this screen, which is the board's business


class Leaving(Screen):
    def __init__(self, table: Table[Any]) -> None:
        self.table, self.activity = table, Deciding()
