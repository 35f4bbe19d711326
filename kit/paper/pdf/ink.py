"""Draws the kit's shapes on a ReportLab canvas."""

import re
from functools import cache
from typing import Final

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from kit.scene.scene import Scene
from kit.scene.shapes import Art, Box, Circle, Matrix, Outline, Point, Polygon, Shape

ROUND: Final = 1  # PDF's number for round caps and joins
NON_ZERO: Final = 1  # ReportLab's for the rule by which browsers and fonts fill an outline


def draw(canvas: Canvas, art: Art, matrix: Matrix) -> None:
    """Draw `art`, whose y points down, leaving the canvas's state as it was.

    `matrix` leads from the art to the canvas's present coordinates, so it does the turning over:
    on an untouched canvas, `Matrix(scale, 0, 0, -scale, left, top)` puts the art's origin at
    (left, top) and the art the right way up.
    """
    canvas.saveState()
    canvas.transform(*matrix)
    canvas.setLineCap(ROUND)
    canvas.setLineJoin(ROUND)
    for shape in art.shapes:
        _shape(canvas, shape)
    canvas.restoreState()


def flatten(scene: Scene) -> Art:
    """The scene as one drawing. A see-through stamp is made paler, as it would look on white."""
    shapes = list(scene.backdrop.shapes)
    for stamp in sorted(scene.stamps, key=lambda stamp: stamp.layer):
        if stamp.alpha > 0:
            shapes += [
                shape._replace(
                    fill=shape.fill and paler(shape.fill, stamp.alpha),
                    stroke=shape.stroke and paler(shape.stroke, stamp.alpha),
                    matrix=stamp.matrix @ shape.matrix,
                )
                for shape in stamp.art.shapes
            ]
    return Art(tuple(shapes))


def paler(colour: str, strength: float) -> str:
    """`colour` mixed with white: itself at strength 1, and white at 0."""
    if strength >= 1:
        return colour
    channels = (round(255 - (255 - channel) * strength) for channel in bytes.fromhex(colour[1:]))
    return f"#{bytes(channels).hex().upper()}"


def _shape(canvas: Canvas, shape: Shape) -> None:
    canvas.saveState()
    if shape.matrix != Matrix():
        canvas.transform(*shape.matrix)
    if shape.fill:
        canvas.setFillColor(HexColor(shape.fill))
    if shape.stroke:
        canvas.setStrokeColor(HexColor(shape.stroke))
        canvas.setLineWidth(shape.width)
    if shape.dashed:
        canvas.setDash([2 * shape.width] * 2)
    filled, stroked = int(bool(shape.fill)), int(bool(shape.stroke))
    canvas.drawPath(_path(shape.outline), stroke=stroked, fill=filled, fillMode=NON_ZERO)
    canvas.restoreState()


def _path(outline: Outline) -> PDFPathObject:
    path = PDFPathObject()
    if isinstance(outline, Box):
        radius = min(outline.radius, outline.width / 2, outline.height / 2)
        if radius > 0:
            path.roundRect(*outline[:4], radius)
        else:
            path.rect(*outline[:4])
    elif isinstance(outline, Circle):
        path.circle(*outline)
        path.close()
    elif isinstance(outline, Polygon):
        path.moveTo(*outline.points[0])
        for point in outline.points[1:]:
            path.lineTo(*point)
        if outline.closed:
            path.close()
    else:
        return _curve(outline.data)
    return path


@cache
def _curve(data: str) -> PDFPathObject:
    path = PDFPathObject()
    here = start = (0.0, 0.0)
    for command, text in re.findall(r"([MLCQZ])([^MLCQZ]*)", data):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "Z":
            path.close()
            here = start
        elif command == "M":
            here = start = points.pop(0)
            path.moveTo(*start)
        step = {"C": 3, "Q": 2}.get(command, 1)
        for index in range(0, len(points), step):
            *controls, end = points[index : index + step]
            if len(controls) == 1:  # PDF has cubic curves only
                controls = [_two_thirds(here, controls[0]), _two_thirds(end, controls[0])]
            if controls:
                path.curveTo(*controls[0], *controls[1], *end)
            else:
                path.lineTo(*end)
            here = end
    return path


def _two_thirds(start: Point, end: Point) -> Point:
    return (start[0] + 2 * end[0]) / 3, (start[1] + 2 * end[1]) / 3
