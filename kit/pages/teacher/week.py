"""The "This week" tab: today's step of the class's unit, and what to print and send home."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from kit.classroom.screen_time import CAPS, cap_in, minutes_on_screen, monday_of
from kit.pages.teacher import unit
from kit.pages.teacher.section import Section
from kit.pages.teacher.today import MOST_CHILDREN, shown_plan
from kit.paper import PAPERS
from kit.paper.home.message import home_message
from kit.words import LANGUAGES, current_language, say, use_language

if TYPE_CHECKING:
    from kit.paper.week import Contents, Made


class WeekSection(Section):
    """Only the teacher moves today's step, so no night, holiday or look ahead loses her place."""

    def open(self, looked_at: Any = None, *_: Any) -> None:
        self.is_picking, self.with_earlier = looked_at == "units", False
        self._looked_at = looked_at if isinstance(looked_at, int) else None

    def press(self, *press: Any) -> None:
        records = self.records
        match press:
            case "unit", age if age in unit.AGES:
                records.set_setting("unit", age)
                self.go("week")
            case (("step" | "done") as how, int(place)):
                records.set_setting("step", place + (how == "done"))
                self.context.has_ended = how == "done"
                self.go("week")
            case "tablets", bool(has_tablets):
                records.set_setting("tablets", has_tablets)
            case "cap", text if text in map(str, CAPS):
                records.set_setting("cap", int(text))
            case "size", size if size in PAPERS:
                records.set_setting("paper", size)
            case "earlier", bool(is_wanted):
                self.with_earlier = is_wanted
            case (("print" | "home") as what, int(place)) if age := self._age():
                self._print(what, age, unit.steps(age)[place])

    def values(self) -> dict[str, Any]:
        now, age = self.context.now, self._age()
        values = {"age": age, "ages": unit.AGES, "most": MOST_CHILDREN}
        if not age or self.is_picking:
            return values | {"step": None}
        steps = unit.steps(age)
        done = unit.days_done(now.settings, len(steps))
        looked_at = self._looked_at if self._looked_at in range(len(steps)) else None
        step = steps[min(done, len(steps) - 1) if looked_at is None else looked_at]
        # A child who has had their minutes on screen still plays on paper.
        plan = shown_plan(replace(now.today, capped=frozenset()), now.rows)
        return values | {
            "steps": steps,
            "step": step,
            "done": done,
            "as_html": unit.as_html,
            "contents": self._contents(step),
            "sizes": PAPERS,
            "messages": self._messages(step.week.number),
            "pairs": [[now.today.present[id] for id in each.children] for each in plan.groups],
            "minutes": self._minutes() if now.settings.get("tablets") else None,
            "cap": cap_in(now.settings),
            "caps": CAPS,
        }

    def _age(self) -> int | None:
        now = self.context.now
        return unit.age_in(now.settings) if 0 < len(now.today.children) <= MOST_CHILDREN else None

    def _minutes(self) -> dict[str, int]:
        monday = monday_of(date.today())
        return minutes_on_screen(self.records.evidence(since=monday, with_aside=True))

    def _messages(self, week: int) -> dict[str, str]:
        """Return the message in the teacher's language, and in that of any family."""
        today, found = self.context.now.today, {}
        of_families = {today.note(child.id, "language").value for child in today.children}
        for language in (current_language(), *(n for n in LANGUAGES if n in of_families)):
            with use_language(language):
                found[language] = home_message(week)
        return found

    def _contents(self, step: unit.Step) -> "Contents":
        from kit.paper.week import contents  # which reads the units

        children = len(self.context.now.today.children)
        return contents(step.week, children, with_earlier=self.with_earlier)

    def _print(self, what: str, age: int, step: unit.Step) -> None:
        from kit.paper.week import for_class, for_families

        now, week = self.context.now, step.week.number
        children = self.records.children()  # as listed, which is the order of the grid
        if what == "print":
            job = partial(for_class, age, week, self._contents(step), children, now.paper)
        else:
            records = [(child, self.records.record(child.id)) for child in children]
            job = partial(for_families, week, records, now.paper)
        name = self.context.file_name(f"week.file.{what}", week=week)

        def download(made: "Made") -> None:
            self.page.download(f"{name}.pdf", made.pdf)
            tell = self.page.alert if made.warnings else self.page.inform
            tell(" ".join([say("week.made", n=made.sheets, file=f"{name}.pdf"), *made.warnings]))

        self.page.make(job, download)
