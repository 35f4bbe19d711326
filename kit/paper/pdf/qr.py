"""A QR code as vector art."""

from itertools import groupby

import segno

from kit.scene import palette
from kit.scene.shapes import Art, Box, Shape, art

_BLACK = "#000000"
# In modules. Rows that only touch show hairlines between them in some viewers.
_OVERLAP = 0.03


def qr_code(text: str) -> Art:
    """The code for `text`, with the white margin that a scanner needs."""
    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter()]
    shapes = [Shape(Box(0, 0, len(rows), len(rows)), palette.WHITE)]
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                shapes.append(Shape(Box(x, y, length, 1).grown(_OVERLAP), _BLACK))
            x += length
    return art(*shapes)
