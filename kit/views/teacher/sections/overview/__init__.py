"""The "Class" tab: shows the class overview, a screenful of children at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from html import escape
from typing import Any

import ipywidgets as widgets

from kit.classroom.alphabet import folded
from kit.classroom.overview import Overview, Row, exports, read_overview
from kit.classroom.overview.small_groups import number_groups, small_groups
from kit.progress.evidence import Child, Evidence
from kit.progress.names import case_name, slip_name
from kit.progress.skills import GAMES
from kit.rules.base import GameId
from kit.views.parts.markup import button, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import choices, game_title, heading, listed, named, paragraph
from kit.views.teacher.sections.overview.table import table
from kit.words import say

PAGE_SIZE = 40


class OverviewSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._overview = Overview(())
        self._first = 0
        self.search = context.translated(widgets.Text(), placeholder=_search, description=_search)
        self.search.observe(context.guarded(lambda _: self._show(0)), "value")
        self._count = context.view(self._show).add_class("kit-count")
        self._count.live = True
        self._table = context.view(self._open).add_class("kit-card")
        self._tomorrow = context.view(self._open).add_class("kit-stack")
        tools = box(
            "kit-row",
            self.search,
            self._count,
            context.button("graph.show", lambda: context.go("afterwards", "graph")),
            context.button("teacher.export.csv", lambda: self._export("csv", exports.as_csv)),
            context.button("teacher.export.xlsx", lambda: self._export("xlsx", exports.as_xlsx)),
        )
        self.box = box("kit-stack", tools, box("kit-glance", self._table, self._tomorrow))

    def open(self, *_: Any) -> None:
        self.update()

    def update(self) -> None:
        self._overview = read_overview(self._context.records)
        self._show(self._first)

    def _show(self, first: int) -> None:
        wanted = folded(self.search.value.strip())
        found = [row for row in self._overview.rows if wanted in folded(row.child.name)]
        self._first = first if 0 <= first < len(found) else 0
        rows = found[self._first : self._first + PAGE_SIZE]
        self._count.html = self._pager(len(rows), len(found))
        if not rows:
            key = "teacher.search.none" if self._overview.rows else "teacher.empty"
            self._table.html, self._tomorrow.html = paragraph(key), ""
            return
        self._table.html, self._tomorrow.html = table(rows), tomorrow(rows)

    def _pager(self, shown: int, found: int) -> str:
        if shown == found:
            return words("teacher.children", n=found)
        first, last = self._first, self._first + shown
        before = first - PAGE_SIZE if first else (found - 1) // PAGE_SIZE * PAGE_SIZE
        return (
            button(words("teacher.previous"), before)
            + words("teacher.range", first=first + 1, last=last, n=found)
            + button(words("teacher.next"), last)
        )

    def _open(self, *press: Any) -> None:
        self._context.go(*("afterwards", "groups") if press[0] == "go" else ("child", *press))

    def _export(self, suffix: str, write: Callable[[Overview, Sequence[Evidence]], bytes]) -> None:
        self.update()
        data = write(self._overview, self._context.records.evidence())
        self._context.downloader.save(
            f"{say('teacher.file.class', date=date.today())}.{suffix}", data
        )


def _search() -> str:
    return say("teacher.search")


def tomorrow(rows: Sequence[Row]) -> str:
    """A card for each of the two lists."""
    next_game = {row.child: row.next_game for row in rows}
    sharing = [
        (say("groups.number", skill=case_name(case)), [_name_button(c, next_game[c]) for c in own])
        for case, own in number_groups(rows)
    ]
    sharing += [
        (slip_name(group.slip), [_name_button(child, group.game) for child in group.children])
        for group in small_groups(rows)
    ]
    ready = defaultdict(list)
    for row in filter(_about_to_start, rows):
        ready[row.next_game].append(_name_button(row.child, row.next_game))
    starting = [(game_title(game), ready[game]) for game in GAMES if game in ready]
    activities = choices(button(words("groups.show"), "go", "groups")) if sharing else ""
    return _card("teacher.groups", sharing, "groups.none", activities) + _card(
        "teacher.ready", starting, "teacher.nobody"
    )


def _about_to_start(row: Row) -> bool:
    """Whether the child is ready in the game before the next, and not yet judged in that."""
    place = GAMES.index(row.next_game)
    return (
        place > 0
        and row.advice[GAMES[place - 1]].status == "ready"
        and row.advice[row.next_game].status in ("unseen", "not_enough")
    )


def _card(key: str, groups: Iterable[tuple[str, list[str]]], if_none: str, below: str = "") -> str:
    body = "".join(
        f"<div><h3>{escape(title)}</h3>{listed(items, 'kit-chips')}</div>"
        for title, items in groups
    )
    return (
        f'<section class="kit-card">{heading(key)}'
        f'<div class="kit-groups">{body or paragraph(if_none)}</div>{below}</section>'
    )


def _name_button(child: Child, game: GameId) -> str:
    return button(named(child, short=True), child.id, game)
