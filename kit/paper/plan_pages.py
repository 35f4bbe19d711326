"""The lesson plans, their overview and the page for parents, as PDF."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from io import BytesIO
from typing import Any, Literal

from reportlab import platypus
from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Table

from kit.course.blocks import Block, Card, Document, Grid, Heading, Illustrated, Paragraph, Points
from kit.course.documents import documents
from kit.paper import ink, plan_fonts
from kit.scene import palette
from kit.scene.scene import Scene
from kit.scene.shapes import Matrix
from kit.words import current_language, say
from kit.words.file_names import stem

PAGES = {"a4": A4, "letter": LETTER}
MARGIN = 38
CARD_PADDING = 8
GUTTER = 14
FIGURE_WIDTH = 216
FIGURE_HEIGHT = 126

INK, RULE, TINT = HexColor(palette.INK), HexColor(palette.FAINT), HexColor(palette.ROAD[0])
BODY = ParagraphStyle(
    "body", fontName=plan_fonts.REGULAR, fontSize=10, leading=12.4, spaceAfter=3.5
)
CELL = ParagraphStyle("cell", BODY, fontSize=9.5, leading=11.5, spaceAfter=0)
LEAD_IN = ParagraphStyle("lead-in", BODY, spaceAfter=1)
POINT = ParagraphStyle("point", LEAD_IN, leftIndent=10, bulletText="•")
CAPTION = ParagraphStyle("caption", CELL, fontName=plan_fonts.ITALIC, spaceBefore=3)
BOLD = ParagraphStyle("bold", BODY, fontName=plan_fonts.BOLD, textColor=INK)
TITLE = ParagraphStyle("title", BOLD, fontSize=18, leading=21, spaceAfter=1)
SUBTITLE = ParagraphStyle("subtitle", BODY, textColor=INK, spaceAfter=6)
HEADING = ParagraphStyle("heading", BOLD, fontSize=12, leading=14, spaceBefore=8, keepWithNext=1)


def plan_pdfs(paper: Literal["a4", "letter"] = "a4") -> dict[str, bytes]:
    """Each document's PDF, by the name of its file."""
    if paper not in PAGES:
        raise ValueError(say("plans.no_such_paper", paper=f"{paper!r:.40}"))
    return {plan_file_name(each.name): _pdf(each, PAGES[paper]) for each in documents()}


def plan_file_name(document: str) -> str:
    return f"{stem('file.lesson')}-{document}.pdf"


class _Figure(Flowable):
    """A scene, as large as the room for a figure allows."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.scale = min(FIGURE_WIDTH / scene.size.width, FIGURE_HEIGHT / scene.size.height)
        self.width, self.height = (side * self.scale for side in scene.size)

    def draw(self) -> None:
        upright = Matrix(self.scale, 0, 0, -self.scale, 0, self.height)
        ink.draw(self.canv, ink.flatten(self.scene), upright)


def _pdf(document: Document, page: tuple[float, float]) -> bytes:
    def footer(canvas: Canvas, _: object) -> None:
        canvas.setFillColor(HexColor(palette.GREY))
        text = say("plans.footer", title=document.title, page=canvas.getPageNumber())
        canvas.setFont(plan_fonts.font_for(text + document.legend, CELL.fontName), CELL.fontSize)
        canvas.drawRightString(page[0] - MARGIN, MARGIN - 14, text)
        canvas.drawString(MARGIN, MARGIN - 14, document.legend)

    width, height = (side - 2 * MARGIN for side in page)
    frame = platypus.Frame(MARGIN, MARGIN, width, height, 0, 0, 0, 0)
    file = BytesIO()
    platypus.BaseDocTemplate(
        file,
        pagesize=page,
        pageTemplates=[platypus.PageTemplate(frames=[frame], onPage=footer)],
        title=document.title,
        author=say("welcome.title"),
        lang=current_language(),
        invariant=True,
    ).build(
        [
            _set(document.title, TITLE),
            _set(document.subtitle, SUBTITLE),
            *_flow(document.blocks, width),
        ]
    )
    return file.getvalue()


def _set(text: str, style: ParagraphStyle) -> Flowable:
    linked = re.sub(r"\[([^]]+)\]\((https?:[^)]+)\)", r'<a href="\2"><u>\1</u></a>', escape(text))
    # A link to another plan leads nowhere on paper.
    plain = re.sub(r"\[([^]]+)\]\([^)]+\)", r"\1", linked)
    if (font := plan_fonts.font_for(text, style.fontName)) != style.fontName:
        style = ParagraphStyle(style.name, style, fontName=font)
    return platypus.Paragraph(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", plain), style)


def _flow(blocks: Iterable[Block], width: float) -> Iterator[Flowable]:
    for block in blocks:
        match block:
            case Heading(text):
                yield _set(text, HEADING)
            case Paragraph(text, label):
                yield _set(f"**{label}** {text}" if label else text, BODY)
            case Points(label, points):
                yield _set(f"**{label}**", LEAD_IN)
                yield from (_set(point, POINT) for point in points)
            case Grid():
                yield _grid(block, width)
            case Illustrated():
                yield _illustrated(block, width)
            case Card():
                yield _card(block, width)


def _padded(across: float, down: float) -> list[Any]:
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    padding = [(f"{side}PADDING", (0, 0), (-1, -1), room) for side, room in sides.items()]
    return [("VALIGN", (0, 0), (-1, -1), "TOP"), *padding]


def _grid(grid: Grid, width: float) -> Flowable:
    header = [f"**{cell}**" for cell in grid.header]
    return Table(
        [[_set(cell, CELL) for cell in row] for row in (header, *grid.rows)],
        [width * share / sum(grid.shares) for share in grid.shares],
        style=[
            *_padded(4, 2.5),
            ("BACKGROUND", (0, 0), (-1, 0), TINT),
            ("LINEBELOW", (0, 0), (-1, -1), 0.4, RULE),
        ],
        repeatRows=1,
        spaceAfter=5,
    )


def _illustrated(block: Illustrated, width: float) -> Flowable:
    words = list(_flow(block.paragraphs, width))
    figure = _Figure(block.scene)
    picture = [figure, _set(block.caption, CAPTION)]
    return Table(
        [[words, "", picture]],
        [width - GUTTER - figure.width, GUTTER, figure.width],
        style=[*_padded(0, 0), ("VALIGN", (-1, 0), (-1, 0), "MIDDLE")],
        spaceAfter=BODY.spaceAfter,
    )


def _card(card: Card, width: float) -> Flowable:
    return Table(
        [[list(_flow(card.blocks, width - 2 * CARD_PADDING))]],
        [width],
        style=[*_padded(CARD_PADDING, CARD_PADDING), ("BOX", (0, 0), (-1, -1), 1.4, INK)],
        cornerRadii=[7] * 4,
    )
