"""Draws what never changes on a race table: the place, the road, its numerals and the pits."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from kit.rules.base import GameId
from kit.rules.race.position import COLOURS
from kit.scene import palette
from kit.scene.art import numerals, people, pieces, signs
from kit.scene.art.places import place_for
from kit.scene.palette import INK, ROAD_LINE, WHITE
from kit.scene.race.layout import Layout
from kit.scene.race.track import Cell
from kit.scene.scenery import scenery
from kit.scene.shapes import Art, Box, Shape, art, line
from kit.table.targets import Target, space


@lru_cache(maxsize=16)
def backdrop(layout: Layout, game_id: GameId = "workshop") -> Art:
    """Return the board in the game's place."""
    track = layout.track
    taken = [cell.outline.bounds for cell in track.cells.values()]
    taken += [people.flagman().at(*pose).bounds for pose in track.flagmen]
    taken.append(layout.way_out.bounds)
    has_room = layout.note.overlaps(layout.landmark) or layout.is_free(layout.landmark)
    landmark = layout.landmark if has_room else None
    place = scenery(place_for(game_id), layout.size, layout.horizon, landmark, taken)
    return art(place, board(layout), *_start_markings(layout))


def _start_markings(layout: Layout) -> Iterator[Art]:
    """Yield what shows on a start once its cars have left: stars, or else the way to go."""
    for place, cell in layout.track.cells.items():
        if place.number or layout.rules.fill:
            continue
        if layout.rules.cars == 1 and cell.kerb:
            yield from _stars(place, cell, 1.1)
        else:
            for ahead in (-9, 9):
                point = cell.point(ahead * layout.mark_scale, -cell.kerb / 2)
                yield signs.chevron().at(*point, 1.2 * layout.mark_scale, cell.heading)


@lru_cache(maxsize=16)
def board(layout: Layout, edge: float = 7) -> Art:
    """Return the road, the pits, the Flagman without his flag, and the boxes for cars.

    `edge` is the width of the road's outline.
    """
    cells = layout.track.cells
    parts: list[Art | Shape] = [_lay_by(place, c) for place, c in cells.items() if not c.kerb]
    road = {place: cell for place, cell in cells.items() if cell.kerb}
    parts += [Shape(cell.outline, None, INK, edge) for cell in road.values()]
    for place, cell in road.items():
        parts += _space(layout, place, cell) if place.number else _start(layout, place, cell)
    for place, cell in road.items():
        parts.append(kerb(cell, place.number, palette.KERB))
        if not place.number:
            fill = palette.PLAYER.get(place.colour, WHITE)
            parts.append(signs.arrow(fill).at(*cell.numeral, cell.kerb / 58, cell.heading))
    parts += [_way_round(layout, end, start) for end, start in _folds(layout)]
    parts += [people.flagman_without_flag().at(*pose) for pose in layout.track.flagmen]
    if layout.rules.fill:
        for colour, box in layout.boxes.items():
            parts.append(Shape(box, palette.WOOD, INK))
            parts.append(Shape(box.grown(-6), palette.PALE_PLAYER[colour], palette.CRUST, 2))
            hollow = palette.mixed(palette.PALE_PLAYER[colour], WHITE, 0.6)
            parts += [Shape(place.rounded(6), hollow) for place in layout.places_in_box(colour)]
    return art(*parts)


@lru_cache(maxsize=256)
def kerb(cell: Cell, number: int, fill: str) -> Art:
    """Return a space's kerb, with its numeral."""
    strip = Shape(cell.kerb_outline or cell.outline, fill, INK, 2)
    return art(strip, space_numeral(cell, number)) if number else art(strip)


def _folds(layout: Layout) -> Iterator[tuple[Cell, Cell]]:
    """Yield the last space of each row of a long straight track, with the first of the next."""
    rules, cells = layout.rules, layout.track.cells
    if rules.track == "straight":
        for colour in COLOURS[: 1 if rules.shared else 2]:
            road = (cells.get(space(rules, colour, n)) for n in range(rules.length + 1))
            for end, start in pairwise(filter(None, road)):
                if end.x != start.x and end.y != start.y:
                    yield end, start


def _way_round(layout: Layout, end: Cell, start: Cell) -> Art:
    """Return an arrow out of one row, back along the gap, and into the next."""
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


def _lay_by(place: Target, cell: Cell) -> Art:
    """Return a pit or the starting bay. It reaches under the road, so that a bend leaves no gap."""
    apron = Box(-cell.along / 2, -cell.across / 2, cell.along, cell.across + 30, 10)
    fill = palette.WOOD if place.kind == "pit" else palette.CONCRETE
    return art(Shape(apron, fill, INK)).at(cell.x, cell.y, 1, cell.heading)


def _start(layout: Layout, place: Target, cell: Cell) -> Iterator[Art | Shape]:
    yield Shape(cell.outline, palette.PALE_PLAYER.get(place.colour, palette.CONCRETE))
    if layout.rules.fill:
        yield from _stars(place, cell, 1.7)


def _stars(place: Target, cell: Cell, size: float) -> Iterator[Art]:
    for colour in [place.colour] if place.colour else COLOURS:
        x, y, scale, _ = cell.lane(colour)
        yield pieces.stars(colour).at(x, y, size * scale)


def _space(layout: Layout, place: Target, cell: Cell) -> Iterator[Art | Shape]:
    rules, middle = layout.rules, -cell.kerb / 2
    road = Shape(cell.outline, palette.ASPHALT, ROAD_LINE, 3 * layout.mark_scale)
    yield road
    if place.number == rules.length and not rules.fill:
        yield from (_checks(cell), road._replace(fill=None))
    elif rules.track == "loop":
        yield signs.chevron().at(*cell.point(0, middle), layout.mark_scale, cell.heading)
    else:
        ends = (cell.point(side * cell.along / 5, middle) for side in (-1, 1))
        colour = ROAD_LINE if cell.lanes == 2 else palette.MARKING
        yield Shape(line(*ends), stroke=colour, width=4 * layout.mark_scale)


def space_numeral(cell: Cell, number: int) -> Art:
    """Return a space's numeral, in its place on the kerb."""
    # Where the road runs up the screen, two digits must fit across the kerb.
    narrow = number >= 10 and abs(cell.heading) % 180 != 0
    height = cell.kerb * (0.6 if narrow else 0.7)
    return numerals.numeral(number).at(*cell.numeral, height / numerals.HEIGHT)


def _checks(cell: Cell) -> Art:
    road = Box(-cell.along / 2, -cell.across / 2, cell.along, cell.across - cell.kerb)
    columns = 4
    rows = max(2, round(road.height * columns / road.width))
    checks = (
        Shape(box, palette.DARK_CHECK if sum(divmod(n, columns)) % 2 else WHITE)
        for n, box in enumerate(road.grid(columns, rows))
    )
    return art(*checks).at(cell.x, cell.y, 1, cell.heading)
