"""Where the cars of a set lie."""

import math
from random import Random

from kit.scene.scene import Pose
from kit.scene.shapes import Box

#: The room that one car takes, with its numeral above it, and the most that it is enlarged.
_WIDTH, _HEIGHT, _LARGEST = 116, 104, 1.7
#: How much more room the set that looks larger covers.
_COVERS_MORE = 1.4


def cells(room: Box, count: int) -> list[Box]:
    """Return `count` cells or a few more, in the grid that makes the cars largest."""
    grids = (room.grid(across, math.ceil(count / across)) for across in range(1, count + 1))
    return max(grids, key=lambda grid: grid[0].fit(_WIDTH, _HEIGHT))


def pose_in(cell: Box) -> Pose:
    scale = min(_LARGEST, cell.fit(_WIDTH, _HEIGHT))
    return Pose(cell.centre[0], cell.centre[1] + 12 * scale, scale)


def in_a_row(room: Box, count: int) -> list[Pose]:
    """Return cars in rows of five, or in a room that is upright, in such columns."""
    long, short = min(5, count), math.ceil(count / 5)
    if room.width > room.height:
        return [*map(pose_in, room.grid(long, short))][:count]
    columns = room.columns(*[1] * short)
    return [pose_in(cell) for column in columns for cell in column.rows(*[1] * long)][:count]


def scattered(room: Box, count: int, chance: Random, places: int = 0) -> list[Pose]:
    """Return cars that lie askew in some of so many `places`, and never touch."""
    poses = []
    for cell in chance.sample(cells(room, places or max(6, 3 * count // 2)), count):
        x, y, scale, _ = pose_in(cell)
        play = (cell.width - _WIDTH * scale) / 2, (cell.height - _HEIGHT * scale) / 2
        across, down = (chance.uniform(-each, each) for each in play)
        poses.append(Pose(x + across, y + down, 0.94 * scale, chance.uniform(-12, 12)))
    return poses


def to_compare(rooms: list[Box], counts: tuple[int, ...], chance: Random) -> list[list[Pose]]:
    """Return two sets, of which either may have the larger cars, and cover and span more."""
    larger = chance.randrange(2)
    ratio = math.sqrt(_COVERS_MORE * counts[1 - larger] / counts[larger])
    widest = pose_in(cells(rooms[0], max(4, *counts))[0]).scale * 0.92
    sets = []
    for side, (room, count) in enumerate(zip(rooms, counts, strict=True)):
        scale = widest if side == larger else widest / max(1.2, ratio)
        across = math.ceil(math.sqrt(count))
        size = across * _WIDTH * scale, math.ceil(count / across) * _HEIGHT * scale
        tight = Box.around(*room.centre, *map(min, size, room[2:4]))
        places = cells(room, max(4, *counts)) if side == larger else cells(tight, count)
        spread = [*places[: count - 1], places[-1]]  # from corner to corner
        sets.append([Pose(c.centre[0], c.centre[1] + 12 * scale, scale) for c in spread])
    return sets
