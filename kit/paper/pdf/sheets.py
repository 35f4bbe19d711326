"""A PDF, drawn in millimetres from the top left of a frame that fits both A4 and Letter."""

from io import BytesIO
from typing import Final

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from kit.paper.pdf import ink
from kit.paper.pdf.lettering import BOLD, REGULAR, Block, Line, TextFitter
from kit.paper.sizes import Paper
from kit.scene import palette
from kit.scene.palette import INK, WHITE
from kit.scene.shapes import Art, Box, Matrix, Point, Polygon, Shape, art, line
from kit.words import current_language, say

SIZES = {"a4": A4, "letter": LETTER}
# A4's width and Letter's height, less a margin of 10. So pieces of one fit boards of the other.
UPRIGHT, SIDEWAYS = Box(0, 0, 190, 259), Box(0, 0, 259, 190)
HEADING = 11
#: What a sheet of pieces has left between its heading and its warning.
ROOM_FOR_PIECES = Box(0, HEADING, 190, 239)
RULER = 50
LEFT, CENTRE, RIGHT = 0, 0.5, 1
_INVISIBLE: Final = 3  # PDF's text mode that paints nothing

#: The screen's broad tints, made paler to spare the ink.
PALER_TINTS = {
    palette.ROAD[0]: WHITE,
    palette.ROAD[1]: "#F4F1E9",
    palette.ASPHALT: "#EEF0F2",
    palette.CONCRETE: WHITE,
    palette.KERB: WHITE,
    palette.LIGHT_SQUARE: WHITE,
    palette.FRAME: "#F3E0C2",
    palette.PAPER: WHITE,
    palette.WOOD: "#F8E9CF",
    palette.DARK_SQUARE: "#B4C7BB",
}


def with_less_ink(picture: Art) -> Art:
    """`picture` with its broad tints made paler."""
    shapes = (s._replace(fill=s.fill and PALER_TINTS.get(s.fill, s.fill)) for s in picture.shapes)
    # The white lines of a dark road would be lost on a pale one.
    return art(*(s._replace(stroke=INK) if s.stroke == palette.ROAD_LINE else s for s in shapes))


def rule(*points: Point, dashed: bool = False) -> Shape:
    """A thin line through `points`."""
    return Shape(line(*points), stroke=INK, width=0.4 if dashed else 0.25, dashed=dashed)


def cut_line(box: Box) -> Shape:
    return Shape(box, stroke=palette.GREY, width=0.25)


