"""The class view, a screenful of children at a time."""

import unicodedata
from collections import defaultdict
from datetime import date
from typing import Any

import ipywidgets as widgets

from kit.classroom import exports
from kit.classroom.overview import Overview, overview
from kit.progress.evidence import Evidence
from kit.views.teacher import class_markup
from kit.views.teacher.desk import Desk, box
from kit.views.teacher.markup import paragraph, pressable, words
from kit.words import say

AT_A_TIME = 40


class ClassPart:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._overview = overview((), (), {})
        self._evidence: dict[str, list[Evidence]] = {}
        self._first = 0
        self.search = desk.worded(widgets.Text(), placeholder=_search, description=_search)
        self.search.observe(desk.guarded(lambda _: self._show(0)), "value")
        self._count = desk.sheet(self._show).add_class("kit-count")
        self._count.live = True
        self._table = desk.sheet(self._open_child).add_class("kit-card")
        self._tomorrow = desk.sheet(self._open_child).add_class("kit-stack")
        tools = box(
            "kit-row",
            desk.button("teacher.refresh", self.open, "kit-main"),
            self.search,
            self._count,
            desk.button("teacher.export.csv", self._export_csv),
            desk.button("teacher.export.xlsx", self._export_xlsx),
        )
        self.box = box("kit-stack", tools, box("kit-glance", self._table, self._tomorrow))

    def open(self, *_: Any) -> None:
        self._read()
        self._show(self._first)

    def _read(self) -> Overview:
        records = self._desk.records
        children = sorted(records.children(), key=lambda child: _folded(child.name))
        evidence = records.evidence()
        self._overview = overview(children, evidence, records.overrules())
        self._evidence = defaultdict(list)
        for each in evidence:
            self._evidence[each.child].append(each)
        return self._overview

    def _show(self, first: int) -> None:
        wanted = _folded(self.search.value.strip())
        found = [row for row in self._overview.rows if wanted in _folded(row.child.name)]
        self._first = first if 0 <= first < len(found) else 0
        rows = found[self._first : self._first + AT_A_TIME]
        self._count.html = self._pager(len(rows), len(found))
        if not rows:
            key = "teacher.search.none" if self._overview.rows else "teacher.empty"
            self._table.html, self._tomorrow.html = paragraph(key), ""
            return
        shown = {row.child for row in rows}
        pairs = [pair for pair in self._overview.pairs if shown.intersection(pair.children)]
        self._table.html = class_markup.table(rows, self._evidence)
        self._tomorrow.html = class_markup.tomorrow(rows, pairs)

    def _pager(self, shown: int, found: int) -> str:
        if shown == found:
            return words("teacher.children", n=found)
        first, last = self._first, self._first + shown
        before = first - AT_A_TIME if first else (found - 1) // AT_A_TIME * AT_A_TIME
        return (
            pressable(words("teacher.previous"), before)
            + words("teacher.range", first=first + 1, last=last, n=found)
            + pressable(words("teacher.next"), last)
        )

    def _open_child(self, *child_and_game: Any) -> None:
        self._desk.go("child", *child_and_game)

    def _export_csv(self) -> None:
        self._save("csv", exports.as_csv(self._read()))

    def _export_xlsx(self) -> None:
        self._save("xlsx", exports.as_xlsx(self._read()))

    def _save(self, suffix: str, data: bytes) -> None:
        self._show(self._first)
        self._desk.saver.save(f"{say('teacher.file.class', date=date.today())}.{suffix}", data)


def _search() -> str:
    return say("teacher.search")


def _folded(name: str) -> str:
    """Without case or accents, so that "zoe" finds Zoé."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
