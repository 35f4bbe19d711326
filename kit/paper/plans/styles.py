"""The type and colours of a plan's pages. Sizes are in points."""

from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle

from kit.paper.plans import fonts
from kit.scene import palette

INK, RULE, TINT = HexColor(palette.INK), HexColor(palette.FAINT), HexColor(palette.ROAD[0])
BODY = ParagraphStyle("body", fontName=fonts.REGULAR, fontSize=10, leading=12.4, spaceAfter=3.5)
CELL = ParagraphStyle("cell", BODY, fontSize=9.5, leading=11.5, spaceAfter=0)
HEADER_CELL = ParagraphStyle("header cell", CELL, fontName=fonts.BOLD)
#: For the items of a list, and the line that leads into one.
CLOSE = ParagraphStyle("close", BODY, spaceAfter=1)
CODE = ParagraphStyle("code", CELL, fontName=fonts.CODE)
CAPTION = ParagraphStyle("caption", CELL, spaceBefore=3)
SUBTITLE = ParagraphStyle("subtitle", BODY, textColor=INK, spaceAfter=6)
_BOLD = ParagraphStyle("bold", BODY, fontName=fonts.BOLD, textColor=INK)
SMALL_HEADING = ParagraphStyle("small heading", _BOLD, spaceBefore=5, keepWithNext=1)
HEADINGS = {
    "h1": ParagraphStyle("title", _BOLD, fontSize=18, leading=21, spaceAfter=1),
    "h2": ParagraphStyle("heading", SMALL_HEADING, fontSize=12, leading=14, spaceBefore=8),
}
UNIT_HEADINGS = HEADINGS | {
    "h2": ParagraphStyle("week", HEADINGS["h1"], spaceAfter=6),
    "h3": ParagraphStyle("day", HEADINGS["h2"], spaceBefore=12),
}


def padded(across: float, down: float) -> list[Any]:
    """The style of a table whose cells have this much room round their text."""
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    padding = [(f"{side}PADDING", (0, 0), (-1, -1), room) for side, room in sides.items()]
    return [("VALIGN", (0, 0), (-1, -1), "TOP"), *padding]