class Sheets:
    """One PDF that is being drawn, a page at a time."""

    def __init__(self, paper: Paper, title: str, fitter: TextFitter | None = None) -> None:
        self._size = SIZES[paper]
        self._fitter = fitter or TextFitter()
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file, self._size, invariant=True, pageCompression=1, lang=current_language()
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor(say("paper.kit"))
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._forms: dict[Art, str] = {}
        self._started = False

    def page(self, frame: Box = UPRIGHT) -> None:
        if self._started:
            self._canvas.showPage()
        self._started = True
        width, height = self._size if frame == UPRIGHT else self._size[::-1]
        self._canvas.setPageSize((width, height))
        left, top = (width - frame.width * mm) / 2, (height + frame.height * mm) / 2
        self._canvas.transform(mm, 0, 0, -mm, left, top)

    def headed_page(self, title: str, note: str, frame: Box = UPRIGHT) -> None:
        """A page of the game set, with a bar that shows whether the printer has shrunk it."""
        self.page(frame)
        start = frame.right - RULER
        self.write(title, Box(0, 0, start - 4, 5), 3.8, font=BOLD)
        self.write(note, Box(0, 5, start - 4, 4.5), 2.8)
        self.draw(rule((start, 1), (start, 3), (frame.right, 3), (frame.right, 1)))
        self.write(say("paper.ruler"), Box(start, 3.6, RULER, 3), 2.2, CENTRE)

    def page_of_pieces(self, title: str, note: str) -> None:
        """Start a headed page that warns of small parts."""
        self.headed_page(title, note)
        self.warn_of_small_parts(Box(0, ROOM_FOR_PIECES.bottom + 2.5, 190, 6.5), 3.4)

    def warn_of_small_parts(self, box: Box, size: float) -> None:
        """Add the choking warning in `box`, which is at the left edge."""
        top = box.y
        sign = Polygon(((3.8, top), (7.3, top + 6.2), (0.3, top + 6.2)))
        self.draw(Shape(sign, palette.YELLOW, INK, 0.5))
        self.write("!", Box(0, top + 1.8, 7.6, 4.6), 3.8, CENTRE, BOLD)
        self.write(
            say("paper.small_parts"), box._replace(x=10, width=box.width - 10), size, font=BOLD
        )

    def draw(self, *parts: Shape | Art, within: Box | None = None) -> None:
        self._canvas.saveState()
        if within:
            window = self._canvas.beginPath()
            window.rect(*within[:4])
            self._canvas.clipPath(window, stroke=0)
        ink.draw(self._canvas, art(*parts), Matrix())
        self._canvas.restoreState()

    def repeat(self, picture: Art, matrix: Matrix) -> None:
        """Draw a picture that the file holds only once, however many pages show it."""
        canvas = self._canvas
        if (name := self._forms.get(picture)) is None:
            name = self._forms[picture] = f"a{len(self._forms)}"
            bounds = picture.bounds.grown(2)
            canvas.beginForm(name, int(bounds.x), int(bounds.y), bounds.right, bounds.bottom)
            ink.draw(canvas, picture, Matrix())
            canvas.endForm()
        canvas.saveState()
        canvas.transform(*matrix)
        canvas.doForm(name)
        canvas.restoreState()

    def write(
        self, text: str, box: Box, size: float, align: float = LEFT, font: str = REGULAR
    ) -> float:
        """Fit `text` into `box`, and return the size that it came to."""
        block = self._fitter.fit(text, box.width, box.height, size, font)
        self._block(block, box._replace(y=box.centre[1] - block.height / 2), align)
        return block.size

    def paragraph(self, text: str, box: Box, size: float) -> float:
        """Fit `text` into the top of `box`, and return where it ends."""
        block = self._fitter.flow(text, box.width, box.height, size)
        self._block(block, box, None)
        return box.y + block.height

    def write_upward(self, text: str, box: Box, size: float) -> None:
        self._canvas.saveState()
        self._canvas.transform(*Matrix.placing(*box.centre, 1, -90))
        self.write(text, Box.around(0, 0, box.height, box.width), size, CENTRE)
        self._canvas.restoreState()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _block(self, block: Block, box: Box, align: float | None) -> None:
        """With no `align`, each line begins at the side from which it is read."""
        y = box.y
        for row in block.lines:
            y += row.ascent * block.size
            side = row.is_leftward if align is None else align
            self._line(row, block, box.x + (box.width - row.width * block.size) * side, y)
            y += row.descent * block.size

    def _line(self, row: Line, block: Block, x: float, y: float) -> None:
        canvas = self._canvas
        place = Matrix.placing(x, y, block.size)
        for glyph in row.glyphs:
            self.repeat(art(Shape(glyph.outline, INK)), place @ glyph.matrix)
        canvas.saveState()
        text = canvas.beginText()
        text.setTextTransform(1, 0, 0, -1, x, y)
        text.setFont(block.font, block.size)
        text.setFillColor(HexColor(INK))
        if row.glyphs:
            # Outlines cannot be searched or read aloud, so unseen text says what they spell.
            spelling = f"\ufeff{row.text}".encode("utf-16-be").hex()
            canvas.addLiteral(f"/Span <</ActualText <{spelling}>>> BDC")
            text.setTextRenderMode(_INVISIBLE)
            text.setHorizScale(100 * row.width / canvas.stringWidth("_", block.font, 1))
        text.textOut("_" if row.glyphs else row.text)
        canvas.drawText(text)
        if row.glyphs:
            canvas.addLiteral("EMC")
        canvas.restoreState()
