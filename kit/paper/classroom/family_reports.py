"""Draws a page for each child's family, in that family's language."""

from collections.abc import Sequence

from kit.classroom.cars import car_for_family
from kit.classroom.family_report import FamilyReport
from kit.classroom.report_page import CODE, COMMENT, NAME, TEXT, page_of
from kit.paper.addresses import LinkError, site_link
from kit.paper.classroom.names import NameWriter, add_writing_line
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.letters import NoFontError
from kit.paper.pdf.qr import qr_code
from kit.paper.pdf.sheets import Sheets
from kit.paper.sizes import Paper
from kit.words import closest_language, current_language, say, use_language


def family_reports(reports: Sequence[FamilyReport], paper: Paper) -> tuple[bytes, tuple[str, ...]]:
    """Return one PDF with a page for each report, and a warning for whatever did not print."""
    names = NameWriter()
    sheets, warnings = Sheets(paper, say("report.file"), names.fitter), []
    for report in reports:
        sheets.page()
        has_name = names.write(sheets, report.child, report.child.name, NAME, 12)
        with use_language(closest_language([report.language])):
            _add_page(sheets, report, report.child.given_name if has_name else "")
        if not _add_comment(sheets, report.comment or ""):
            warnings.append(say("report.warning.comment", name=report.child.name))
    return sheets.finish(), (*names.warnings, *warnings)


def _add_page(sheets: Sheets, report: FamilyReport, name: str) -> None:
    picture, texts = page_of(report, name, link := _link(report))
    sheets.draw(picture, *([qr_code(link).fitted(CODE)] if link else []))
    for text, box, size, is_bold in texts:
        if is_bold:
            sheets.write(text, box, size, font=BOLD)
        else:
            sheets.paragraph(text, box, size)


def _add_comment(sheets: Sheets, comment: str) -> bool:
    """Add the comment, or else lines to write one on. Return False if it has no font."""
    try:
        if comment:
            sheets.paragraph(comment, COMMENT, TEXT)
            return True
    except NoFontError:
        pass  # the teacher is told, and can write it on the lines
    for row in COMMENT.rows(1, 1, 1):
        add_writing_line(sheets, row)
    return not comment


def _link(report: FamilyReport) -> str:
    """Return the address on the school's site that brings the child's car, with no name."""
    child, game = report.child, report.next_game
    car = car_for_family(child.id, child.picture, game, report.finished)
    try:
        options = {"game": str(report.next_game), "language": current_language()}
        return f"{site_link(report.site, options)}#car={car}" if report.site else ""
    except LinkError:  # the page refuses such an address, but a backup may hold anything
        return ""
