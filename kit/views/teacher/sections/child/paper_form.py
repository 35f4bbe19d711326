"""The form that adds what the teacher saw a child do away from the screen."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from typing import Any
from uuid import uuid4

import ipywidgets as widgets

from kit.progress.away import MOST_ON_PAPER, on_paper
from kit.progress.evidence import Evidence
from kit.progress.names import case_name, slip_name
from kit.progress.skills import SLIPS, cases_in
from kit.rules.base import GameId
from kit.views.teacher.boxes import box, set_visible
from kit.views.teacher.context import Context
from kit.views.teacher.markup import explained
from kit.words import say


class PaperForm:
    def __init__(self, context: Context, added: Callable[[], None]) -> None:
        self._context, self._added = context, added
        self._child = ""
        self._game: GameId = 1
        self.day = context.translated(
            widgets.DatePicker(value=date.today()), description=lambda: say("teacher.paper.day")
        )
        self.case = context.translated(
            widgets.Dropdown(), description=lambda: say("teacher.paper.case")
        )
        self._last: Evidence | None = None  # which the next line of the same day joins
        self.right = context.translated(_counter(), description=lambda: say("teacher.paper.right"))
        self._counters = [_counter() for _ in range(max(map(len, SLIPS.values())))]
        self.slips: dict[str, Any] = {}
        self.box = box(
            "kit-card kit-stack kit-form",
            context.text(lambda: explained("teacher.paper")),
            box("kit-fields", self.day, self.case, self.right, *self._counters),
            context.button("teacher.paper.add", self._add, "kit-main"),
        )

    def start(self, child: str, game: GameId) -> None:
        """Empty the form for this child and game.

        The day is kept, for a teacher who is copying out one observation sheet.
        """
        self._child, self._game, self._last = child, game, None
        self.case.options = [(case_name(case), case) for case in cases_in(game)]
        self.case.index = 0
        self.slips = dict(zip(SLIPS[game], self._counters, strict=False))
        for slip, counter in self.slips.items():
            counter.description = slip_name(slip)
        for place, counter in enumerate(self._counters):
            set_visible(counter, place < len(self.slips))
        self._empty()

    def _empty(self) -> None:
        for counter in (self.right, *self._counters):
            counter.value = 0

    def _add(self) -> None:
        slips = {slip: counter.value for slip, counter in self.slips.items() if counter.value}
        day = self.day.value
        if not self.right.value and not slips:
            self._context.notice.alert(say("teacher.paper.nothing"))
        elif day is None or not date(2000, 1, 1) <= day <= date.today():
            self._context.notice.alert(say("teacher.paper.bad_day"))
        else:
            when = datetime.combine(day, datetime.now().time()).astimezone()
            seen, records = (
                on_paper(self.case.value, self.right.value, slips),
                self._context.records,
            )
            record = records.record(self._child)
            last = self._last and record.sitting(self._last.sitting)
            if not last or last.discarded or last.when.date() != day:
                order = record.next_stamp() if day == date.today() else 0
                last = Evidence(
                    uuid4().hex, self._child, self._game, "paper", when, (), order=order
                )
            self._last = replace(last, tries=last.tries + seen)
            records.save(self._last)
            self._context.notice.inform(say("teacher.paper.added", n=len(seen)))
            self._empty()
            self._added()


def _counter() -> Any:
    return widgets.BoundedIntText(min=0, max=MOST_ON_PAPER)
