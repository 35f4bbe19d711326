"""The "Today" tab: who is away, who plays what with whom, and the button that starts the lesson."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from kit.classroom.overview import Row, proposal
from kit.classroom.plan import LARGEST_GROUP, TURN_MINUTES, Group, Plan
from kit.classroom.records.day import MAX_WINS
from kit.classroom.records.rows import GAMES
from kit.classroom.today import Today
from kit.pages.teacher.pins import pin_in_words
from kit.pages.teacher.section import Section
from kit.pages.teacher.unit import age_in
from kit.progress.record import stamp_after
from kit.table.options import HELP_LEVELS, OPTIONS
from kit.words import say

#: A larger class is a whole school's list, and its pairs would not fit a page.
MOST_CHILDREN = 120
USUAL_WINS = 3


class TodaySection(Section):
    chosen = ""  # the child who is about to be moved

    def open(self, *_: Any) -> None:
        self.chosen = ""

    def press(self, *press: Any) -> None:
        records, chosen, self.chosen = self.records, self.chosen, ""
        match press:
            case "away", child, is_away:
                records.set_note([child], "absent", date.today().isoformat() if is_away else None)
            case "child", child if chosen:
                self._change(lambda plan: plan.swap(chosen, child))
            case "child", child:
                self.chosen = child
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
                records.classes.use(self.context.class_id)
                self._change(_started)
                self.context.has_ended = False
                self.go("live" if "live" in self.page.host.links else "today")
            case "end", lesson:  # which a page that is behind must not take for a later one
                records.change_plan(lambda today: Plan() if today.lesson == lesson else today.plan)
                self.context.has_ended = True
                self.go("today")
                self.page.inform(say("today.ended"))

    def values(self) -> dict[str, Any]:
        today, pinned = self.context.now.today, defaultdict(list)
        rows = self.context.now.rows if len(today.children) <= MOST_CHILDREN else ()
        settings = self.context.now.settings
        plan, by_id = (
            shown_plan(today, rows) if rows else Plan(),
            {row.child.id: row for row in rows},
        )
        self.chosen = self.chosen if plan.group_of(self.chosen) else ""
        for child in today.children:
            for name, value in today.pins.get(child.id, {}).items():
                pinned[pin_in_words(name, value)].append(child)

        def helps(group: Group) -> dict[str, str]:
            own = (
                today.pins.get(id, {}).get("help") or by_id[id].summary.help(group.game)
                for id in group.children
            )
            levels = " / ".join(dict.fromkeys(say(f"option.help.{level}") for level in own))
            for_all = {n: say("today.help.all", level=say(f"option.help.{n}")) for n in HELP_LEVELS}
            return {"auto": say("today.help.own", levels=levels)} | for_all

        return {
            "today": today,
            "on_paper": bool(age_in(settings))
            and not (settings.get("tablets") or today.has_lesson),
            "children": {id: row.child for id, row in by_id.items()},
            "groups": [(group, helps(group)) for group in plan.groups],
            "pinned": pinned,
            "titles": {game: say(f"game.{game}.title") for game in GAMES.values()},
            "lengths": TURN_MINUTES,
            "usual_wins": USUAL_WINS,
            "most": {"in_class": MOST_CHILDREN, "in_group": LARGEST_GROUP, "wins": MAX_WINS},
        }

    def _propose_again(self) -> None:
        """Drop the plan. A lesson that is on needs its new groups stored, for the boards."""
        rows = self.context.now.rows

        def change(today: Today) -> Plan:
            fresh = proposal(row for row in rows if row.child.id in today.at_screens)
            return replace(today.plan, groups=fresh.groups) if today.has_lesson else Plan()

        self.records.change_plan(change)

    def _change(self, edit: Callable[[Plan], Plan]) -> None:
        rows = self.context.now.rows
        self.records.change_plan(lambda today: edit(shown_plan(today, rows)))


def shown_plan(today: Today, rows: Sequence[Row]) -> Plan:
    """Return the plan, or the kit's proposal until the teacher has touched it."""
    if today.planned != Plan():
        return today.plan
    return proposal(row for row in rows if row.child.id in today.at_screens)


def _started(plan: Plan) -> Plan:
    return plan if plan.day else replace(plan, day=date.today().isoformat(), number=stamp_after())
