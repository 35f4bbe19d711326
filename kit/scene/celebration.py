"""Draws the end of any game: the trophy between both players, under falling confetti."""

from functools import cache

from kit.scene import palette
from kit.scene.art import pieces, signs
from kit.scene.art.ornaments import ornament
from kit.scene.palette import INK
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Circle, Shape, art, curve

_RAYS = curve(
    "M0 0 L-9 -50 L9 -50 Z M0 0 L29 -42 L42 -29 Z M0 0 L50 -9 L50 9 Z M0 0 L42 29 L29 42 Z "
    "M0 0 L9 50 L-9 50 Z M0 0 L-29 42 L-42 29 Z M0 0 L-50 9 L-50 -9 Z M0 0 L-42 -29 L-29 -42 Z"
)
_CONFETTI = {
    palette.PINK: curve("M-46 -22 L-42 -17 M-8 -44 L-3 -47 M40 -8 L45 -11 M22 -30 L23 -25"),
    "#4FB3A5": curve("M-32 -42 L-27 -39 M42 -34 L39 -29 M-44 4 L-40 1"),
    palette.ORANGE: curve("M-26 -24 L-28 -19 M14 -46 L18 -42 M45 12 L42 16"),
}


@cache
def prize() -> Art:
    """Return the trophy with the pretzel in it, within 130 by 150."""
    return art(pieces.pretzel().at(0, -58, 0.62), pieces.trophy()).at(0, 16)


def add_celebration(scene: Scene, room: Box, players: dict[str, tuple[Art, bool]]) -> None:
    """Cheer both players. Each has a picture about 100 across, and whether they have won."""
    panel = Shape(room, palette.PALE_YELLOW, INK)
    scene.add(Stamp("panel", art(panel), layer=Layer.AIR))
    inner = room.grown(-8)
    if max(room.width, room.height) > 1.6 * min(room.width, room.height):
        first, middle, second = inner.parts(1, 1, 1)
    else:
        middle, below = inner.rows(1, 1)
        first, second = below.columns(1, 1)
    shining = Pose(*middle.centre, middle.fit(102, 102))
    lifted = Pose(*middle.centre, middle.fit(150, 160))
    turning = Entrance(shining._replace(scale=0.2, angle=-90), 1.2)
    scene.add(
        Stamp("rays", art(Shape(_RAYS, palette.WHITE)), shining, Layer.AIR, entrance=turning),
        Stamp("prize won", prize(), lifted, Layer.AIR, entrance=popping(lifted)),
    )
    for (colour, (picture, won)), place in zip(players.items(), (first, second), strict=True):
        sign = pieces.crown().at(0, 0, 0.8) if won else signs.heart().at(0, 0, 0.66)
        top = picture.bounds.y - 13
        cheered = art(picture, sign.at(0, top))
        scale = place.fit(128, cheered.bounds.height + 10)
        x, y = place.centre
        pose = Pose(x, y - cheered.bounds.centre[1] * scale, scale)
        hop = pose._replace(y=pose.y - 12, angle=-7)
        hopping = Entrance(pose, 1.2, via=(hop, pose, hop) if won else (pose, hop, pose, hop))
        add_confetti(scene, colour, place)
        scene.add(Stamp(f"cheer {colour}", cheered, pose, Layer.AIR, entrance=hopping))


def add_confetti(scene: Scene, key: str, room: Box) -> None:
    settled = Pose(*room.centre, room.fit(100, 100))
    falling = Entrance(settled._replace(scale=0.2 * settled.scale, angle=-40), 1.1, 0.2)
    scene.add(Stamp(f"confetti {key}", _confetti(), settled, Layer.AIR, entrance=falling))


def add_gift(scene: Scene, colour: str, name: str) -> None:
    """Add the ornament that a side has just earned, beside it in the celebration."""
    for box in [stamp.bounds for stamp in scene.stamps if stamp.key == f"cheer {colour}"]:
        radius = min(34, max(17, 0.2 * box.width))
        pose = Pose(box.right - 0.6 * radius, box.y + radius, radius / 66)
        gift = art(Shape(Circle(0, 0, 66), palette.WHITE, INK, 5), ornament(name).at(0, 0, 0.9))
        scene.add(Stamp(f"gift {colour}", gift, pose, Layer.AIR, entrance=popping(pose, 0.9)))


@cache
def _confetti() -> Art:
    return art(*(Shape(bits, stroke=colour, width=3.5) for colour, bits in _CONFETTI.items()))
