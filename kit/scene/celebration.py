"""Draws the end of any game, on the whole screen: the trophy, both players, and the ways on."""

import math
from functools import cache, lru_cache
from typing import TypeGuard

from kit.scene import guides, palette
from kit.scene.art import pieces, signs
from kit.scene.art.ornaments import ornament
from kit.scene.palette import INK
from kit.scene.scene import Entrance, Layer, Pose, Scene, Size, Stamp, popping
from kit.scene.shapes import Art, Box, Circle, Polygon, Shape, art, curve
from kit.table.activity import Activity
from kit.table.table import Finished
from kit.table.targets import AGAIN, MENU, NEXT

#: Along the bottom, for the buttons. A picker keeps its tiles out of it.
STRIP = 124
_CONFETTI = {
    palette.PINK: curve("M-46 -22 L-42 -17 M-8 -44 L-3 -47 M40 -8 L45 -11 M22 -30 L23 -25"),
    "#4FB3A5": curve("M-32 -42 L-27 -39 M42 -34 L39 -29 M-44 4 L-40 1"),
    palette.ORANGE: curve("M-26 -24 L-28 -19 M14 -46 L18 -42 M45 12 L42 16"),
}


@cache
def prize() -> Art:
    """Return the trophy with the pretzel in it, within 130 by 150."""
    return art(pieces.pretzel().at(0, -58, 0.62), pieces.trophy()).at(0, 16)


def is_cheered(activity: Activity) -> TypeGuard[Finished]:
    """Return whether the game is over, and its last move has been seen."""
    return isinstance(activity, Finished) and activity.has_next is not None


def win_scene(ending: Finished, size: Size, players: dict[str, tuple[Art, bool]]) -> Scene:
    """Cheer both players. Each has a picture about 100 across, and whether they have won."""
    stage = Box(0, 0, size.width, size.height - STRIP).grown(-12)
    if size.tall:
        middle, below = stage.rows(5, 4)
        first, second = below.columns(1, 1)
    else:
        first, middle, second = stage.columns(1, 1.05, 1)
    scene = Scene(size, _sunburst(size, middle))
    lifted = Pose(*middle.centre, middle.fit(140, 175))
    scene.add(Stamp("prize won", prize(), lifted, entrance=popping(lifted)))
    add_confetti(scene, "prize", middle)
    for (colour, (picture, won)), place in zip(players.items(), (first, second), strict=True):
        sign = pieces.crown().at(0, 0, 0.8) if won else signs.heart().at(0, 0, 0.66)
        cheered = art(picture, sign.at(-6, picture.bounds.y - 13))
        box = cheered.bounds
        scale = min(2.8, place.fit(max(124, box.width + 8), box.height + 24))
        pose = Pose(
            place.centre[0] - box.centre[0] * scale, stage.bottom - 16 - box.bottom * scale, scale
        )
        hop = pose._replace(y=pose.y - 14 * scale, angle=-7)
        hopping = Entrance(pose, 1.2, via=(hop, pose, hop) if won else (pose, hop, pose, hop))
        add_confetti(scene, colour, place)
        scene.add(Stamp(f"cheer {colour}", cheered, pose, Layer.AIR, entrance=hopping))
    x, y, apart = size.width / 2, size.height - STRIP / 2, min(290, size.width / 3)
    places = {
        target: Circle(x + side * apart, y, 50 if target in ending.cues() else 42)
        for side, target in enumerate((MENU, AGAIN, NEXT), start=-1)
    }
    guides.buttons(scene, places, ending.targets(), pale=())
    return scene


@lru_cache(maxsize=4)
def _sunburst(size: Size, around: Box) -> Art:
    """Return rays that spread from the trophy, over a road for the players and a strip of grass."""
    (x, y), far = around.centre, sum(size)
    turns = (n * math.pi / 12 + 0.13 for n in range(24))
    ends = [(x + far * math.cos(turn), y + far * math.sin(turn)) for turn in turns]
    rays = (Polygon(((x, y), *ends[n : n + 2])) for n in range(0, 24, 2))
    ground = size.height - STRIP
    return art(
        Shape(Box(0, 0, *size), palette.PALE_YELLOW),
        *(Shape(ray, palette.PAPER) for ray in rays),
        Shape(Box(0, ground, size.width, STRIP), palette.GRASS),
        Shape(Box(-4, ground - 64, size.width + 8, 60), palette.ASPHALT, INK),
    )


def add_confetti(scene: Scene, key: str, room: Box) -> None:
    settled = Pose(*room.centre, room.fit(100, 100))
    falling = Entrance(settled._replace(scale=0.2 * settled.scale, angle=-40), 1.1, 0.2)
    scene.add(Stamp(f"confetti {key}", _confetti(), settled, Layer.AIR, entrance=falling))


def add_gift(scene: Scene, colour: str, name: str) -> None:
    """Add the ornament that a side has just earned, beside it in the celebration."""
    for box in [stamp.bounds for stamp in scene.stamps if stamp.key == f"cheer {colour}"]:
        radius = min(52, 0.155 * box.width)
        pose = Pose(box.right - 0.7 * radius, box.y + radius, radius / 66)
        gift = art(Shape(Circle(0, 0, 66), palette.WHITE, INK, 5), ornament(name).at(0, 0, 0.9))
        scene.add(Stamp(f"gift {colour}", gift, pose, Layer.AIR, entrance=popping(pose, 0.9)))


@cache
def _confetti() -> Art:
    return art(*(Shape(bits, stroke=colour, width=3.5) for colour, bits in _CONFETTI.items()))
