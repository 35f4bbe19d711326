"""What a device needs to put the site on its home screen: a manifest, and icons."""

import json
import math
import re
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageDraw

from kit.launch.site.offline import BuildFiles
from kit.scene.art import pieces
from kit.scene.palette import GRASS
from kit.scene.shapes import Box, Circle, Curve, Outline, Point
from kit.words import say

#: Its address never changes, since that is where a device looks for a new name or icon.
MANIFEST = "manifest.json"
#: With no address of its own, the app starts at the one that was showing, with its children.
_FOR_SAFARI = "manifest-safari.json"
_DRAWN_PIXELS = 2048  # Pillow smooths no edges, so the icon is drawn large and then shrunk
_STEPS = 16  # straight lines to a curve


def write(site: Path, files: BuildFiles) -> dict[str, str]:
    """Write the manifest and the icons, and return what the front page says of them."""
    picture = _icon()
    icons = {side: files.add(f"icon-{side}.png", _png(picture, side)) for side in (180, 192, 512)}
    manifest = {
        "name": say("welcome.title"),
        "short_name": "1, 2, 3",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": GRASS,
        "theme_color": GRASS,
        "icons": [
            {"src": icons[side], "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for side in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    (site / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
    del manifest["start_url"]
    (site / _FOR_SAFARI).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
    return {"manifest": MANIFEST, "touch_icon": icons[180], "colour": GRASS}


def _icon() -> Image.Image:
    """Return the blue car, within the circle that every device's mask leaves."""
    picture = Image.new("RGB", (_DRAWN_PIXELS, _DRAWN_PIXELS), GRASS)
    pen, car = ImageDraw.Draw(picture), pieces.car("blue")
    box = car.bounds
    centred = car.at(-box.centre[0], -box.centre[1])
    scale = 0.8 * _DRAWN_PIXELS / math.hypot(box.width, box.height)
    for shape in centred.at(_DRAWN_PIXELS / 2, _DRAWN_PIXELS / 2, scale, -12).shapes:
        for outline in _outlines(shape.outline):
            points = [shape.matrix.move(*point) for point in outline]
            if shape.fill:
                pen.polygon(points, shape.fill)
            if shape.stroke:
                width = round(shape.width * math.hypot(shape.matrix.a, shape.matrix.b))
                pen.line(points, shape.stroke, width)
                for point in points:
                    pen.circle(point, width / 2, shape.stroke)
    return picture


def _outlines(outline: Outline) -> Iterator[list[Point]]:
    """Yield the points along each part of `outline`. A closed part ends where it began."""
    if isinstance(outline, Curve):
        yield from _parts(outline)
    elif isinstance(outline, Box | Circle):
        yield _around(outline.bounds, outline.radius)
    else:
        yield [*outline.points, *outline.points[: outline.closed]]


def _around(box: Box, radius: float) -> list[Point]:
    """Return the points round a box whose corners have `radius`."""
    radius = min(radius, box.width / 2, box.height / 2)
    left, right = box.x + radius, box.right - radius
    top, bottom = box.y + radius, box.bottom - radius
    points = []
    for quarter, (x, y) in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
        angles = ((quarter + step / _STEPS) * math.pi / 2 for step in range(_STEPS + 1))
        points += [(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles]
    return [*points, points[0]]


def _parts(curve: Curve) -> Iterator[list[Point]]:
    for part in re.findall(r"M[^M]+", curve.data):
        points: list[Point] = []
        for command, text in re.findall(r"([MLCQ])([^LCQZ]*)", part):
            numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
            given = list(zip(numbers[::2], numbers[1::2], strict=True))
            count = {"C": 3, "Q": 2}.get(command, 1)
            for start in range(0, len(given), count):
                controls = points[-1:] + given[start : start + count]
                points += (_along(controls, (step + 1) / _STEPS) for step in range(_STEPS))
        yield points + points[: "Z" in part]


def _along(controls: list[Point], share: float) -> Point:
    """Return a point of a Bézier curve, by de Casteljau's method."""
    while len(controls) > 1:
        pairs = pairwise(controls)
        controls = [(x + share * (u - x), y + share * (v - y)) for (x, y), (u, v) in pairs]
    return controls[0]


def _png(picture: Image.Image, side: int) -> bytes:
    output = BytesIO()
    picture.resize((side, side), Image.Resampling.LANCZOS).save(output, "PNG", optimize=True)
    return output.getvalue()
