"""The printed board: grass, road, numerals, pits and the Flagman."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from kit.rules.race.position import COLOURS
from kit.scene import palette
from kit.scene.art import numerals, pieces, signs
from kit.scene.palette import INK, WHITE
from kit.scene.race.layout import Layout
from kit.scene.race.track import Cell
from kit.scene.shapes import Art, Box, Shape, art, line
from kit.table.targets import Target, space


@lru_cache(maxsize=16)
def backdrop(layout: Layout) -> Art:
    parts: list[Art | Shape] = [Shape(Box(0, 0, *layout.size), palette.GRASS)]
    for place, cell in layout.track.cells.items():
        if place.kind == "pit":
            parts += _pit(cell)
        elif place.number == 0:
            parts += _start(layout, place, cell)
        else:
            parts += _space(layout, place, cell)
    parts += [_way_round(layout, end, start) for end, start in _folds(layout)]
    parts += [pieces.flagman().at(*pose) for pose in layout.track.flagmen]
    if layout.rules.fill:
        for colour, box in layout.boxes.items():
            parts.append(Shape(box, palette.WOOD, INK))
            parts.append(Shape(box.grown(-6), palette.PALE_PLAYER[colour], palette.CRUST, 2))
    return art(*parts)


def _folds(layout: Layout) -> Iterator[tuple[Cell, Cell]]:
    """The last space of each row of a long straight track, with the first of the next."""
    rules, cells = layout.rules, layout.track.cells
    if rules.track == "straight":
        for colour in COLOURS[: 1 if rules.shared else 2]:
            road = (cells.get(space(rules, colour, n)) for n in range(rules.length + 1))
            for end, start in pairwise(filter(None, road)):
                if end.x != start.x and end.y != start.y:
                    yield end, start


def _way_round(layout: Layout, end: Cell, start: Cell) -> Art:
    """An arrow out of one row, back along the gap, and into the next."""
    edge, middle = end.along / 2, -end.kerb / 2
    out = edge + (0 if layout.rules.fill else 20)  # only the Flagman's end has grass to spare
    gap = abs(start.x - end.x if end.heading else start.y - end.y) / 2
    path = line(
        end.point(edge - 6, middle),
        end.point(out, middle),
        end.point(out, gap),
        start.point(-edge, -gap),
        start.point(-edge, middle),
        start.point(-edge + 8, middle),
    )
    size = min(end.along / 64, end.across / 70, 1.2)
    width = 3.5 if layout.size.tall else 7  # on a phone the numerals stand close to the gap
    return art(
        Shape(path, stroke=INK, width=1.7 * width),
        signs.arrow().at(*start.point(22 * size - edge, middle), size, start.heading),
        Shape(path, stroke=palette.YELLOW, width=width),
    )


def _pit(cell: Cell) -> Iterator[Art | Shape]:
    yield Shape(cell.outline, palette.WOOD, INK)
    # The crew stands upright, whichever way the road runs.
    scale = min(cell.across, cell.along / 1.4) / 84
    yield pieces.tire(flat=False).at(cell.x + 24 * scale, cell.y + 12 * scale, 0.5 * scale)
    yield pieces.mechanic().at(cell.x - 18 * scale, cell.y, scale)


def _start(layout: Layout, place: Target, cell: Cell) -> Iterator[Art | Shape]:
    yield Shape(cell.outline, palette.PALE_PLAYER.get(place.colour, palette.PAPER), INK)
    if layout.rules.fill:
        for colour in [place.colour] if place.colour else COLOURS:
            x, y, scale, _ = cell.lane(colour)
            yield pieces.stars(colour).at(x, y, 1.7 * scale)
    if cell.kerb:
        fill = palette.PLAYER.get(place.colour, WHITE)
        yield signs.arrow(fill).at(*cell.numeral, cell.kerb / 58, cell.heading)


def _space(layout: Layout, place: Target, cell: Cell) -> Iterator[Art | Shape]:
    rules = layout.rules
    yield Shape(cell.outline, palette.ROAD[place.number % 2])
    if place.number == rules.length and not rules.fill:
        yield _checks(cell)
    elif rules.track == "loop":
        yield signs.chevron().at(*cell.point(0, -cell.kerb / 2), layout.mark_scale, cell.heading)
    elif cell.lanes == 2:
        ends = (cell.point(side * cell.along / 4, -cell.kerb / 2) for side in (-1, 1))
        yield Shape(line(*ends), stroke=palette.MARKING)
    yield Shape(cell.outline, stroke=INK)
    yield space_numeral(cell, place.number)


def space_numeral(cell: Cell, number: int) -> Art:
    # Where the road runs up the screen, two digits must fit across the kerb.
    narrow = number >= 10 and abs(cell.heading) % 180 != 0
    height = cell.kerb * (0.6 if narrow else 0.7)
    return numerals.numeral(number).at(*cell.numeral, height / numerals.HEIGHT)


def _checks(cell: Cell) -> Art:
    road = Box(-cell.along / 2, -cell.across / 2, cell.along, cell.across - cell.kerb)
    columns = 4
    rows = max(2, round(road.height * columns / road.width))
    checks = (
        Shape(box, palette.GREY if sum(divmod(n, columns)) % 2 else WHITE)
        for n, box in enumerate(road.grid(columns, rows))
    )
    return art(*checks).at(cell.x, cell.y, 1, cell.heading)
