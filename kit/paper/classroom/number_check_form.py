"""The number check on paper: its script, and a row of boxes for each child."""

from collections.abc import Sequence

from kit.paper.classroom.class_table import add_class_table, by_page
from kit.paper.classroom.names import NameWriter
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import CENTRE, UPRIGHT, Sheets, rule
from kit.paper.sizes import Paper
from kit.progress.evidence import Child
from kit.progress.number_check import HEAP, MOST_COUNTED, MOVE_BY, MOVE_FROM, ROUNDS
from kit.scene.shapes import Box
from kit.words import say

_HEADINGS = Box(0, 47, UPRIGHT.width, 14)


def number_check_form(paper: Paper, children: Sequence[Child]) -> tuple[bytes, tuple[str, ...]]:
    """Return the form as a PDF of its own, and a warning for each name that did not print."""
    names = NameWriter()
    sheets = Sheets(paper, say("check.title"), names.fitter)
    add_number_check_form(sheets, children, names)
    return sheets.finish(), names.warnings


def add_number_check_form(sheets: Sheets, children: Sequence[Child], names: NameWriter) -> None:
    """Add the form: a page for each 30 children, who should be as they were listed."""
    name, *rounds, count, move = _HEADINGS.columns(48, *[37] * len(ROUNDS), 15.5, 15.5)
    boxes = [box for each in rounds for box in each.rows(1, 1)[1].columns(*[1] * len(ROUNDS[0]))]
    figures = {"heap": HEAP, "most": MOST_COUNTED, "start": MOVE_FROM, "by": MOVE_BY}
    for own in by_page(children):
        add_class_table(sheets, say("check.title"), [name, *boxes, count, move], own, names)
        top = 9.0
        for part in ("give", "count", "move", "after"):
            words = say(f"check.form.{part}", **figures)
            top = sheets.paragraph(words, Box(0, top, UPRIGHT.width, 15), 2.9) + 1.2
        for n, box in enumerate(rounds, 1):
            sheets.draw(rule(box.at(0, 0), (box.x, UPRIGHT.height))._replace(width=0.5))
            key = "check.form.round" if n < len(ROUNDS) else "check.form.last_round"
            sheets.write(say(key, number=n), box.rows(1, 1)[0].grown(-0.6), 2.8, CENTRE)
        sheets.draw(rule(count.at(0, 0), (count.x, UPRIGHT.height))._replace(width=0.5))
        for number, box in zip((n for each in ROUNDS for n in each), boxes, strict=True):
            sheets.write(str(number), box, 4.2, CENTRE, BOLD)
        sheets.write(say("check.column.count"), count.grown(-1), 2.8, CENTRE)
        sheets.write(say("check.column.move"), move.grown(-1), 2.8, CENTRE)
