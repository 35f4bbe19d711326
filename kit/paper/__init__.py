"""The paper set: boards, pieces and classroom sheets, as vector PDFs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from kit.files import write_whole
from kit.paper.errors import PaperError
from kit.paper.sizes import PAPERS, Paper
from kit.progress.evidence import Child
from kit.words import say

if TYPE_CHECKING:
    from kit.classroom.family_report import FamilyReport

__all__ = ["PAPERS", "Paper", "PaperError", "Printed", "files", "reports", "write"]


@dataclass(frozen=True)
class Printed:
    """The PDFs of one printing."""

    files: dict[str, bytes]  # by file name
    warnings: tuple[str, ...]  # of names that did not print well, and of lessons passed over
    lessons: dict[str, tuple[str, ...]] = field(default_factory=dict)  # file names, by its title


def files(
    paper: Paper = "a4", children: Sequence[Child] = (), lessons: Path | None = None
) -> Printed:
    """Every PDF. With no children, the classroom's sheets have room to write names in.

    `lessons` is a folder of a teacher's own copies, which are printed in place of the kit's.
    """
    if paper not in PAPERS:
        raise PaperError(say("paper.error.size", paper=paper))
    from kit.paper.contents import by_lesson, everything  # ReportLab and HarfBuzz are slow to load

    return Printed(*everything(paper, children, lessons), by_lesson())


def class_files(paper: Paper, children: Sequence[Child]) -> Printed:
    """Only the PDFs that have the children's names."""
    from kit.paper.classroom.class_set import with_names

    return Printed(*with_names(paper, children))


def reports(each: Sequence["FamilyReport"], paper: Paper = "a4") -> tuple[bytes, tuple[str, ...]]:
    """One PDF with a page for each family, and a warning for whatever did not print."""
    from kit.paper.classroom.family_reports import family_reports  # which is slow to load

    return family_reports(each, paper)


def check_form(paper: Paper, children: Sequence[Child]) -> tuple[bytes, tuple[str, ...]]:
    """The number check's form, and a warning for each name that did not print."""
    from kit.paper.classroom.number_check_form import number_check_form  # which is slow to load

    return number_check_form(paper, children)


def write(
    folder: Path, paper: Paper = "a4", children: Sequence[Child] = (), lessons: Path | None = None
) -> Printed:
    """Put every PDF in `folder`, which is made if need be. No file is left half written."""
    printed = files(paper, children, lessons)
    path = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in printed.files.items():
            path = folder / name
            write_whole(path, data)
    except FileExistsError as error:
        raise PaperError(say("paper.error.not_folder", path=path)) from error
    except OSError as error:
        raise PaperError(say("paper.error.write", path=path, cause=error.strerror)) from error
    return printed
