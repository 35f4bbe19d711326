"""The "Turns" tab: sets the rule for the queue at a board."""

from typing import Any

from kit.classroom.records.rows import MAX_WINS
from kit.views.parts.markup import button, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import heading, paragraph
from kit.words import say

USUAL_WINS = 3


class TurnsSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._view = context.view(self._choose).add_class("kit-card")
        self.box = box("kit-halves", self._view)

    def open(self, *_: Any) -> None:
        wins = self._context.records.most_wins()
        rotate = button(words("teacher.turns.rotate"), 1, on=wins == 1)
        stay = button(words("teacher.turns.stay"), wins if wins > 1 else USUAL_WINS, on=wins > 1)
        html = f'{heading("teacher.turns")}<div class="kit-choices">{rotate}{stay}</div>'
        if wins == 1:
            html += paragraph("teacher.turns.rotate.how")
        else:
            numbers = "".join(button(str(n), n, on=n == wins) for n in range(2, MAX_WINS + 1))
            html += paragraph("teacher.turns.stay.how", n=wins)
            html += (
                f'<h3>{words("teacher.turns.most")}</h3><div class="kit-choices">{numbers}</div>'
            )
        self._view.html = html

    def _choose(self, wins: int) -> None:
        self._context.records.set_most_wins(wins)
        self.open()
        self._context.notice.inform(say("teacher.turns.saved"))
