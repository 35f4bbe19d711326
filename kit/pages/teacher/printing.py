"""The "Print" tab: makes the paper set and the families' reports, to download."""

import io
from functools import partial
from typing import Any
from zipfile import ZipFile

from kit import paper
from kit.classroom.curricula import CURRICULA
from kit.classroom.overview import family_reports
from kit.pages.teacher.section import Section
from kit.paper.addresses import LinkError, site_link
from kit.progress.evidence import RecordsError
from kit.words import say


class PrintSection(Section):
    size: paper.Paper = "a4"
    printed: paper.Printed | None = None
    wrong_site: str | None = None  # what the teacher has typed, while it is no address

    def open(self, *_: Any) -> None:
        """Drop the files made before, since they hold the names that the class had then."""
        self.printed = self.wrong_site = None
        self.size = self.context.now.paper if self.context.now.classes else self.size

    def press(self, *press: Any) -> None:
        page, files = self.page, self.printed.files if self.printed else {}
        match press:
            case "size", size if size in paper.PAPERS:
                self.size, self.printed = size, None
                if self.context.now.classes:  # with none, there is nowhere to keep it
                    self.records.set_setting("paper", size)
            case ("make",):
                # A host with a page of ready-made files need make only those with names.
                make = paper.class_files if "paper" in page.host.links else paper.files
                page.make(partial(make, self.size, self.records.children()), self._show_files)
            case "file", name if name in files:
                page.download(name.rpartition("/")[2], files[name])
            case ("zip",) if files:
                page.download(f"{say('teacher.file.paper', paper=self.size)}.zip", _zipped(files))
            case "curriculum", name if name in ("", *CURRICULA):
                self.records.set_setting("curriculum", name)
            case "site", str(text), _:
                self._save_site(text)
            case ("reports",):
                if self.wrong_site is not None:  # or the old address would be printed
                    site_link(self.wrong_site, {})
                if not (reports := family_reports(self.records)):
                    raise RecordsError(say("records.empty"))
                page.make(partial(paper.reports, reports, self.size), self._download_reports)

    def values(self) -> dict[str, Any]:
        lessons = self.printed.lessons if self.printed else {}
        in_lessons = {name for names in lessons.values() for name in names}
        others = [name for name in getattr(self.printed, "files", ()) if name not in in_lessons]
        return {
            "groups": {say("teacher.print.course"): others, **lessons},
            "settings": self.context.now.settings,
            "sizes": paper.PAPERS,
            "curricula": CURRICULA,
        }

    def _show_files(self, printed: paper.Printed) -> None:
        self.printed = printed
        self.page.focus("zip")

    def _download_reports(self, made: tuple[bytes, tuple[str, ...]]) -> None:
        self.page.download(f"{self.context.file_name('reports.file')}.pdf", made[0])
        if made[1]:
            self.page.alert(" ".join(made[1]))

    def _save_site(self, text: str) -> None:
        try:
            self.records.set_setting("site", site_link(text, {}) if text.strip() else "")
        except LinkError:
            self.wrong_site = text
            if not self.page.is_typing:
                raise
        else:
            self.wrong_site = None
            if not self.page.is_typing:
                self.page.inform(say("reports.site.saved"))


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:  # a PDF is compressed already
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()
