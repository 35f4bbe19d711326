"""What takes the tray's place for a moment: the lottery, and the prizes."""

from kit.rules.race.position import COLOURS, other
from kit.scene import palette
from kit.scene.art import pieces, signs
from kit.scene.palette import INK
from kit.scene.race.layout import Layout
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp
from kit.scene.shapes import Box, Shape, art
from kit.table.race.opening import Lottery, Picked
from kit.table.table import Finished
from kit.table.targets import DONE, MIX, square


def add_panel(scene: Scene, layout: Layout, fill: str = palette.PAPER) -> None:
    scene.add(Stamp("panel", art(Shape(layout.panel, fill, INK)), layer=Layer.FLOOR))


def add_lottery(scene: Scene, layout: Layout, lottery: Lottery | Picked) -> None:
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


def add_win(scene: Scene, layout: Layout, finished: Finished) -> None:
    add_panel(scene, layout, palette.PALE_YELLOW)
    winner = finished.player
    first, prize, second = layout.panel.grown(-10).parts(1, 1.15, 1)
    scale = prize.fit(130, 150)
    x, y = prize.at(0.5, 0.62)
    scene.add(
        Stamp("pretzel", pieces.pretzel(), Pose(x, y - 60 * scale, 0.66 * scale)),
        Stamp("trophy", pieces.trophy(), Pose(x, y, scale)),
    )
    for colour, room in ((winner, first), (other(winner), second)):
        won = colour == winner or finished.shared_win
        cheer = art(
            pieces.car(colour).at(0, 16),
            pieces.crown().at(0, -38) if won else signs.heart().at(0, -36, 0.7),
        )
        pose = Pose(*room.centre, room.fit(124, 116) * (1 if won else 0.66))
        hop = pose._replace(y=pose.y - 16, angle=-8)
        hopping = Entrance(pose, 0.9, 0.25 if colour == winner else 0.6, via=(hop, pose, hop))
        scene.add(Stamp(f"cheer {colour}", cheer, pose, entrance=hopping))
