"""Two pages that open from the class view: tomorrow's small groups, and the class's graph."""

from html import escape
from typing import Any

from kit.classroom.overview import read_overview
from kit.classroom.overview.small_groups import SmallGroup, small_groups
from kit.course.group_work import MINUTES, work_for
from kit.progress import slip_name
from kit.views.parts.markup import button, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import choices, explained, game_title, listed, named, paragraph
from kit.views.teacher.sections.graph import graph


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
            cards = [_activity(group) for group in small_groups(read_overview(records).rows)]
            self._view.html = explained("teacher.groups") + listed(cards, "kit-activities")


def _activity(group: SmallGroup) -> str:
    warm_up, minutes, answer = work_for(group.game, group.slip)
    names = [button(named(child, short=True), child.id, group.game) for child in group.children]
    return (
        f"<h3>{escape(slip_name(group.slip))}</h3>{listed(names, 'kit-chips')}"
        f"<h4>{words('groups.warm_up', n=minutes)}</h4><p>{escape(warm_up)}</p>"
        f"<h4>{words('groups.turns', n=MINUTES - minutes)}</h4>"
        + paragraph("groups.turns.how", title=game_title(group.game), words=answer)
    )
