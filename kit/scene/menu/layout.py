"""Where the road runs on the map, and where everything stands beside it."""

import math
from dataclasses import dataclass
from functools import lru_cache

from kit.scene.scene import Size
from kit.scene.shapes import Box, Circle, Point
from kit.table.menu import MOST_INVENTIONS

_BEND_POINTS = 20


@dataclass(frozen=True, eq=False)
class Layout:
    size: Size
    road: tuple[Point, ...]  # its middle, from the edge of the map to the last stop
    road_width: float
    stops: tuple[Circle, ...]
    #: For each stop, the index of its point in `road`, and of the point at which a car waits.
    stop_points: tuple[int, ...]
    waiting_points: tuple[int, ...]
    sides: tuple[Box, ...]  # for the games beside the road, and last for the workshop
    inventions: tuple[Box, ...]
    who: Circle
    opponents: tuple[Box, ...]
    horizon: float

    @property
    def car_scale(self) -> float:
        return self.stops[0].radius / (80 if self.size.tall else 70)


@lru_cache(maxsize=8)
def layout_for(size: Size, stops: int, sides: int) -> Layout:
    """Return a map whose road winds up from the bottom left."""
    width = size.width
    if size.tall:
        radius, rows = 43, [634 - 106 * row for row in range(5)]
        xs = first = [0.295 * width, 0.745 * width]
        places = Box(10, 698, width - 20, 90, 18).columns(*[1] * sides, gap=12)
        who, opponents, horizon = Circle(46, 44, 36), Box(width - 258, 12, 248, 62, 31), 104
        yard = Box(width - 214, 88, 204, 60, 12)
    else:
        radius, rows = 60, [612 - 206 * row for row in range(3)]
        xs = [192 + (width - 524) * share for share in (0, 0.5, 1)]
        first = [78 + (width - 410) * n / 3 for n in range(4)]
        places = Box(width - 160, 150, 144, 548, 22).rows(*[1] * sides, gap=30)
        who, opponents, horizon = Circle(70, 66, 54), Box(width - 352, 14, 336, 84, 42), 136
        yard = Box(190, 46, 270, 84, 14)
    road: list[Point] = [(-40, rows[0])]
    stop_points, waiting_points = [], []
    reach = radius * 1.74  # from a stop's middle to the car's
    lines = [first, *(xs[:: (-1) ** row] for row in range(1, len(rows)))]
    points = [(row, column, x) for row, own in enumerate(lines) for column, x in enumerate(own)]
    for row, column, x in points[:stops]:
        way, y = (-1) ** row, rows[row]
        if row and not column:
            road += _bend(x - way * radius * 0.35, y, rows[row - 1], -way)
            waiting_points.append(len(road) - 9)
        else:  # at the first stop, the car stands in the garage's door
            waiting_points.append(len(road))
            road.append((x - way * reach, y) if column else (x - 1, y))
        stop_points.append(len(road))
        road.append((x, y))
    return Layout(
        size,
        tuple(road),
        radius * 0.86,
        tuple(Circle(*road[point], radius) for point in stop_points),
        tuple(stop_points),
        tuple(waiting_points),
        tuple(places),
        tuple(yard.columns(*[1] * MOST_INVENTIONS, gap=8)),
        who,
        tuple(opponents.columns(1, 1, gap=8)),
        horizon,
    )


def _bend(x: float, top: float, bottom: float, way: int) -> list[Point]:
    """Return a half circle from `bottom` up to `top`, which bulges from `x` toward `way`."""
    radius = (bottom - top) / 2
    angles = (math.pi * n / _BEND_POINTS for n in range(_BEND_POINTS + 1))
    return [(x + way * radius * math.sin(a), top + radius * (1 + math.cos(a))) for a in angles]
