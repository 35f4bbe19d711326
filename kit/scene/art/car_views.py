"""A car's parts, seen from the side and from above, and where its driver and ornaments go."""

from typing import NamedTuple

from kit.scene.art.paths import oval, rounded_box
from kit.scene.scene import Pose
from kit.scene.shapes import Curve, Point, curve


class View(NamedTuple):
    """A car from one side, within 104 by 92."""

    body: Curve
    wheels: Curve
    hubs: Curve
    glass: Curve
    rim: Curve  # the body and the wheels together
    stars: Pose
    head: Pose
    tail: Point
    nose: Point
    exhaust: Pose


_BODY = (
    "M-50 -13 L-35 -11 Q-33 -5 -38 -3 L-29 -2 Q-22 9 -8 9 Q6 9 11 -1 L20 0 C40 3 50 11 50 22 "
    "Q50 33 41 33 L-40 33 Q-48 33 -48 24 L-47 2 Q-44 -5 -50 -7 Z"
)
_WHEELS = f"{oval(-28, 30, 14.5)} {oval(30, 31, 13.5)}"
#: Facing right.
SIDE = View(
    curve(_BODY),
    curve(_WHEELS),
    curve(f"{oval(-28, 30, 6.5)} {oval(30, 31, 6)}"),
    curve("M14 1 L17 -14 Q27 -9 31 4 Z"),
    curve(f"{_BODY} {_WHEELS}"),
    stars=Pose(1, 21, 0.62),
    head=Pose(-8, -15, 0.56),
    tail=(-41, -9),
    nose=(39, 5),
    exhaust=Pose(-44, 16, 0.5),
)

_TOP = (
    "M0 -44 C15 -44 23 -34 24 -14 L25 33 L32 34 L32 44 L-32 44 L-32 34 L-25 33 L-24 -14 "
    "C-23 -34 -15 -44 0 -44 Z"
)
_TIRES = [(side * x, y) for x, y in ((27, -23), (29, 18)) for side in (-1, 1)]
_TOP_WHEELS = " ".join(rounded_box(x, y, 14, 24, 5) for x, y in _TIRES)
#: Facing up.
ABOVE = View(
    curve(_TOP),
    curve(_TOP_WHEELS),
    curve(" ".join(rounded_box(x * 1.1, y, 4, 13, 2) for x, y in _TIRES)),
    curve("M-16 -22 Q0 -42 16 -22 Z"),
    curve(f"{_TOP} {_TOP_WHEELS}"),
    stars=Pose(0, 31, 0.7),
    head=Pose(0, -1, 0.5),
    tail=(-32, 8),
    nose=(22, -22),
    exhaust=Pose(20, 40, 0.4, -90),
)
