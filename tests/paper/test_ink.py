from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from kit.paper.pdf import ink
from kit.scene.scene import WIDE, Layer, Pose, Scene, Stamp
from kit.scene.shapes import Box, Circle, Curve, Matrix, Polygon, Shape, art
from tests.pdfs import MM, marks, pages


def drawn(picture, matrix):
    file = BytesIO()
    canvas = Canvas(file, (100 * MM, 100 * MM))
    ink.draw(canvas, picture, matrix)
    canvas.save()
    return pages(file.getvalue())[0]


@pytest.mark.parametrize(
    "outline",
    [
        Box(0, 0, 10, 10),
        Box(0, 0, 10, 10, 99),
        Circle(5, 5, 5),
        Polygon(((0, 0), (10, 3), (4, 10))),
        Curve("M0 0 L10 0 Q10 5 10 10 C8 9 2 9 0 10 Z", Box(0, 0, 10, 10)),
    ],
)
def test_each_outline_lands_where_its_matrix_says(outline):
    picture = art(Shape(outline, "#1D5FD1")).at(20, 30, 2)
    [(fill, box)] = marks(drawn(picture, Matrix(MM, 0, 0, -MM, 0, 100 * MM)))
    assert (fill, box[:4]) == ("#1D5FD1", pytest.approx((20, 30, 20, 20), abs=0.01))


def test_a_quadratic_curve_becomes_the_same_cubic():
    page = drawn(art(Shape(Curve("M0 0 Q3 6 9 0", Box(0, 0, 9, 6)), stroke="#000000")), Matrix())
    assert ([2, 4, 5, 4, 9, 0], b"c") in page.get_contents().operations


def test_flatten_keeps_the_layers_in_order_and_pales_what_is_see_through():
    dot = art(Shape(Circle(0, 0, 1), "#000000"))
    scene = Scene(WIDE, dot)
    scene.add(Stamp("air", dot, Pose(9, 0), Layer.AIR, 0.2), Stamp("low", dot, Pose(5, 0)))
    shapes = ink.flatten(scene).shapes
    assert [(s.matrix.e, s.fill) for s in shapes] == [
        (0, "#000000"),
        (5, "#000000"),
        (9, "#CCCCCC"),
    ]
