"""A tray with a deck or with dice, and one button under it."""

from collections.abc import Sequence
from typing import Final

from kit.rules.race.fields import FLAT, Face
from kit.scene import guides, palette
from kit.scene.art import chance, signs
from kit.scene.scene import Entrance, Pose, Scene, Size, Stamp
from kit.scene.shapes import Box, Circle, Shape, art
from kit.table.targets import AGAIN, FACE_UP, PILE, Target

SHUFFLE: Final = Target("shuffle")
SIZE: Final = Size(400, 360)

_LEFT, _RIGHT = Box(14, 14, 372, 256, 14).columns(1, 1, gap=8)
_BUTTON = Circle(200, 315, 35)
_BACKDROP = art(
    Shape(Box(0, 0, *SIZE), palette.GRASS),
    Shape(_LEFT, palette.GREEN, palette.INK),
    Shape(_RIGHT, palette.PAPER, palette.INK),
)
_CARD_SCALE = _LEFT.grown(-12).fit(chance.CARD.width, chance.CARD.height)


def deck_scene(
    face_down: int, drawn: Sequence[Face], shuffles: int, layout: int, *, is_hidden: bool
) -> Scene:
    """With `is_hidden`, the last card has been turned over, as after a flash."""
    scene = _tray(SHUFFLE)
    top = Pose(*_LEFT.centre, _CARD_SCALE)
    for n in reversed(range(min(face_down, 3))):
        pose, side = top._replace(x=top.x + 3 * n - 3, y=top.y + 3 * n - 3), 1 if n % 2 else -1
        fanned = pose._replace(x=pose.x + side * 30, angle=side * (8 + 3 * n))
        riffle = Entrance(pose, 0.5, via=(fanned,))
        scene.add(Stamp(f"pile {shuffles} {n}", chance.card_back(), pose, entrance=riffle))
    if not face_down:
        scene.add(Stamp("empty", signs.button("shuffle"), Pose(*_LEFT.centre)))
    if drawn:
        picture = chance.card_back() if is_hidden else chance.card(drawn[-1], layout)
        turning = Entrance(top, 0.35, back=chance.card_back())
        pose = Pose(*_RIGHT.centre, _CARD_SCALE)
        scene.add(Stamp(f"card {shuffles} {len(drawn)}", picture, pose, entrance=turning))
    return scene


def dice_scene(dice: Sequence[Sequence[Face]], thrown: Sequence[Sequence[Face]]) -> Scene:
    scene = _tray(AGAIN)
    cup = Pose(*_LEFT.centre, _CARD_SCALE)
    resting = tuple(max(faces, key=lambda face: 0 if face == FLAT else face) for faces in dice)
    scene.add(Stamp("cup", chance.cup(() if thrown else resting[:2]), cup))
    places = _RIGHT.grown(-10).rows(*[1] * len(dice), gap=8)
    for index, face in enumerate(thrown[-1] if thrown else ()):
        scale = min(1.6, places[index].fit(chance.DIE.width, chance.DIE.height))
        rolling = Entrance(Pose(cup.x, cup.y - 30, scale * 0.6, -300 - 90 * index), 0.45)
        pose, key = Pose(*places[index].centre, scale), f"die {index} {len(thrown)}"
        scene.add(Stamp(key, chance.die(index % 2, face), pose, entrance=rolling))
    return scene


def _tray(button: Target) -> Scene:
    scene = Scene(SIZE, _BACKDROP, areas={PILE: _LEFT, FACE_UP: _RIGHT})
    guides.buttons(scene, {button: _BUTTON}, (button,), pale=())
    return scene
