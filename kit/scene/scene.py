"""A scene: a backdrop that never changes, the stamps that do, and where each target lies."""

import math
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from kit.scene.shapes import Area, Art, Box, Matrix, Point
from kit.table.targets import NOTHING, Target

#: How far outside a target a tap still counts.
NEAR_MISS = 26


class Size(NamedTuple):
    """A scene's size in its own units, which are CSS pixels on a tablet or a phone."""

    width: int
    height: int

    @property
    def tall(self) -> bool:
        return self.height > self.width

    @staticmethod
    def for_room(width: float, height: float) -> "Size":
        """The layout that makes the most of the room on a page."""
        tall = width < 0.95 * height
        units_high, narrowest, widest = (796, 390, 620) if tall else (720, 1024, 1360)
        return Size(max(narrowest, min(widest, int(units_high * width / height))), units_high)


WIDE = Size(1024, 720)
TALL = Size(390, 796)


class Layer(IntEnum):
    FLOOR = 0
    PIECES = 1
    AIR = 2


class Pose(NamedTuple):
    x: float
    y: float
    scale: float = 1
    angle: float = 0


class Entrance(NamedTuple):
    """How a stamp arrives, when it is new to the scene."""

    start: Pose
    seconds: float = 0.3
    delay: float = 0
    via: tuple[Pose, ...] = ()
    back: Art | None = None  # it turns over on the way, and this side shows first


class Label(NamedTuple):
    """A child's name: the one thing that is set in a font. It must lie within its stamp's art."""

    text: str
    x: float
    y: float
    size: float
    most_width: float


class Stamp(NamedTuple):
    """A drawing in its place. One that keeps its key and changes its pose is seen to slide."""

    key: str
    art: Art
    pose: Pose = Pose(0, 0)
    layer: Layer = Layer.PIECES
    alpha: float = 1
    entrance: Entrance | None = None
    squeeze: float = 1  # narrower than 1 while it turns over
    slides: bool = True
    label: Label | None = None
    leans: bool = False  # into a slide, like a car that sets off

    @property
    def matrix(self) -> Matrix:
        return Matrix.placing(*self.pose, self.squeeze)

    @property
    def bounds(self) -> Box:
        return self.matrix.holding(self.art.bounds)


def popping(pose: Pose, delay: float = 0) -> Entrance:
    return Entrance(pose._replace(scale=pose.scale * 0.4), 0.16, delay)


@dataclass
class Scene:
    size: Size
    backdrop: Art
    stamps: list[Stamp] = field(default_factory=list)
    areas: dict[Target, Area] = field(default_factory=dict)
    halos: dict[Target, Area] = field(default_factory=dict)  # what glows, if not the whole area
    aims: dict[Target, Point] = field(default_factory=dict)  # where a hand points, if off centre
    name_boxes: dict[str, Box] = field(default_factory=dict)  # by colour, or "lottery"
    carried: str = ""  # the key of the stamp that a drag would carry
    board: Art | None = None  # the backdrop without its scenery, for paper

    def add(self, *stamps: Stamp) -> None:
        self.stamps += stamps

    def target_at(self, point: Point, live: tuple[Target, ...], reach: float = NEAR_MISS) -> Target:
        """The live target under `point`, or else the nearest one within reach."""
        wanted = set(live)
        distances = {
            target: area.distance(*point) for target, area in self.areas.items() if target in wanted
        }
        if (least := min(distances.values(), default=math.inf)) > reach:
            return NOTHING
        nearest = (target for target, distance in distances.items() if distance == least)
        # Of two that overlap, the smaller lies on top.
        boxes = ((self.areas[target].bounds, target) for target in nearest)
        return min((box.width * box.height, target) for box, target in boxes)[1]
