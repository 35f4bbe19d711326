"""The lesson plans, their overview and the page for parents, as PDFs."""

from functools import cache
from pathlib import Path

from kit.course import copies
from kit.course.documents import documents
from kit.course.source import LessonError
from kit.paper.errors import PaperError
from kit.paper.plans.pages import document_pdf
from kit.paper.sizes import Paper
from kit.words import current_language
from kit.words.file_names import stem


def kit_pdfs(paper: Paper) -> dict[str, bytes]:
    """The kit's own documents, by file name."""
    return dict(_kit_pdfs(paper, current_language()))


def own_pdfs(paper: Paper, folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """A teacher's copies by file name, and the warnings about her folder. Raises `PaperError`."""
    try:
        found, warnings = copies.read(folder)
        return {file_name(each.name): document_pdf(each, paper) for each in found}, warnings
    except LessonError as error:
        raise PaperError(error) from error


def file_name(document: str) -> str:
    return f"{stem('file.lesson')}-{document}.pdf"


@cache
def _kit_pdfs(paper: Paper, language: str) -> dict[str, bytes]:
    """`language` is the current one, and keeps the cache's entries apart."""
    try:
        return {file_name(each.name): document_pdf(each, paper) for each in documents()}
    except LessonError as error:
        raise PaperError(error) from error
