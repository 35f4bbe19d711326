"""Path data for rounded figures, so that several of one colour can be a single shape."""

import math

_KAPPA = 0.5523  # how far along its tangents a Bézier quarter circle has its controls


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """Return an ellipse with these radii, or with one radius a circle."""
    a, b = across, down or across
    i, j = a * _KAPPA, b * _KAPPA
    quarters = (
        ((a, j), (i, b), (0, b)),
        ((-i, b), (-a, j), (-a, 0)),
        ((-a, -j), (-i, -b), (0, -b)),
        ((i, -b), (a, -j), (a, 0)),
    )
    arcs = (" ".join(f"{x + dx:.1f} {y + dy:.1f}" for dx, dy in arc) for arc in quarters)
    return f"M{x + a} {y} C" + " C".join(arcs) + " Z"


def rounded_box(x: float, y: float, width: float, height: float, radius: float) -> str:
    """Return a rectangle with round corners, about its centre."""
    left, right, top, bottom = x - width / 2, x + width / 2, y - height / 2, y + height / 2
    return (
        f"M{left + radius} {top} L{right - radius} {top} Q{right} {top} {right} {top + radius} "
        f"L{right} {bottom - radius} Q{right} {bottom} {right - radius} {bottom} "
        f"L{left + radius} {bottom} Q{left} {bottom} {left} {bottom - radius} "
        f"L{left} {top + radius} Q{left} {top} {left + radius} {top} Z"
    )


def star(x: float, radius: float) -> str:
    """Return a star with five points, on the x axis."""
    corners = ((radius * (0.45 if n % 2 else 1), math.radians(36 * n)) for n in range(10))
    points = (f"{x + r * math.sin(a):.1f} {radius / 12 - r * math.cos(a):.1f}" for r, a in corners)
    return "M" + " L".join(points) + " Z"
