"""Holds the card or the dice up close, so that a finger can touch each car or dot."""

from kit.scene import palette
from kit.scene.art import chance
from kit.scene.art.numerals import badge
from kit.scene.race.tray import card_layout
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Area, Box, Circle, Matrix, Shape, art
from kit.table.race.card import CountingCard
from kit.table.race.table import RaceTable
from kit.table.targets import pip

#: Wide, and tall. At these scales, two cars or dots are a fingertip apart.
CARD_SCALES, DIE_SCALES = (3, 2.4), (4.1, 2.9)


def add_close_up(scene: Scene, table: RaceTable, counting: CountingCard) -> None:
    """Bring what is counted to the middle, with a numeral on each one that has been touched."""
    pips = (_lift_dice if table.rules.dice else _lift_card)(scene, table)
    for index, (area, _) in enumerate(pips):
        scene.areas[pip(index)] = area
    for number, target in enumerate(counting.touched, 1):
        _, pose = pips[target.number]
        picture = badge(number, counting.player)
        scene.add(Stamp(f"pip {target.number}", picture, pose, Layer.AIR, 1, popping(pose)))


def _lift_card(scene: Scene, table: RaceTable) -> list[tuple[Area, Pose]]:
    """Return each car's area, and the pose of its numeral."""
    scale = CARD_SCALES[scene.size.tall]
    pose = Pose(scene.size.width / 2, 0.46 * scene.size.height, scale)
    frame = Matrix.placing(*pose)
    _add_sheet(scene, frame.holding(chance.CARD))
    _lift(scene, f"card {table.arrangement.draws}", pose)
    face, pips = int(table.state.faces[0]), list[tuple[Area, Pose]]()
    for car in chance.cars_on_card(face, card_layout(table), table.options.numerals):
        (x, y), size = frame.move(car.x, car.y + 4 * car.scale), car.scale * scale
        area = Box.around(x, y, 104 * size, 66 * size, 12)
        pips.append((area, Pose(x + 30 * size, y - 14 * size, 0.5 * scale)))
    return pips


def _lift_dice(scene: Scene, table: RaceTable) -> list[tuple[Area, Pose]]:
    """Return each dot's area, and the pose of its numeral."""
    scale, dice = DIE_SCALES[scene.size.tall], table.arrangement.unused_dice()
    side = chance.DIE.width * scale
    length = len(dice) * (side + 16) - 16
    size = (side, length) if scene.size.tall else (length, side)
    room = Box.around(scene.size.width / 2, 0.46 * scene.size.height, *size)
    _add_sheet(scene, room)
    pips: list[tuple[Area, Pose]] = []
    for index, place in zip(dice, room.parts(*[1] * len(dice), gap=16), strict=True):
        pose = Pose(*place.centre, scale)
        _lift(scene, f"die {index} {table.arrangement.draws}", pose)
        for dot in chance.dots_on_die(int(table.arrangement.shown[index] or 0)):
            x, y = Matrix.placing(*pose).move(*dot)
            pips.append((Circle(x, y, 10 * scale), Pose(x, y, 0.45 * scale)))
    return pips


def _add_sheet(scene: Scene, under: Box) -> None:
    """Add a sheet that keeps the table's own cars and numerals away from those to count."""
    sheet = Shape(under.grown(22).rounded(28), palette.PAPER, palette.INK)
    scene.add(Stamp("close-up", art(sheet), layer=Layer.AIR))


def _lift(scene: Scene, key: str, pose: Pose) -> None:
    """Add a large copy of a stamp, which grows out of it. The small one fades meanwhile."""
    ((index, stamp),) = ((n, each) for n, each in enumerate(scene.stamps) if each.key == key)
    scene.stamps[index] = stamp._replace(alpha=0.15)
    # Not the stamp itself: on its way back among the pieces, it would repaint too many of them.
    scene.add(Stamp(f"close-up {key}", stamp.art, pose, Layer.AIR, 1, Entrance(stamp.pose)))
