"""Turns shapes into a canvas's calls, as few and as short as can be."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from kit.board.drawing.canvas import Canvas
from kit.scene.palette import INK
from kit.scene.scene import Label
from kit.scene.shapes import Art, Circle, Curve, Matrix, Outline, Polygon, Shape


class Pen:
    """Draws on one canvas, and sends no setting that the canvas already has."""

    def __init__(self, canvas: Canvas, path: Callable[[str], Any], places: int = 1) -> None:
        """`places` is how many decimals a transform's shift keeps."""
        self._places = places
        self._canvas = canvas
        self._path = path
        self._settings: dict[str, object] = {"global_alpha": 1}
        self._matrix = Matrix()
        self._traced: tuple[Outline, Matrix] | None = None

    def copy(self, source: Canvas) -> None:
        self._place(Matrix())
        self._set("global_alpha", 1)
        self._canvas.draw_image(source)

    def draw(self, picture: Art, matrix: Matrix, alpha: float = 1) -> None:
        self._set("global_alpha", alpha)
        for shape in picture.shapes:
            self._place(matrix @ shape.matrix)
            self._shape(shape)

    def write(self, label: Label, matrix: Matrix) -> None:
        self._place(matrix)
        self._set("font", f"600 {label.size:.0f}px system-ui, sans-serif")
        self._set("text_align", "center")
        self._set("text_baseline", "middle")
        self._set("fill_style", INK)
        self._canvas.fill_text(label.text, *_short(label.x, label.y, label.most_width))

    def _shape(self, shape: Shape) -> None:
        path = [self._path(shape.outline.data)] if isinstance(shape.outline, Curve) else []
        if not path and self._traced != (shape.outline, self._matrix):
            self._traced = shape.outline, self._matrix
            self._trace(shape.outline)
        if shape.fill:
            self._set("fill_style", shape.fill)
            self._canvas.fill(*path)
        if shape.stroke:
            self._set("stroke_style", shape.stroke)
            self._set("line_width", shape.width)
            if shape.dashed:
                self._canvas.set_line_dash([2 * shape.width] * 2)
            self._canvas.stroke(*path)
            if shape.dashed:
                self._canvas.set_line_dash([])

    def _trace(self, outline: Outline) -> None:
        assert not isinstance(outline, Curve)
        canvas = self._canvas
        canvas.begin_path()
        # A negative radius throws in the browser, and after that the canvas is dead.
        if isinstance(outline, Circle):
            x, y, radius = _short(outline.x, outline.y, max(0, outline.radius))
            canvas.arc(x, y, radius, 0, 7)
        elif isinstance(outline, Polygon):
            for point in outline.points:
                canvas.line_to(*_short(*point))
            if outline.closed:
                canvas.close_path()
        elif outline.radius <= 0:
            canvas.rect(*_short(*outline[:4]))
        else:
            left, top, right, bottom = outline.x, outline.y, outline.right, outline.bottom
            corners = (right, top), (right, bottom), (left, bottom), (left, top), (right, top)
            canvas.move_to(*_short(left + outline.radius, top))
            for corner, toward in pairwise(corners):
                canvas.arc_to(*_short(*corner, *toward, outline.radius))
            canvas.close_path()

    def _place(self, matrix: Matrix) -> None:
        if matrix != self._matrix:
            self._matrix = matrix
            self._canvas.set_transform(
                *_short(*matrix[:4], places=4), *_short(*matrix[4:], places=self._places)
            )

    def _set(self, name: str, value: object) -> None:
        if self._settings.get(name) != value:
            self._settings[name] = value
            setattr(self._canvas, name, value)


def _short(*numbers: float, places: int = 1) -> list[float]:
    """Round `numbers`. They travel as text, so each digit costs a byte."""
    unit = 10**places
    scaled = [round(number * unit) for number in numbers]
    return [number / unit if number % unit else number // unit for number in scaled]
