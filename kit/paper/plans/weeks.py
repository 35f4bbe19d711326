"""Adds one week of a unit to a PDF that has other sheets too."""

from reportlab.lib.colors import HexColor
from reportlab.platypus import Frame

from kit.course.units import Week
from kit.paper.pdf.sheets import Sheets
from kit.paper.plans import MARGIN, fonts
from kit.paper.plans.layout import Layout, height_of
from kit.paper.plans.styles import CELL
from kit.scene import palette
from kit.words import say


def add_week(sheets: Sheets, week: Week) -> int:
    """Draw the week's plan on new pages, with no day split, and return how many it took."""
    width, height = (side - 2 * MARGIN for side in sheets.size)
    layout = Layout(week.document, height)
    pages, room = 0, 0.0
    for _, section in layout.sections(width):
        if (needed := height_of(section, width)) > room:
            pages, room = pages + 1, height
            canvas, frame = sheets.bare_page(), Frame(MARGIN, MARGIN, width, height, 0, 0, 0, 0)
            footer, legend = (
                say("lessons.footer", title=layout.title, page=pages),
                week.document.legend,
            )
            canvas.setFillColor(HexColor(palette.GREY))
            canvas.setFont(fonts.font_for(footer + legend, CELL.fontName), CELL.fontSize)
            canvas.drawRightString(MARGIN + width, MARGIN - 14, footer)
            canvas.drawString(MARGIN, MARGIN - 14, legend)
        frame.addFromList(section, canvas)
        room -= needed
    return pages
