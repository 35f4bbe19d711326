"""The picker's tiles of children, pictures or ages; and the name tags on a table's corners."""

import math
from functools import lru_cache
from unicodedata import east_asian_width

from kit.scene import guides, palette
from kit.scene.art import opponents, pieces, signs
from kit.scene.art.numerals import numeral
from kit.scene.art.portraits import portrait
from kit.scene.art.things import picture_of
from kit.scene.palette import INK
from kit.scene.scene import Label, Layer, Pose, Scene, Size, Stamp
from kit.scene.shapes import Art, Box, Circle, Shape, art
from kit.table.picker import (
    A_GUEST,
    EVERYONE,
    GUEST,
    MORE,
    NEW_CHILD,
    PLACEMENT,
    NameTag,
    Picker,
    Picking,
    child,
)
from kit.table.targets import MENU, Target

SMALLEST = 0.75  # of the usual size of a name's letters
_WHO = numeral("?").at(0, 0, 0.5)


def picker_scene(picker: Picker, size: Size) -> Scene:
    picking = picker.activity
    if picking.shows_only_called:
        return _call_scene(picking, size)
    others = [t for t in picker.targets() if t.kind != "child" and t not in picking.pictures]
    count, has_rings = len(picking.showing), picking.needed > 1
    tiles = _tiles(size, count + len(picking.pictures) + has_rings + len(others))
    pictures = tuple(zip(picking.pictures, tiles[count:], strict=False))
    scene = Scene(size, _backdrop(size, picking.page, pictures))
    scene.areas |= dict(pictures)
    for index, tile in zip(picking.showing, tiles, strict=False):
        _add_tile(scene, picking, index, tile)
    if has_rings:
        _add_picked(scene, picking, tiles[-len(others) - 1])
    rest = dict(zip(others, tiles[-len(others) :], strict=True))
    discs = {t: Circle(*box.centre, min(64, 50 * box.fit(104, 104))) for t, box in rest.items()}
    if MENU in discs:
        guides.buttons(scene, {MENU: discs[MENU]}, (MENU,), pale=())
    for target, picture in ((GUEST, _guest()), (MORE, signs.button("next"))):
        if target in rest:
            scene.areas[target] = disc = discs[target]
            scene.add(Stamp(target.kind, picture, Pose(disc.x, disc.y, disc.radius / 50)))
    if A_GUEST in picking.picked:
        pose = Pose(*rest[GUEST].at(0.8, 0.22), rest[GUEST].height / 280)
        scene.add(Stamp("picked guest", signs.button("done"), pose, Layer.AIR))
    return scene


def _call_scene(picking: Picking, size: Size) -> Scene:
    """The children who are called, large enough to be seen from across the room."""
    scene = Scene(size, _backdrop(size, -1))
    top, bottom = Box(0, 0, *size).grown(-24).rows(5.4, 1, gap=18)
    for index, room in zip(picking.showing, top.parts(*[1] * len(picking.showing)), strict=True):
        side = min(room.width, room.height) - 30
        _add_tile(scene, picking, index, Box.around(*room.centre, side, side, 28), 44)
    button = Box.around(*bottom.centre, 2.8 * bottom.height, bottom.height, 18)
    scene.areas[EVERYONE] = button
    others = [tag for n, tag in enumerate(picking.tags) if n not in picking.showing]
    faces = [*(portrait(tag.picture) for tag in others[:11]), _guest()]
    places = button.grown(-10).grid(math.ceil(len(faces) / 2), 2, gap=2)
    crowd = (f.at(*box.centre, box.fit(104, 104)) for f, box in zip(faces, places, strict=False))
    scene.add(Stamp("everyone", art(Shape(button, palette.PAPER, INK, 2), *crowd)))
    return scene


def _add_tile(scene: Scene, picking: Picking, index: int, tile: Box, letters: float = 24) -> None:
    scene.areas[child(index)] = tile
    picked = picking.tags[index].id in picking.picked
    plate = Shape(tile, palette.PALE_YELLOW if picked else palette.PAPER, INK, 2)
    scene.add(Stamp(f"tile {index}", art(plate), layer=Layer.FLOOR))
    room = tile.grown(-max(5, tile.height / 24))
    add_name_tag(scene, f"child {index}", picking.tags[index], room, letters)
    if picked:
        pose = Pose(*tile.at(0.86, 0.22), min(1, tile.height / 280))
        scene.add(Stamp(f"picked {index}", signs.button("done"), pose, Layer.AIR))


def _add_picked(scene: Scene, picking: Picking, room: Box) -> None:
    """An empty ring for each child who has yet to pick."""
    for number, place in enumerate(room.columns(*[1] * picking.needed)):
        picture = art(Shape(Circle(0, 0, 46), palette.PAPER, INK, 4, dashed=True), _WHO)
        if number < len(picking.picked):
            known = picking.places([picking.picked[number]])
            picture = portrait(picking.tags[known[0]].picture) if known else _guest()
        scene.add(Stamp(f"player {number}", picture, Pose(*place.centre, place.fit(110, 130))))


