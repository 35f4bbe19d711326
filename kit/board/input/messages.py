"""Reads the numbers that a page sends. Any visitor can send anything, so each is checked."""

import math
from typing import Any, NamedTuple

from kit.scene.scene import WIDE, Size
from kit.scene.shapes import Point

#: A canvas with more pixels than this is slow on a tablet, and no sharper to the eye.
MOST_PIXELS = 8_400_000


class Fit(NamedTuple):
    """How the scene is fitted to a page."""

    size: Size
    width: int  # in the canvas's pixels, one for each of the screen's
    height: int
    pixel_ratio: float


def number(value: object, least: float = 0, most: float = 1e12) -> float:
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise ValueError(f"The page sent {value!r:.40} where a number belongs.")
    return min(max(value, least), most)


def point(fractions: Any, size: Size) -> Point:
    x, y = fractions
    return number(x, 0, 1) * size.width, number(y, 0, 1) * size.height


def fit(message: dict[str, Any], strip: int = 0) -> Fit:
    """Return the fit of the whole canvas, which has `strip` units below the table."""
    width, height = number(message["width"], 50, 8000), number(message["height"], 50, 8000)
    table = Size.for_room(width, height * WIDE.height / (WIDE.height + strip))
    size = table._replace(height=table.height + strip)
    scale = min(width / size.width, height / size.height)
    sharpest = math.sqrt(MOST_PIXELS / (size.width * size.height)) / scale
    ratio = min(number(message["ratio"], 0.25, 4), sharpest)
    across, down = (max(1, math.floor(side * scale * ratio)) for side in size)
    return Fit(size, across, down, ratio)
