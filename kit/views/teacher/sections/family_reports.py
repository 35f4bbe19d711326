"""The card that prints a report for each family."""

from datetime import date
from typing import Any

from kit import paper
from kit.classroom.curricula import CURRICULA
from kit.classroom.family_report import family_reports
from kit.paper.addresses import site_link
from kit.progress.evidence import RecordsError
from kit.views.parts.markup import button, select, words
from kit.views.teacher.context import Context
from kit.views.teacher.markup import choices, explained, field, text_form
from kit.words import say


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
