"""Adds the picture of a game's goal, or of its new rule, on a sheet over the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kit.rules.race.fields import DOUBLE_THREE, FLAT, Face
from kit.rules.race.position import BLUE, RED
from kit.rules.sides import YELLOW
from kit.scene import palette
from kit.scene.art import chance, people, pieces
from kit.scene.art.numerals import badge
from kit.scene.celebration import prize
from kit.scene.checkers import board as checkers
from kit.scene.palette import INK
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Matrix, Point, Shape, art, line
from kit.scene.tictactoe import board as tictactoe

SHEET = Box.around(0, 0, 360, 330, 24)
STEP_SECONDS = 0.3
#: The road's middle, and that of the room above it.
ROAD_Y, ABOVE_Y = 95, -68
#: The corners of a lap, from the Flagman and counterclockwise.
LAP = ((0, 110), (125, 110), (125, -110), (-125, -110), (-125, 110), (0, 110))


class Part(NamedTuple):
    """A drawing on the sheet. It travels through its points, and stays at the last."""

    art: Art
    points: Sequence[Point] = ((0, 0),)
    scale: float = 1
    delay: float = 0


def add_introduction(scene: Scene, page: str) -> None:
    """Add one of `kit.table.introduction.PAGES`."""
    table = Box(0, 0, *scene.size)
    scale = min(1.7, table.grown(-10).fit(SHEET.width, SHEET.height))
    frame = Matrix.placing(*table.centre, scale)
    sheet = art(Shape(SHEET, palette.PAPER, INK))
    scene.add(Stamp("veil", art(Shape(table, palette.PAPER)), layer=Layer.AIR, alpha=0.7))
    scene.add(Stamp("introduction", sheet, Pose(*table.centre, scale), Layer.AIR))
    for n, part in enumerate(_parts(page)):
        *way, end = (Pose(*frame.move(*point), part.scale * scale) for point in part.points)
        entrance = popping(end, part.delay) if part.delay else None
        if way:  # it first stands still, so that the child sees where it starts
            entrance = Entrance(
                way[0], STEP_SECONDS * (len(way) + 2), via=(way[0], way[0], *way[1:])
            )
        scene.add(Stamp(f"introduction {page} {n}", part.art, end, Layer.AIR, 1, entrance))


def _parts(page: str) -> Iterator[Part]:
    match page:
        case "invitation":
            yield Part(pieces.car(BLUE), ((-80, -70), (-20, -70)), 1.6)
            yield Part(pieces.car(RED), ((-80, 80), (20, 80)), 1.6)
        case "trophy" | "pretzel":
            yield Part(prize(), scale=1.9, delay=0.1)
        case "shared":
            yield from (_road(), _prize(0.1), _car(BLUE, 3, 4, lane=-1), _car(RED, 2, 3, 4, lane=1))
        case "fill" | "fill_side":
            yield from (_road(), *_parked(BLUE, 5), _prize(0))
        case "take":
            yield from (_road(), _card(2), *_parked(BLUE, 2))
        case "rows":
            yield Part(art(_road().art.at(0, -ROAD_Y - 40), _road().art.at(0, 40 - ROAD_Y)))
            yield from (*_parked(BLUE, 4, y=-40), *_parked(RED, 2, y=40))
        case "flagman":
            yield from (_road(), _flagman(), _car(BLUE, 0, 1, 2, 3, 4), _prize(0))
        case "two_cars":
            yield from (_road(), _flagman(), _car(BLUE, 2, 3, 4, lane=-1))
            yield from (_car(BLUE, 0, 1, 2, 3, 4, lane=1), _prize(0))
        case "drive":
            yield from (_road(), _card(2), _car(BLUE, 0, 1, 2), *_steps(1, 2))
        case "one_road":
            yield from (_road(), _card(3), _car(RED, 2, lane=-1))
            yield from (_car(BLUE, 0, 1, 2, 3, lane=1), *_steps(1, 2, 3))
        case "count_on":
            yield from (_road(), _card(2), _car(BLUE, 1, 2, 3))
            for n in (1, 2, 3):
                numeral = badge(n + 3, BLUE if n > 1 else "ink")
                yield Part(numeral, ((_x(n), 28),), 1.3, STEP_SECONDS * (n + 1) * (n > 1))
        case "double":
            yield Part(chance.card(DOUBLE_THREE), scale=1.7)
        case "flat":
            yield from (_road(), _card(FLAT), Part(people.mechanic(), ((_x(0), 14),), 0.8))
            yield _car(BLUE, 3, 2, 1, 0)
        case "no_jumping":
            yield from (_road(), _card(1), _car(BLUE, 1), _car(BLUE, 2, 3))
        case "block":
            yield from (_road(), _car(RED, 3, lane=-1), _car(RED, 3, lane=1), _car(BLUE, 0, 1, 2))
            yield Part(pieces.barrier(), ((_x(2.5), ROAD_Y),), delay=1)
            yield from (Part(pieces.empty_car(RED), ((60, ABOVE_Y + y),)) for y in (-36, 36))
            yield Part(pieces.barrier(), ((-40, ABOVE_Y),), 1.8, delay=1)
        case "dice":
            yield Part(chance.die(0, 2), ((-55, ABOVE_Y),))
            yield Part(chance.die(1, 1), ((55, ABOVE_Y),))
            yield from (_road(), _car(BLUE, 0, 1, 2, 3), *_steps(1, 2, 3))
        case "loop" | "two_round" | "laps" | "flag":
            yield from _loop(page)
        case "take_all" | "jump":
            yield from _checkers(page)
        case _:
            yield from _lines(page)


def _x(space: float) -> float:
    return 66 * (space - 2)


def _road() -> Part:
    boxes = (Box.around(_x(n), ROAD_Y, 66, 80) for n in range(5))
    return Part(art(*(Shape(box, palette.ASPHALT, palette.WHITE) for box in boxes)))


def _car(colour: str, *spaces: int, lane: int = 0) -> Part:
    return Part(pieces.empty_car(colour), [(_x(n), ROAD_Y + 20 * lane) for n in spaces], 0.54)


def _parked(colour: str, count: int, y: float = ROAD_Y) -> Iterator[Part]:
    for n in range(count):
        yield Part(pieces.empty_car(colour), ((_x(n), y),), 0.54, 0.35 * (n + 1))


def _steps(*spaces: int) -> Iterator[Part]:
    """Yield a card's car over each space, as the driven car comes to it."""
    for n in spaces:
        yield Part(pieces.empty_car("grey"), ((_x(n), 38),), 0.4, STEP_SECONDS * (n + 2))


