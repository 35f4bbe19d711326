"""The strip along the bottom of a whiteboard, in the colour of the team whose turn it is."""

from kit.scene import guides, palette
from kit.scene.art import signs
from kit.scene.palette import INK
from kit.scene.scene import Layer, Pose, Scene, Stamp
from kit.scene.shapes import Art, Box, Circle, Shape, art
from kit.table.screen import Screen
from kit.table.whiteboard import KEYS, WhiteboardButtons, key

HEIGHT = 124


def add_buttons(scene: Scene, buttons: WhiteboardButtons, screen: Screen) -> None:
    """Add the strip, below the scene, with the buttons that are live."""
    strip = Box(0, scene.size.height, scene.size.width, HEIGHT)
    team = palette.PLAYER.get(screen.activity.player, palette.PAPER)
    scene.add(Stamp("strip", art(Shape(strip, team)), layer=Layer.FLOOR))
    row = Box.around(*strip.centre, min(strip.width, 720), HEIGHT)
    live, ringed = buttons.keys(screen), buttons.ringed(screen)
    for name, room in zip(KEYS, row.columns(*[1] * len(KEYS)), strict=True):
        if key(name) in live:
            scale = room.fit(116, 116)
            scene.areas[key(name)] = Circle(*room.centre, 50 * scale)
            picture = _picture(name, steps=ringed is None)
            scene.add(Stamp(f"whiteboard {name}", picture, Pose(*room.centre, scale)))
    if ringed and ringed in scene.areas and key("next") in live:
        guides.focus(scene, ringed)


def _picture(name: str, *, steps: bool) -> Art:
    if name in ("back", "done"):
        return signs.button(name)
    disc = Shape(Circle(0, 0, 50), palette.YELLOW if name == "main" else palette.PAPER, INK)
    if name != "main":
        return art(disc, signs.arrow(INK).at(0, 0, 1, 180 if name == "previous" else 0))
    return art(
        disc, signs.arrow(palette.WHITE).at(0, 0, 1.5) if steps else signs.hand().at(-8, -37, 0.75)
    )
