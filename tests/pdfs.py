"""Reading a PDF back, and making small fonts, with no other program."""

import re
from copy import copy
from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader
from pypdf.generic import DecodedStreamObject, NameObject

from kit.scene.shapes import Box, Matrix

MM = 72 / 25.4
# pypdf parses slowly, and most of a page is paths, which ReportLab writes on lines of their own.
_PATH_LINE = re.compile(rb"^(?:[-\d.]+ |(?:[mlchnwSfB]|re|rg|RG)\b ?)+\n", re.MULTILINE)
_TEXT_LINE = re.compile(rb"^(?:BT|/Span) .*", re.MULTILINE)


def pages(data):
    return PdfReader(BytesIO(data), strict=True).pages


def without_paths(page):
    """A copy of the page whose text is quick to extract."""
    stream, bare = DecodedStreamObject(), copy(page)
    stream.set_data(_PATH_LINE.sub(b"", page["/Contents"].get_data()))
    bare[NameObject("/Contents")] = stream
    return bare


def words(page):
    """The page's text, with what its outlines are said to spell."""
    page = without_paths(page)
    operations = page.get_contents().operations
    spelt = [str(operands[1]["/ActualText"]) for operands, name in operations if name == b"BDC"]
    return " ".join(" ".join([page.extract_text(), *spelt]).split())


def marks(page):
    """Each painted path, as its fill colour (or None) and its bounds in mm from the top left."""
    to_mm = Matrix(1 / MM, 0, 0, -1 / MM, 0, float(page.mediabox.height) / MM)
    return list(_marks(page["/Contents"], page, to_mm))


def _operations(stream):
    operands = []
    for word in _TEXT_LINE.sub(b"", stream.get_data()).split():
        if word[:1].isalpha():
            yield operands, word
            operands = []
        else:
            operands.append(word)


def _marks(stream, page, matrix):
    fill, clip, saved, points = None, None, [], []
    for operands, name in _operations(stream):
        if name == b"q":
            saved.append((matrix, fill, clip))
        elif name == b"Q":
            matrix, fill, clip = saved.pop()
        elif name == b"cm":
            matrix @= Matrix(*map(float, operands))
        elif name == b"rg":
            fill = "#" + bytes(round(255 * float(part)) for part in operands).hex().upper()
        elif name in (b"m", b"l", b"c"):
            points.append(matrix.move(*map(float, operands[-2:])))
        elif name == b"re":
            points += [matrix.move(*corner) for corner in Box(*map(float, operands)).corners]
        elif name in (b"W", b"W*"):
            clip, points = Box.holding(points), []
        elif name in (b"S", b"f", b"B"):
            box, points = Box.holding(points), []
            if clip is None or clip.overlaps(box):
                yield None if name == b"S" else fill, _clipped(box, clip or box)
        elif name == b"Do":
            form = page["/Resources"]["/XObject"][operands[0].decode()]
            yield from _marks(form, page, matrix)


def _clipped(box, clip):
    top_left = max(box.x, clip.x), max(box.y, clip.y)
    return Box.holding([top_left, (min(box.right, clip.right), min(box.bottom, clip.bottom))])


def make_font(path, heights, letters, features=""):
    """A font of bars, each told from the others by its height in thousandths of an em.

    `heights` is by glyph name, and `letters` gives each character's glyph. An .otf is PostScript.
    """
    heights = {".notdef": 999, "space": 0} | heights
    true_type = path.suffix == ".ttf"
    builder = FontBuilder(1000, isTTF=true_type)
    builder.setupGlyphOrder(list(heights))
    builder.setupCharacterMap({32: "space"} | {ord(c): name for c, name in letters.items()})
    glyphs = {}
    for name, height in heights.items():
        pen = TTGlyphPen(None) if true_type else T2CharStringPen(600, None)
        if height:
            pen.moveTo((50, 0))
            for corner in ((50, height), (550, height), (550, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.glyph() if true_type else pen.getCharString()
    if true_type:
        builder.setupGlyf(glyphs)
    else:
        builder.setupCFF("Bars", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(heights, (600, 50)))
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    builder.save(path)
