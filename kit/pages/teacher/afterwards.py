"""Two sections that open from the class: tomorrow's small groups, and the graph by week."""

from collections.abc import Iterable
from typing import Any

from kit.classroom.overview.small_groups import number_groups, small_groups
from kit.classroom.overview.tally import by_week
from kit.pages.teacher.section import Section
from kit.progress.evidence import Evidence
from kit.words.dates import spelt

PARTS = ("alone", "helped", "slipped")  # of a bar, from the bottom


class GroupsSection(Section):
    under = "class"

    def values(self) -> dict[str, Any]:
        from kit.course.group_work import MINUTES, work_for  # which reads the lessons

        rows = self.context.now.rows
        by_slip = [(group, *work_for(group.game, group.slip)) for group in small_groups(rows)]
        return {"by_number": number_groups(rows), "by_slip": by_slip, "minutes": MINUTES}


class GraphSection(Section):
    under = "class"

    def values(self) -> dict[str, Any]:
        return {"weeks": weeks_of(self.records.evidence())}


def weeks_of(evidence: Iterable[Evidence]) -> dict[str, Any]:
    mondays, skills = by_week(evidence)
    days = {day: spelt(day, with_year=False) for day in mondays}
    return {"days": days, "skills": skills, "parts": PARTS}
