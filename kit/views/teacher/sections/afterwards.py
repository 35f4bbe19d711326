"""Two pages that open from the class view: tomorrow's small groups, and the class's graph."""

from collections.abc import Iterable, Sequence
from datetime import date
from html import escape
from itertools import starmap
from typing import Any

from kit.classroom.overview import read_overview
from kit.classroom.overview.small_groups import SmallGroup, number_groups, small_groups
from kit.classroom.overview.tally import Tally, by_week
from kit.course.group_work import MINUTES, work_for
from kit.progress import skill_name, slip_name
from kit.progress.evidence import Child, Evidence
from kit.progress.names import case_name
from kit.progress.skills import GAMES, SKILLS, Case
from kit.views.parts.markup import button, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import (
    choices,
    explained,
    game_title,
    heading,
    listed,
    named,
    paragraph,
)
from kit.words.dates import spelt


class AfterwardsSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._back = context.view(lambda: context.go("class"))
        self._view = context.view(lambda *child_and_game: context.go("child", *child_and_game))
        self.box = box("kit-stack", self._back, self._view.add_class("kit-card"))

    def open(self, *which: Any) -> None:
        records = self._context.records
        self._back.html = choices(button(words("teacher.back")))
        if which == ("graph",):
            self._view.html = graph(records.evidence())
        else:
            rows = read_overview(records).rows
            cards = [
                *starmap(_on_a_number, number_groups(rows)),
                *map(_activity, small_groups(rows)),
            ]
            self._view.html = explained("teacher.groups") + listed(cards, "kit-activities")


def _on_a_number(case: Case, children: Sequence[Child]) -> str:
    game = next(game for game in GAMES if case.skill in SKILLS[game])
    names = [button(named(child, short=True), child.id, game) for child in children]
    how = paragraph(
        f"groups.number.{'take' if case.skill == 'take' else 'move'}", number=case.number
    )
    return (
        f"<h3>{words('groups.number', skill=case_name(case))}</h3>{listed(names, 'kit-chips')}{how}"
    )


def _activity(group: SmallGroup) -> str:
    warm_up, minutes, answer = work_for(group.game, group.slip)
    names = [button(named(child, short=True), child.id, group.game) for child in group.children]
    return (
        f"<h3>{escape(slip_name(group.slip))}</h3>{listed(names, 'kit-chips')}"
        f"<h4>{words('groups.warm_up', n=minutes)}</h4><p>{escape(warm_up)}</p>"
        f"<h4>{words('groups.turns', n=MINUTES - minutes)}</h4>"
        + paragraph("groups.turns.how", title=game_title(group.game), words=answer)
    )


PARTS = ("alone", "helped", "slipped")  # of a bar, from the bottom


def graph(evidence: Iterable[Evidence]) -> str:
    """A table with a bar in each cell, so that it can be read as well as seen."""
    mondays, skills = by_week(evidence)
    if not mondays:
        return heading("teacher.graph") + paragraph("graph.nothing")
    days = "".join(f'<th scope="col">{_day(day)}</th>' for day in mondays)
    rows = "".join(
        f'<tr><th scope="row">{escape(skill_name(skill))}</th>'
        + "".join(f"<td>{_bar(weeks[day]) if day in weeks else ''}</td>" for day in mondays)
        + "</tr>"
        for skill, weeks in skills.items()
    )
    legend = [f'<i class="kit-{part}"></i>{words(f"graph.{part}")}' for part in PARTS]
    head = f'<thead><tr><th scope="col">{words("graph.week")}</th>{days}</tr></thead>'
    return (
        f"{explained('teacher.graph')}{listed(legend, 'kit-legend')}"
        f'<div class="kit-graph" tabindex="0" role="group" aria-label="{words("teacher.graph")}">'
        f"<table>{head}<tbody>{rows}</tbody></table></div>"
    )


def _day(day: date) -> str:
    return escape(spelt(day, with_year=False)).replace(" ", " <br>", 1)


def _bar(tally: Tally) -> str:
    counts = tally.alone, tally.right - tally.alone, tally.tries - tally.right
    parts = zip(PARTS, counts, strict=True)
    bar = "".join(f'<i class="kit-{part}" style="flex:{n}"></i>' for part, n in parts if n)
    about = words("graph.cell", right=tally.right, n=tally.tries, alone=tally.alone)
    return (
        f'<div class="kit-bars" role="img" title="{about}" aria-label="{about}">{bar}</div>'
        f'<small aria-hidden="true">{tally.right}/{tally.tries}</small>'
    )
