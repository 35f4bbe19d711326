"""Adds the lottery, which takes the tray's place until the colours are drawn."""

from kit.rules.race.position import COLOURS, other
from kit.scene import palette
from kit.scene.art import pieces, signs
from kit.scene.race.layout import Layout
from kit.scene.race.tray import add_panel
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp
from kit.scene.shapes import Box
from kit.table.race.opening import Lottery, Picked
from kit.table.targets import DONE, MIX, square


def add_lottery(scene: Scene, layout: Layout, lottery: Lottery | Picked) -> None:
    """Add the two squares: to be mixed, to be picked from, or turned over."""
    add_panel(scene, layout)
    scene.name_boxes["lottery"] = layout.buttons[DONE].bounds
    room = layout.panel.grown(-16)
    side = min(room.width, room.height, max(room.width, room.height) / 2 - 22)
    tiles = [Box.around(*half.centre, side, side, side * 0.12) for half in room.parts(1, 1)]
    poses = [Pose(*tile.centre, side / 100) for tile in tiles]
    for index, (pose, swapped) in enumerate(zip(poses, reversed(poses), strict=True)):
        scene.areas[square(index)] = tiles[index]
        if isinstance(lottery, Picked):
            mine = index == lottery.index
            picture = pieces.square(lottery.player if mine else other(lottery.player))
            end = pose if mine else pose._replace(scale=pose.scale * 0.55)
            turning = Entrance(pose, 0.4, back=pieces.square(None))
            scene.add(Stamp(f"picked {index}", picture, end, entrance=turning))
            if mine:
                hand = signs.hand(cuff=palette.PLAYER[lottery.player])
                grip = Pose(*tiles[index].at(0.78, 0.72), pose.scale * 0.5, -25)
                scene.add(Stamp("picker", hand, grip, Layer.AIR))
        elif lottery.mixed:
            mixing = Entrance(swapped, 0.8, via=(pose, swapped))
            scene.add(Stamp(f"mixed {index}", pieces.square(None), pose, entrance=mixing))
        else:
            # Small and askew under the sign for mixing, so that they do not seem to be on offer.
            x, y = ((a + 2 * b) / 3 for a, b in zip(layout.panel.centre, pose[:2], strict=True))
            loose = Pose(x, y, 0.7 * pose.scale, 24 * index - 12)
            scene.add(Stamp(f"square {index}", pieces.square(COLOURS[index]), loose))
    if isinstance(lottery, Lottery) and not lottery.mixed:
        scene.areas[MIX] = layout.panel
        scene.add(Stamp("mix", signs.button("shuffle"), Pose(*layout.panel.centre, side / 210)))