def _card(face: Face) -> Part:
    return Part(chance.card(face), ((0, ABOVE_Y),), 0.95)


def _flagman() -> Part:
    return Part(people.flagman(), ((_x(4), 10),), 0.8)


def _prize(delay: float) -> Part:
    return Part(prize(), ((0, ABOVE_Y),), 1.1, delay)


def _loop(page: str) -> Iterator[Part]:
    ring = Box.around(0, 0, 250, 220, 56)
    yield Part(art(Shape(ring, None, INK, 72), Shape(ring, None, palette.ASPHALT, 66)))
    yield Part(art(Shape(line((34, 79), (34, 141)), None, palette.WHITE, 6)))
    yield Part(people.flagman(), ((58, 40),), 0.6)
    laps = 2 if page == "laps" else 1
    way = [LAP[0], *LAP[1:] * laps, *[(100, 110)] * (page == "flag")]
    for lane in (0,) if page in ("loop", "flag") else (-15, 15):
        yield Part(pieces.empty_car(BLUE), [(x, y + lane) for x, y in way], 0.5)
    if page == "laps":
        yield from (Part(badge(n, BLUE), ((70 * n - 120, -20),), 1.4, 1.8 * n) for n in (1, 2))
    else:
        yield Part(
            pieces.flag() if page == "flag" else prize(),
            ((-20, -5),),
            0.85 + (page == "flag"),
            2.1 * (page == "flag"),
        )


def _checkers(page: str) -> Iterator[Part]:
    own, other = map(checkers.grid(SHEET).piece, (RED, YELLOW))
    if page == "take_all":
        yield from (Part(other, ((_x(n), 95),), 0.6, 0.4 * (n + 1)) for n in range(5))
        yield _prize(2.4)
        return
    squares = enumerate(Box.around(0, 0, 288, 288).grid(3, 3, gap=0))
    fills = palette.DARK_SQUARE, palette.LIGHT_SQUARE
    yield Part(art(*(Shape(box, fills[n % 2], INK) for n, box in squares)))
    yield from (Part(other, scale=0.8), Part(own, ((-96, 96), (-30, -30), (96, -96)), 0.8))


def _lines(page: str) -> Iterator[Part]:
    grid = tictactoe.grid(Box.around(0, 0, 300, 300))
    yield Part(grid.picture)
    for n, cell in enumerate((3, 4, 5) if page == "line" else (0, 4, 8), 1):
        yield Part(grid.piece(RED), (grid.cells[cell].centre,), 0.68, 0.5 * n)
