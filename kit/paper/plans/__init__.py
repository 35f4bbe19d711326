"""The lesson plans, their overview, the page for parents and the units, as PDFs."""

from functools import cache
from io import BytesIO
from pathlib import Path
from textwrap import shorten

from reportlab import platypus
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from kit.course import copies
from kit.course.documents import Document, documents
from kit.course.source import LessonError
from kit.course.unit_days import SETTINGS
from kit.paper.errors import PaperError
from kit.paper.pdf.sheets import SIZES
from kit.paper.plans import fonts
from kit.paper.plans.languages import languages_in
from kit.paper.plans.layout import Layout
from kit.paper.plans.styles import CELL
from kit.paper.sizes import Paper
from kit.scene import palette
from kit.words import current_language, say
from kit.words.file_names import stem


def kit_pdfs(paper: Paper) -> dict[str, bytes]:
    """The kit's own documents, by file name."""
    return dict(_kit_pdfs(paper, current_language()))


def own_pdfs(paper: Paper, folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """A teacher's copies by file name, and the warnings about her folder. Raises `PaperError`."""
    try:
        found, warnings = copies.read(folder)
        others = (each for each in languages_in(folder) if each != current_language())
        warnings += [say("lessons.warning.language", path=folder, code=each) for each in others]
        return {file_name(each.name): document_pdf(each, paper) for each in found}, warnings
    except LessonError as error:
        raise PaperError(error) from error


def file_name(document: str) -> str:
    is_unit = any(document == stem(f"file.unit-age-{age}") for age in SETTINGS)
    return f"{document}.pdf" if is_unit else f"{stem('file.lesson')}-{document}.pdf"


@cache
def _kit_pdfs(paper: Paper, language: str) -> dict[str, bytes]:
    """`language` is the current one, and keeps the cache's entries apart."""
    try:
        return {file_name(each.name): document_pdf(each, paper) for each in documents()}
    except LessonError as error:
        raise PaperError(error) from error


MARGIN = 38
LONGEST_FOOTER_TITLE = 50


def document_pdf(document: Document, paper: Paper) -> bytes:
    """Raises `LessonError`, with the line, for what cannot be printed."""
    page = SIZES[paper]
    width, height = (side - 2 * MARGIN for side in page)
    layout = Layout(document, height)
    flowables, title = layout.flowables(width), layout.title or document.name
    short_title = shorten(title, LONGEST_FOOTER_TITLE, placeholder="…")

    def margins(canvas: Canvas, _: object) -> None:
        number, credit = canvas.getPageNumber(), document.credit
        footer = say("lessons.footer", title=short_title, page=number)
        font = fonts.font_for(footer + document.legend + credit, CELL.fontName)
        canvas.setFillColor(HexColor(palette.GREY))
        canvas.setFont(font, CELL.fontSize)
        canvas.drawRightString(MARGIN + width, MARGIN - 14, footer)
        canvas.drawString(MARGIN, MARGIN - 14, document.legend)
        if number == 1:
            canvas.drawRightString(MARGIN + width, MARGIN + height + 5, credit)

    frame = platypus.Frame(MARGIN, MARGIN, width, height, 0, 0, 0, 0)
    file = BytesIO()
    platypus.BaseDocTemplate(
        file,
        pagesize=page,
        pageTemplates=[platypus.PageTemplate(frames=[frame], onPage=margins)],
        title=title,
        author=say("welcome.title"),
        lang=current_language(),
        invariant=True,
    ).build(flowables or [platypus.Spacer(0, 0)])
    return file.getvalue()
