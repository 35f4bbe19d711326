"""Four kinds of outline, and the drawings that are made of them."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle, by its top left corner. It is an outline, and the unit of layout."""

    x: float
    y: float
    width: float
    height: float
    radius: float = 0

    @staticmethod
    def around(x: float, y: float, width: float, height: float, radius: float = 0) -> "Box":
        """Return a box by its centre."""
        return Box(x - width / 2, y - height / 2, width, height, radius)

    @staticmethod
    def holding(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return tuple((x, y) for x in (self.x, self.right) for y in (self.y, self.bottom))

    @property
    def bounds(self) -> "Box":
        return self

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + self.width * across, self.y + self.height * down

    def grown(self, by: float) -> "Box":
        """Return the box with `by` added on every side."""
        radius = max(0, self.radius + by) if self.radius else 0
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by, radius)

    def rounded(self, radius: float) -> "Box":
        return self._replace(radius=radius)

    def fit(self, width: float, height: float) -> float:
        """Return the scale at which a drawing of this size just fits inside."""
        return min(self.width / width, self.height / height)

    def overlaps(self, box: "Box") -> bool:
        across = self.x < box.right and box.x < self.right
        return across and self.y < box.bottom and box.y < self.bottom

    def columns(self, *weights: float, gap: float = 0) -> list["Box"]:
        """Return the box divided from left to right, in these proportions."""
        unit = (self.width - gap * (len(weights) - 1)) / sum(weights)
        return [
            self._replace(x=self.x + unit * sum(weights[:i]) + gap * i, width=unit * weight)
            for i, weight in enumerate(weights)
        ]

    def rows(self, *weights: float, gap: float = 0) -> list["Box"]:
        """Return the box divided from top to bottom, in these proportions."""
        turned = Box(self.y, self.x, self.height, self.width).columns(*weights, gap=gap)
        return [self._replace(y=box.x, height=box.width) for box in turned]

    def parts(self, *weights: float, gap: float = 0) -> list["Box"]:
        """Return columns if the box is wide, and rows if it is tall."""
        return (self.columns if self.width >= self.height else self.rows)(*weights, gap=gap)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Return equal cells, row by row."""
        lines = self.rows(*[1] * rows, gap=gap)
        return [cell for line in lines for cell in line.columns(*[1] * columns, gap=gap)]

    def distance(self, x: float, y: float) -> float:
        return math.hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))


class Circle(NamedTuple):
    """An outline, by its centre."""

    x: float
    y: float
    radius: float

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def bounds(self) -> Box:
        return Box.around(self.x, self.y, 2 * self.radius, 2 * self.radius)

    def distance(self, x: float, y: float) -> float:
        return max(0, math.hypot(x - self.x, y - self.y) - self.radius)


class Polygon(NamedTuple):
    """An outline of straight lines, which may be left open."""

    points: tuple[Point, ...]
    closed: bool = True

    @property
    def centre(self) -> Point:
        xs, ys = zip(*self.points, strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    @property
    def bounds(self) -> Box:
        return Box.holding(self.points)

    def distance(self, x: float, y: float) -> float:
        inside, nearest = False, math.inf
        for (ax, ay), (bx, by) in zip(self.points, self.points[1:] + self.points[:1], strict=True):
            dx, dy = bx - ax, by - ay
            if (ay > y) != (by > y) and x < ax + dx * (y - ay) / dy:
                inside = not inside
            along = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
            nearest = min(nearest, math.hypot(ax + along * dx - x, ay + along * dy - y))
        return 0 if inside else nearest


class Curve(NamedTuple):
    """SVG path data, in absolute M, L, C, Q and Z commands. Make one with `curve`."""

    data: str
    bounds: Box


#: Every curve of the artwork. A browser is sent each once, ahead of play, so frames stay small.
CURVES: list[Curve] = []

Area = Box | Circle | Polygon
Outline = Area | Curve


def curve(data: str) -> Curve:
    """Return a constant of the artwork. An outline that depends on the layout is a `Polygon`."""
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", data)]
    CURVES.append(Curve(data, Box.holding(zip(numbers[::2], numbers[1::2], strict=True))))
    return CURVES[-1]


def line(*points: Point) -> Polygon:
    """Return an open polygon."""
    return Polygon(points, closed=False)


class Matrix(NamedTuple):
    """An affine transform, in the order that SVG and the canvas use."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @staticmethod
    def placing(
        x: float, y: float, scale: float = 1, angle: float = 0, squeeze: float = 1
    ) -> "Matrix":
        """Return the matrix that squeezes, scales, turns by `angle` degrees and then moves."""
        cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
        return Matrix(cos * squeeze, sin * squeeze, -sin, cos, x, y)

    @property
    def angle(self) -> float:
        return math.degrees(math.atan2(self.b, self.a))

    def move(self, x: float, y: float) -> Point:
        """Return a point, transformed."""
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def holding(self, box: Box) -> Box:
        return Box.holding(self.move(*corner) for corner in box.corners)

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d = self[:4]
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.move(inner.e, inner.f),
        )


class Shape(NamedTuple):
    """An outline, with its paint and its transform."""

    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 3
    dashed: bool = False
    matrix: Matrix = Matrix()


@dataclass(frozen=True)
class Art:
    """Shapes, from the bottom up. Make one with `art`."""

    shapes: tuple[Shape, ...]

    def at(self, x: float, y: float, scale: float = 1, angle: float = 0) -> "Art":
        return self.through(Matrix.placing(x, y, scale, angle))

    def fitted(self, room: Box) -> "Art":
        """Return it as large as fits, in the middle of `room`."""
        scale = room.fit(self.bounds.width, self.bounds.height)
        (x, y), (own_x, own_y) = room.centre, self.bounds.centre
        return self.at(x - own_x * scale, y - own_y * scale, scale)

    def through(self, outer: Matrix) -> "Art":
        """Return the drawing as `outer` transforms it."""
        return Art(tuple(Shape(*shape[:5], outer @ shape.matrix) for shape in self.shapes))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # A drawing is a key of several caches at every tap.
        return hash(self.shapes)

    @cached_property
    def bounds(self) -> Box:
        boxes = (
            shape.matrix.holding(shape.outline.bounds.grown(shape.width / 2 if shape.stroke else 0))
            for shape in self.shapes
        )
        return Box.holding(corner for box in boxes for corner in box.corners)


def art(*parts: Shape | Art) -> Art:
    """Return one drawing of all the parts, from the bottom up."""
    groups = (part.shapes if isinstance(part, Art) else (part,) for part in parts)
    return Art(tuple(shape for group in groups for shape in group))
