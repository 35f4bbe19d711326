"""Draws a week's sheet for each child's family, in that family's language."""

from collections.abc import Sequence

from kit.paper.classroom.names import NameWriter
from kit.paper.pdf.sheets import Sheets
from kit.progress import ChildRecord
from kit.progress.evidence import Child
from kit.scene.shapes import Box


def add_home_sheets(
    sheets: Sheets, children: Sequence[tuple[Child, ChildRecord]], week: int, names: NameWriter
) -> None:
    """Add one page for each child, for week 1 to 6. `sheets` should have `names.fitter`."""
    for child, _ in children:
        sheets.page()
        names.write(sheets, child, child.name, Box(0, 0, 100, 12), 8)
