"""The rule for the queue at a board."""

from typing import Any

from kit.classroom.records.rows import MAX_WINS
from kit.views.teacher.desk import Desk, box
from kit.views.teacher.markup import heading, paragraph, pressable, words
from kit.words import say

USUAL_WINS = 3


class TurnsPart:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._sheet = desk.sheet(self._choose).add_class("kit-card")
        self.box = box("kit-halves", self._sheet)

    def open(self, *_: Any) -> None:
        wins = self._desk.records.most_wins()
        rotate = pressable(words("teacher.turns.rotate"), 1, on=wins == 1)
        stay = pressable(words("teacher.turns.stay"), wins if wins > 1 else USUAL_WINS, on=wins > 1)
        html = f'{heading("teacher.turns")}<div class="kit-choices">{rotate}{stay}</div>'
        if wins == 1:
            html += paragraph("teacher.turns.rotate.how")
        else:
            numbers = "".join(pressable(str(n), n, on=n == wins) for n in range(2, MAX_WINS + 1))
            html += paragraph("teacher.turns.stay.how", n=wins)
            html += (
                f'<h3>{words("teacher.turns.most")}</h3><div class="kit-choices">{numbers}</div>'
            )
        self._sheet.html = html

    def _choose(self, wins: int) -> None:
        self._desk.records.set_most_wins(wins)
        self.open()
        self._desk.tell(say("teacher.turns.saved"))
