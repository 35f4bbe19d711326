"""The pictures from which a child at home picks who they are, a picture, or their age."""

from functools import lru_cache

from kit.scene import guides, palette
from kit.scene.art import pieces
from kit.scene.art.numerals import numeral
from kit.scene.art.things import picture_of
from kit.scene.palette import INK
from kit.scene.picker import add_name_tag, tiles_for
from kit.scene.scene import Scene, Size
from kit.scene.shapes import Art, Box, Circle, Shape, art
from kit.table.chooser import NEW_CHILD, PLACEMENT, Chooser
from kit.table.targets import MENU, Target


def chooser_scene(chooser: Chooser, size: Size) -> Scene:
    *targets, _ = chooser.targets()
    *tiles, last = _centred(tiles_for(size, len(targets) + 1)[: len(targets) + 1], size)
    pictured = tuple(None if target in chooser.tags else target for target in targets)
    scene = Scene(size, _backdrop(size, tuple(tiles), pictured))
    scene.areas |= dict(zip(targets, tiles, strict=True))
    for target, tag in chooser.tags.items():
        add_name_tag(scene, f"child {target.number}", tag, scene.areas[target].bounds.grown(-12))
    home = Circle(*last.centre, min(50, 50 * last.fit(104, 104)))
    guides.buttons(scene, {MENU: home}, (MENU,), pale=())
    return scene


def _centred(tiles: list[Box], size: Size) -> list[Box]:
    x, y = Box.holding(corner for tile in tiles for corner in tile.corners).centre
    across, down = size.width / 2 - x, size.height / 2 - y
    return [tile._replace(x=tile.x + across, y=tile.y + down) for tile in tiles]


@lru_cache(maxsize=4)
def _backdrop(size: Size, tiles: tuple[Box, ...], targets: tuple[Target | None, ...]) -> Art:
    parts: list[Art | Shape] = [Shape(Box(0, 0, *size), palette.GRASS)]
    for target, tile in zip(targets, tiles, strict=True):
        parts.append(Shape(tile, palette.PAPER, INK, 2, dashed=target == NEW_CHILD))
        if target:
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
