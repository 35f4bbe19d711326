"""A picture graph: a column for each kind of thing, with one picture for each time that it came."""

from collections.abc import Hashable, Mapping
from functools import cache
from typing import Any

from kit.rules.race.fields import FLAT
from kit.scene import palette
from kit.scene.art import chance, counters, pieces
from kit.scene.art.numerals import numeral
from kit.scene.materials.tray import SIZE
from kit.scene.scene import Label, Pose, Scene, Size, Stamp
from kit.scene.shapes import Art, Box, Shape, art, line

#: A column with more than this is one bar, since its pictures would be too small to count.
MOST_PICTURES = 20
_MARGIN, _TOP, _BASE = 14, 44, 272
_FILLS = (palette.YELLOW, palette.GREEN, palette.ORANGE, palette.PURPLE)


def tally_scene(counts: Mapping[Hashable, int], *, of_cards: bool, of_counters: bool) -> Scene:
    """Numbers are shown as cards, or as numerals; colours as counters, or as cars."""
    width = max(44, min(88, 480 // max(1, len(counts))))
    if any(isinstance(kind, str) and len(kind) > 3 for kind in counts):
        width = max(width, 88)
    size = Size(max(240, 2 * _MARGIN + width * len(counts)), SIZE.height)
    scene = Scene(size, _backdrop(size))
    most = max(counts.values(), default=0)
    # The scale changes seldom, so that a column is seen to grow and not the others to shrink.
    rows = next((rows for rows in (6, 10, MOST_PICTURES) if most <= rows), most)
    left, step = (size.width - width * len(counts)) / 2, (_BASE - _TOP) / rows
    for index, (kind, count) in enumerate(counts.items()):
        x, piece = left + width * (index + 0.5), _piece(kind, of_counters)
        fill = palette.PLAYER.get(str(kind), _FILLS[index % len(_FILLS)])
        scene.add(_foot(index, kind, Pose(x, _BASE + 44), width, piece, of_cards))
        if rows > MOST_PICTURES and count:
            bar = Box(x - width * 0.32, _BASE - step * count, width * 0.64, step * count)
            scene.add(Stamp(f"bar {index}", art(Shape(bar, fill, palette.INK, 2))))
        else:
            mark = _mark(piece, fill, width * 0.64, step)
            for n in range(count):
                scene.add(Stamp(f"mark {index} {n}", mark, Pose(x, _BASE - 2 - step * (n + 0.5))))
        scale = min(0.24, width / 76 / len(str(count)))
        pose = Pose(x, _BASE - step * count - 20, scale)
        scene.add(Stamp(f"count {index}", numeral(count, palette.GREY), pose))
    return scene


def covered(scene: Scene) -> Scene:
    """Return a tally's scene with the back of a card in place of its columns."""
    back = Stamp("cover", chance.card_back(), Pose(scene.size.width / 2, _BASE / 2))
    scene.stamps = [back, *(stamp for stamp in scene.stamps if stamp.key.startswith("foot"))]
    return scene


@cache
def _backdrop(size: Size) -> Art:
    base = line((_MARGIN, _BASE), (size.width - _MARGIN, _BASE))
    return art(Shape(Box(0, 0, *size), palette.PAPER), Shape(base, stroke=palette.INK, width=4))


def _piece(kind: Hashable, of_counters: bool) -> Art | None:
    if kind == "yellow" or (kind == "red" and of_counters):
        return counters.counter(str(kind))
    return pieces.car(str(kind)) if kind in ("blue", "red") else None


def _mark(piece: Art | None, fill: str, width: float, height: float) -> Art:
    if piece:
        return piece.at(0, 0, Box(0, 0, width, height - 1).fit(*piece.bounds[2:4]))
    block = Box.around(0, 0, min(width, 3 * height), height - 3, min(6, height / 4))
    return art(Shape(block, fill, palette.INK, 2))


def _foot(
    index: int, kind: Any, pose: Pose, width: int, piece: Art | None, of_cards: bool
) -> Stamp:
    key, room = f"foot {index}", Box.around(0, 0, width - 8, 72)
    is_number = type(kind) is int and 0 <= kind < 10_000
    if of_cards and (kind == FLAT or (is_number and kind <= 6)):
        piece = chance.card(kind)
    elif kind == FLAT:
        piece = pieces.tire(flat=True)
    elif is_number:
        piece, room = numeral(kind), Box.around(0, 0, width - 14, 42)
    if piece:
        return Stamp(key, piece, pose._replace(scale=room.fit(*piece.bounds[2:4])))
    text = str(kind) if len(str(kind)) <= 14 else f"{str(kind)[:13]}…"
    label = Label(text, 0, 0, min(26, 1.6 * room.width / max(1, len(text))), room.width)
    return Stamp(key, art(Shape(room, palette.PAPER)), pose, label=label)
