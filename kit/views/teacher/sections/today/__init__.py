"""The "Today" tab: who is away, who plays what with whom, and the button that starts the lesson."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from kit.classroom.overview import Row, proposal, read_overview
from kit.classroom.plan import TURN_MINUTES, Plan
from kit.classroom.records.rows import GAMES
from kit.classroom.today import Today
from kit.progress.record import stamp_after
from kit.table.options import OPTIONS
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import paragraph
from kit.views.teacher.sections.today import markup
from kit.words import say

#: A larger class is a whole school's list, and its pairs would not fit a page.
MOST_CHILDREN = 120


class TodaySection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._chosen = ""  # the child who is about to be moved
        self._away, self._groups, self._turns, self._pins = views = [
            context.view(self._press).add_class("kit-card") for _ in range(4)
        ]
        self.box = box("kit-stack", *views[:2], box("kit-halves", *views[2:]))

    def open(self, *_: Any) -> None:
        self._chosen = ""
        self.update()

    def update(self) -> None:
        records = self._context.records
        today = records.today()
        self._turns.html = markup.turns(today) if today.children else ""
        if not 0 < len(today.children) <= MOST_CHILDREN:
            key = "today.too_many" if today.children else "teacher.empty"
            self._groups.html = paragraph(key, most=MOST_CHILDREN)
            self._away.html = self._pins.html = ""
            return
        rows = read_overview(records).rows
        plan = _shown(today, rows)
        self._chosen = self._chosen if plan.group_of(self._chosen) else ""
        self._away.html = markup.away(today)
        self._groups.html = markup.groups(today, plan, rows, self._chosen, self._context.has_live)
        self._pins.html = markup.pins(today)

    def _press(self, *press: Any) -> None:
        records, chosen, self._chosen = self._context.records, self._chosen, ""
        match press:
            case "away", child, is_away:
                records.set_note([child], "absent", date.today().isoformat() if is_away else None)
            case "child", child if chosen:
                self._change(lambda plan: plan.swap(chosen, child))
            case "child", child:
                self._chosen = child
            case "join", other:
                self._change(lambda plan: plan.join(chosen, other))
            case ("computer",):
                self._change(lambda plan: plan.with_computer(chosen))
            case "game", child, game:
                self._change(lambda plan: plan.with_work(child, game=GAMES[game]))
            case "help", child, help if help in OPTIONS["help"].values:
                self._change(lambda plan: plan.with_work(child, help=help))
            case ("afresh",):
                self._propose_again()
            case "minutes", minutes if minutes in TURN_MINUTES:
                records.set_setting("minutes", minutes)
            case "wins", wins:
                records.set_most_wins(wins)
            case ("start",):
                records.classes.use(self._context.class_id)
                self._change(_started)
                self._context.go("live" if self._context.has_live else "today")
            case "end", lesson:  # which a page that is behind must not take for a later one
                records.change_plan(lambda today: Plan() if today.lesson == lesson else today.plan)
                self._context.go("today")
                self._context.notice.inform(say("today.ended"))
            case "go", *where:
                self._context.go(*where)
        self.update()

    def _propose_again(self) -> None:
        """Drop the plan. A lesson that is on needs its new groups stored, for the boards."""
        rows = read_overview(self._context.records).rows

        def change(today: Today) -> Plan:
            fresh = proposal(row for row in rows if row.child.id in today.present)
            return replace(today.plan, groups=fresh.groups) if today.has_lesson else Plan()

        self._context.records.change_plan(change)

    def _change(self, edit: Callable[[Plan], Plan]) -> None:
        rows = read_overview(self._context.records).rows
        self._context.records.change_plan(lambda today: edit(_shown(today, rows)))


def _shown(today: Today, rows: Sequence[Row]) -> Plan:
    """Return the plan, or the kit's proposal until the teacher has touched it."""
    if today.planned != Plan():
        return today.plan
    return proposal(row for row in rows if row.child.id in today.present)


def _started(plan: Plan) -> Plan:
    return plan if plan.day else replace(plan, day=date.today().isoformat(), number=stamp_after())
