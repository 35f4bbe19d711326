"""A scene as SVG, for a notebook with no kernel."""

from html import escape
from itertools import groupby
from zlib import crc32

from kit.scene.palette import INK
from kit.scene.scene import Label, Scene
from kit.scene.shapes import Art, Box, Circle, Matrix, Outline, Polygon, Shape


def svg(scene: Scene, description: str, *, width: int = 640) -> str:
    curves: dict[str, str] = {}
    body = _art(scene.backdrop, curves)
    for stamp in sorted(scene.stamps, key=lambda stamp: stamp.layer):
        opacity = f' opacity="{stamp.alpha}"' if stamp.alpha < 1 else ""
        inner = _art(stamp.art, curves) + (_label(stamp.label) if stamp.label else "")
        body += f"\n<g{_transform(stamp.matrix)}{opacity}>{inner}</g>"
    definitions = "".join(f'<path id="{name}" d="{data}"/>\n' for data, name in curves.items())
    height = round(width * scene.size.height / scene.size.width)
    role = 'role="img"' if description else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {scene.size.width} {scene.size.height}" {role} fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round">\n<title>{escape(description)}</title>\n'
        f"<defs>\n{definitions}</defs>\n{body}</svg>"
    )


def _number(value: float, places: int = 1) -> str:
    # The first rounding hides the last bits, in which platforms differ; adding 0 turns -0 into 0.
    return f"{round(round(value, 6), places) + 0:g}"


def _transform(matrix: Matrix) -> str:
    if matrix == Matrix():
        return ""
    numbers = [_number(n, 3) for n in matrix[:4]] + [_number(n) for n in matrix[4:]]
    return f' transform="matrix({" ".join(numbers)})"'


def _art(picture: Art, curves: dict[str, str]) -> str:
    text = ""
    for matrix, shapes in groupby(picture.shapes, key=lambda shape: shape.matrix):
        inner = "".join(_shape(shape, curves) for shape in shapes)
        text += f"<g{_transform(matrix)}>{inner}</g>" if _transform(matrix) else inner
    return text


def _label(label: Label) -> str:
    x, y, size = map(_number, (label.x, label.y, label.size))
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" font-family="system-ui, sans-serif" '
        f'font-weight="600" text-anchor="middle" dominant-baseline="middle" fill="{INK}">'
        f"{escape(label.text)}</text>"
    )


def _shape(shape: Shape, curves: dict[str, str]) -> str:
    paint = f' fill="{shape.fill}"' if shape.fill else ""
    if shape.stroke:
        paint += f' stroke="{shape.stroke}" stroke-width="{_number(shape.width)}"'
    if shape.dashed:
        paint += f' stroke-dasharray="{_number(2 * shape.width)}"'
    return f"<{_element(shape.outline, curves)}{paint}/>"


def _element(outline: Outline, curves: dict[str, str]) -> str:
    if isinstance(outline, Box):
        x, y, width, height, radius = map(_number, outline)
        return f'rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"'
    if isinstance(outline, Circle):
        x, y, radius = map(_number, outline)
        return f'circle cx="{x}" cy="{y}" r="{radius}"'
    if isinstance(outline, Polygon):
        points = " ".join(f"{_number(x)},{_number(y)}" for x, y in outline.points)
        return f'{"polygon" if outline.closed else "polyline"} points="{points}"'
    # Named by its data, so that two pictures on one page cannot mean different things by a name.
    name = curves.setdefault(outline.data, f"c{crc32(outline.data.encode()):x}")
    return f'use href="#{name}"'
