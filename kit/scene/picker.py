"""The picker's tiles of children, pictures or ages; and the name tags on a table's corners."""

import math
from functools import lru_cache
from unicodedata import east_asian_width

from kit.rules.race.position import COLOURS
from kit.scene import guides, palette
from kit.scene.art import opponents, pieces, signs
from kit.scene.art.numerals import numeral
from kit.scene.art.portraits import portrait
from kit.scene.art.things import picture_of
from kit.scene.celebration import STRIP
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
FEW = 9  # tiles, which leave room for large cars
_WHO = art(Shape(Circle(0, 0, 46), palette.PAPER, INK, 5), numeral("?", palette.RUST).at(0, 0, 0.6))


def picker_scene(picker: Picker, size: Size) -> Scene:
    """Return the tiles, over a road on which a car waits for each driver who is to be picked."""
    picking, live = picker.activity, picker.targets()
    if picking.shows_only_called:
        return _call_scene(picking, size)
    count = len(picking.showing) + len(picking.pictures) + (GUEST in live)
    # The win's arrow was on the road's strip, so a second tap on it finds no tile there.
    has_cars = not any(target.kind == "age" for target in picking.pictures)
    below = STRIP if count > FEW or not has_cars else 0.4 * size.height
    room, road = Box(0, 0, *size).rows(size.height - below, below)
    tiles = _tiles(room, count)
    pictures = tuple(zip(picking.pictures, tiles[len(picking.showing) :], strict=False))
    scene = Scene(size, _backdrop(size, picking.page, pictures, road))
    scene.areas |= dict(pictures)
    for index, tile in zip(picking.showing, tiles, strict=False):
        _add_tile(scene, picking, index, tile, 24 if count > FEW else 32)
    if GUEST in live:
        _add_guest(scene, picking, tiles[-1])
    radius = 28 if size.tall else 44
    left = Circle(radius + 8, size.height - radius - 8, radius)
    right = left._replace(x=size.width - left.x)
    guides.buttons(scene, {MENU: left}, live, pale=())
    if MORE in live:
        scene.areas[MORE] = right
        scene.add(Stamp("more", signs.button("next"), Pose(*right.centre, radius / 50)))
    if has_cars:
        _add_cars(scene, picking, road)
    return scene


def _add_guest(scene: Scene, picking: Picking, tile: Box) -> None:
    scene.areas[GUEST] = tile
    is_picked = A_GUEST in picking.picked
    plate = Shape(tile, palette.PALE_YELLOW if is_picked else palette.PAPER, INK, 2)
    scene.add(Stamp("guest", art(plate, opponents.guest().at(*tile.centre, tile.fit(140, 140)))))
    if is_picked:
        _add_tick(scene, "guest", tile)


def _add_tick(scene: Scene, key: object, tile: Box) -> None:
    pose = Pose(*tile.at(0.86, 0.22), min(1, tile.height / 280))
    scene.add(Stamp(f"picked {key}", signs.button("done"), pose, Layer.AIR))


def _add_cars(scene: Scene, picking: Picking, road: Box) -> None:
    """Add a car for each player: with the one who has been picked, or else a question mark."""
    lane, is_low = _lane(road), road.height < 1.1 * STRIP
    width = road.width - (150 if is_low else 20)  # on a low road, between the buttons
    scale = min(width / picking.needed / 124, (lane.centre[1] - road.y) / 88, 2)
    for number in range(picking.needed):
        head = _WHO
        if number < len(picking.picked):
            known = picking.places([picking.picked[number]])
            head = picture_of(picking.tags[known[0]].picture) if known else opponents.guest()
        x = road.centre[0] + 124 * scale * (number - (picking.needed - 1) / 2)
        car = pieces.car(COLOURS[number], (), head)
        scene.add(Stamp(f"player {number}", car, Pose(x, lane.centre[1] - 30 * scale, scale)))


def _lane(road: Box) -> Box:
    """Return the asphalt, which on a high road runs above the buttons."""
    if road.height < 1.1 * STRIP:
        return Box(-4, road.bottom - 46, road.width + 8, 50)
    return Box(-4, road.bottom - (164 if road.width > 800 else 150), road.width + 8, 62)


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
    faces = [*(portrait(tag.picture) for tag in others[:11]), opponents.guest()]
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
        _add_tick(scene, index, tile)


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


def _tiles(room: Box, count: int) -> list[Box]:
    """Return `count` tiles, as large as they can be, row by row in the middle of `room`."""
    room, gap = room.grown(-10), 8 if count > FEW else 16

    def tile(columns: int) -> tuple[float, float]:
        rows = math.ceil(count / columns)
        across, down = (room.width + gap) / columns - gap, (room.height + gap) / rows - gap
        return min(across, 1.25 * down, 260), min(down, 1.1 * across, 260)

    columns = max(range(1, count + 1), key=lambda n: math.prod(tile(n)), default=1)
    rows = math.ceil(count / columns)
    width, height = tile(columns) if count else (0, 0)
    block = Box.around(*room.centre, columns * (width + gap) - gap, rows * (height + gap) - gap, 14)
    return block.grid(columns, rows, gap=gap)[:count] if count else []


@lru_cache(maxsize=4)
def _backdrop(
    size: Size, page: int, pictures: tuple[tuple[Target, Box], ...] = (), road: Box | None = None
) -> Art:
    """One for each page, because a new page is a new picture and not a change to the last."""
    parts: list[Art | Shape] = [Shape(Box(0, 0, *size), palette.GRASS)]
    if road:
        lane = _lane(road)
        parts.append(Shape(Box(0, 0, size.width, lane.y), palette.SKY))
        parts.append(Shape(lane, palette.ASPHALT, INK))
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