def add_name_tag(scene: Scene, key: str, tag: NameTag, room: Box, largest: float = 24) -> None:
    """The picture over the name, on a plate so that the name can be read on any colour."""
    if not tag.name:
        scene.add(Stamp(key, portrait(tag.picture), Pose(*room.centre, room.fit(106, 106))))
        return
    usual = min(largest, max(12, room.height / 4.6))
    lines = [tag.name]
    if _length(tag.name) * usual * SMALLEST > room.width:
        lines = _in_two(tag.name)
    length = max(map(_length, lines))
    letters = usual * SMALLEST if lines[1:] else usual
    letters = max(usual * SMALLEST, min(letters, (room.width - 4) / length))
    # Narrow enough to stay inside the round corners of whatever it lies on.
    width = min(room.width - 6, (length + 1.6) * letters)
    height = (len(lines) * 1.15 + 0.25) * letters
    plate = Box(room.centre[0] - width / 2, room.bottom - height - 2, width, height, 6)
    above = room._replace(height=plate.y - room.y)
    picture = portrait(tag.picture).at(*above.centre, above.fit(106, 106))
    backing = art(picture, Shape(plate, palette.PAPER))
    for n, line in enumerate(lines):
        middle = plate.y + (0.7 + 1.15 * n) * letters
        label = Label(line, plate.centre[0], middle, letters, width - 3)
        # A label must lie within its stamp, so the second line has the plate's outline, unpainted.
        scene.add(Stamp(key + "+" * n, art(Shape(plate, None)) if n else backing, label=label))


def _length(text: str) -> float:
    """Roughly, in letter heights. The browser squeezes a name that turns out longer."""
    return max(1, sum(1 if east_asian_width(letter) in "WF" else 0.56 for letter in text))


def _in_two(name: str) -> list[str]:
    """Cut at the space or hyphen that is nearest to the middle, if there is one."""
    cuts = [at for at in range(2, len(name)) if name[at - 1] in " -"]
    cut = min(cuts, key=lambda at: abs(2 * at - len(name)), default=0)
    return [name[:cut].rstrip(), name[cut:]] if cut else [name]


def _tiles(size: Size, count: int) -> list[Box]:
    """Return `count` tiles, row by row, in the middle of the screen."""
    columns = math.ceil(math.sqrt(count * size.width / size.height / 1.25))
    room = Box(0, 0, *size).grown(-10).rounded(14)
    rows = max(3, math.ceil(count / columns))
    tiles = room.grid(columns, rows, gap=8 if size.tall else 12)[:count]
    x, y = Box.holding(corner for tile in tiles for corner in tile.corners).centre
    across, down = size.width / 2 - x, size.height / 2 - y
    return [tile._replace(x=tile.x + across, y=tile.y + down) for tile in tiles]


@lru_cache(maxsize=4)
def _backdrop(size: Size, page: int, pictures: tuple[tuple[Target, Box], ...] = ()) -> Art:
    """One for each page, because a new page is a new picture and not a change to the last."""
    parts: list[Art | Shape] = [Shape(Box(0, 0, *size), palette.GRASS)]
    for target, tile in pictures:
        parts.append(Shape(tile, palette.PAPER, INK, 2, dashed=target == NEW_CHILD))
        parts.append(_picture(target).at(*tile.centre, tile.fit(126, 126)))
    return art(*parts)


def _picture(target: Target) -> Art:
    if target == NEW_CHILD:
        return numeral("+", palette.GREY).at(0, 0, 0.7)
    if target == PLACEMENT:
        return art(pieces.car().at(0, 24, 0.8), numeral("?", palette.RUST).at(26, -32, 0.4))
    return _cake(target.number) if target.kind == "age" else picture_of(target.number)


def _cake(age: int) -> Art:
    """Return a birthday cake with its numeral, and a candle for each year."""
    xs = [13 * (n - (age - 1) / 2) for n in range(age)]
    return art(
        *(Shape(Box.around(x, -20, 6, 28, 2), palette.PLAYER["blue"], INK, 1.5) for x in xs),
        *(Shape(Circle(x, -40, 5), palette.YELLOW, INK, 1.5) for x in xs),
        Shape(Box.around(0, 20, 100, 58, 9), palette.PALE_YELLOW, INK),
        numeral(age).at(0, 20, 0.42),
    )


def _guest() -> Art:
    ring = Shape(Circle(0, 0, 50), palette.PAPER, palette.FAINT, dashed=True)
    return art(ring, opponents.child(0).at(0, 0, 0.72))
