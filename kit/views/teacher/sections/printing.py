"""The "Print" tab: makes the paper set and the families' reports, to download."""

import io
from collections.abc import Sequence
from datetime import date
from html import escape
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from kit import paper
from kit.classroom.curricula import CURRICULA
from kit.classroom.overview import family_reports
from kit.paper.addresses import site_link
from kit.progress.evidence import RecordsError
from kit.views.parts.markup import button, select, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import choices, explained, field, listed, paragraph, text_form
from kit.words import say


class PrintSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._paper: paper.Paper = "a4"
        self._files: dict[str, bytes] = {}
        self._sizes = context.view(self._choose)
        self._list = context.view(self._download).add_class("kit-card")
        self._list.live = True
        make = context.button("teacher.print.make", self._make, "kit-main")
        self._reports = FamilyReportsCard(context)
        cards = box("kit-halves", box("kit-card kit-stack", self._sizes, make), self._reports.view)
        self.box = box("kit-stack", cards, self._list)

    def open(self, *_: Any) -> None:
        """Drop the files made before, since they hold the names that the class had then."""
        self._files = {}
        self._show("")
        sizes = "".join(
            button(words(f"teacher.print.{size}"), size, on=size == self._paper)
            for size in paper.PAPERS
        )
        self._sizes.html = explained("teacher.print") + f'<div class="kit-choices">{sizes}</div>'
        self._reports.open(self._paper)

    def _choose(self, size: paper.Paper) -> None:
        self._paper = size
        self.open()

    def _make(self) -> None:
        self._show(paragraph("teacher.print.making"))
        try:
            printed = paper.files(self._paper, self._context.records.children())
        finally:
            self._show("")
        self._files = printed.files
        warnings = "".join(
            f'<p class="kit-warning" role="alert">{escape(each)}</p>' for each in printed.warnings
        )
        everything = button(words("teacher.print.all"), None, kind="kit-main")
        in_lessons = {name for names in printed.lessons.values() for name in names}
        others = [name for name in self._files if name not in in_lessons]
        groups = {say("teacher.print.course"): others, **printed.lessons}
        self._show(
            explained("teacher.print.files")
            + warnings
            + everything
            + listed([_group(*group) for group in groups.items()], "kit-lines kit-lessons")
        )

    def _show(self, html: str) -> None:
        self._list.html = html

    def _download(self, name: str | None) -> None:
        if name is not None:
            self._context.downloader.save(name.rpartition("/")[2], self._files[name])
            return
        packed = io.BytesIO()
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for each, data in self._files.items():
                archive.writestr(each, data)
        self._context.downloader.save(
            f"{say('teacher.file.paper', paper=self._paper)}.zip", packed.getvalue()
        )


def _group(title: str, names: Sequence[str]) -> str:
    buttons = [button(escape(name), name) for name in names]
    return f"<h3>{escape(title)}</h3>{listed(buttons, 'kit-files')}"


class FamilyReportsCard:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._paper: paper.Paper = "a4"
        self.view = context.view(self._press).add_class("kit-card")

    def open(self, size: paper.Paper) -> None:
        self._paper, settings = size, self._context.records.settings()
        names = {"": say("curriculum.none")} | {
            name: say(f"curriculum.{name}") for name in CURRICULA
        }
        chosen = select(names, settings.get("curriculum", ""), "curriculum")
        site = str(settings.get("site", ""))
        self.view.html = (
            explained("teacher.reports")
            + field("reports.curriculum", chosen)
            + text_form("site", say("reports.site"), site, say("reports.site.save"), is_main=False)
            + choices(button(words("reports.download"), "download", kind="kit-main"))
        )

    def _press(self, *press: Any) -> None:
        context = self._context
        match press:
            case "curriculum", name:
                context.records.set_setting("curriculum", name)
            case "site", text:
                context.records.set_setting("site", site_link(text, {}) if text.strip() else "")
                context.notice.inform(say("reports.site.saved"))
            case _:
                if not (reports := family_reports(context.records)):
                    raise RecordsError(say("records.empty"))
                data, warnings = paper.reports(reports, self._paper)
                context.downloader.save(f"{say('reports.file', date=date.today())}.pdf", data)
                if warnings:
                    context.notice.alert(" ".join(warnings))
        self.open(self._paper)
