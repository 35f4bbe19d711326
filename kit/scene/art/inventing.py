"""The workshop's pictures: one for each step, each sign and each choice."""

import math
from functools import cache

from kit.rules.race.position import BLUE, COLOURS, RED
from kit.scene import palette
from kit.scene.art import chance, opponents, pieces, signs
from kit.scene.art.numerals import numeral
from kit.scene.art.places import landmark
from kit.scene.palette import INK, WHITE
from kit.scene.shapes import Art, Box, Circle, Polygon, Shape, art, line

_SPACE = 46


def road(spaces: int, width: float = 46, *, finish: bool = False) -> Art:
    """Return a row of spaces."""
    boxes = Box.around(0, 0, spaces * _SPACE, width).columns(*[1] * spaces)
    checks = boxes[-1].grown(-1.5).grid(3, 3)[::2] if finish else []
    return art(
        *(Shape(box, palette.ROAD[n % 2], INK) for n, box in enumerate(boxes)),
        *(Shape(box, palette.GREY) for box in checks),
    )


def _car(colour: str, x: float, y: float = 0) -> Art:
    return pieces.car(colour).at(x, y, 0.42)


def track(kind: str) -> Art:
    """Return a straight track or a loop."""
    if kind == "straight":
        return art(road(3, finish=True), _car(BLUE, -_SPACE))
    outer = Box.around(0, 0, 140, 96, 48)
    joins = (line((x, y), (x, y + 30)) for x in (-23, 23) for y in (-48, 18))
    return art(
        Shape(outer, palette.ROAD[0], INK),
        Shape(outer.grown(-30), palette.GRASS, INK),
        *(Shape(join, stroke=INK) for join in joins),
        _car(BLUE, 0, 33),
    )


def sharing(shared: bool) -> Art:
    """Return both cars on one road, or on a road each."""
    if shared:
        return art(road(3, 84), _car(BLUE, 0, -20), _car(RED, 0, 20))
    return art(road(3, 44).at(0, -26), road(3, 44).at(0, 26), _car(BLUE, 0, -26), _car(RED, 0, 26))


def laps(count: int) -> Art:
    """Return a numeral, inside a ring for each lap."""
    rings = (Box.around(0, 0, 78, 56, 28).grown(11 * n) for n in range(count))
    return art(
        *(Shape(r, stroke=palette.GREEN, width=6) for r in rings), numeral(count).at(0, 0, 0.34)
    )


def pit() -> Art:
    """Return a mechanic with a tire."""
    return art(pieces.tire(flat=False).at(26, 14, 0.5), pieces.mechanic().at(-16, 0))


def source(dice: int) -> Art:
    """Return this many dice, or with none, two cards."""
    if not dice:
        return art(chance.card(1).at(-22, 0, 0.5, -12), chance.card(2).at(22, 0, 0.5, 12))
    return art(*(chance.die(n, 3 - n).at(68 * n, 0, 0.75) for n in range(dice)))


def filling(fill: bool) -> Art:
    """Return a road that is filled with cars, or one along which a car drives."""
    if fill:
        return art(road(3), *(_car(BLUE, _SPACE * n) for n in (-1, 0, 1)))
    return art(road(3), _car(BLUE, -_SPACE), signs.arrow().at(2, 0, 0.8))


def cars(count: int) -> Art:
    """Return this many cars abreast."""
    return art(*(pieces.car(BLUE, facing="up").at(44 * n, 0, 0.55) for n in range(count)))


def room(most: int | None) -> Art:
    """Return a full space behind its barrier, or with no limit, a crowd that is being passed."""
    count = most or 4
    space = Box.around(0, 0, 64, 84)
    places = space.grown(-3).grid(1 + (count > 3), math.ceil(count / (1 + (count > 3))))
    crowd = (
        pieces.car(COLOURS[n % 2]).at(*place.centre, place.fit(106, 96))
        for n, place in enumerate(places[:count])
    )
    sign = pieces.barrier().at(-44, 0) if most else signs.arrow(palette.GREEN).at(-58, 0, 0.9)
    return art(Shape(space, palette.ROAD[0], INK), *crowd, sign)


def finish(exact: bool) -> Art:
    """Return a car that stops at the finish, or one that drives past it."""
    last = road(2, finish=True)
    if exact:
        return art(last, _car(BLUE, _SPACE / 2), pieces.barrier().at(_SPACE + 9, 0, 0.8))
    return art(last, signs.arrow(palette.GREEN).at(_SPACE / 2 + 4, 0, 0.75), _car(BLUE, 76))


def _ring(box: Box) -> Shape:
    """Return the ring that the board draws round a thing that is left over."""
    return Shape(box.rounded(12), palette.PALE_YELLOW, palette.ORANGE, 4, dashed=True)


def too_many(free: int, count: int, die: int | None) -> Art:
    """Return a move of `count`, with only `free` spaces left before the finish."""
    parts: list[Art | Shape] = [
        road(free + 1, finish=True).at(_SPACE * free / 2, 0),
        _car(BLUE, 0),
        pieces.barrier().at(_SPACE * (free + 0.5) + 4, 0, 0.65),
    ]
    for n in range(1, count + 1):
        x = _SPACE * n + 6 * (n > free)
        pairing = Shape(line((x, -35), (x, -24)), stroke=palette.GREEN, width=5)
        parts.append(pairing if n <= free else _ring(Box.around(x, -58, 40, 54)))
        parts.append(chance.token(die).at(x, -58, 0.33 if die is None else 0.5))
    return art(*parts)


def _scales() -> Art:
    return art(
        Shape(Polygon(((0, 0), (20, 36), (-20, 36))), palette.YELLOW, INK),
        Shape(line((-68, 0), (68, 0)), stroke=INK, width=6),
        pieces.car(BLUE).at(-44, -25, 0.48),
        pieces.car(RED).at(44, -25, 0.48),
    )


def winners(*colours: str) -> Art:
    """Return both cars, with a trophy over each of `colours`."""
    places = {BLUE: -58, RED: 58}
    return art(
        *(pieces.trophy().at(places[colour], -76, 0.75) for colour in colours),
        *(pieces.car(c).at(x, 8, 0.9 if c in colours else 0.65) for c, x in places.items()),
    )


def thought(picture: Art) -> Art:
    """Return a child who has `picture` in mind."""
    bubble, box = Box.around(116, -22, 120, 96, 44), picture.bounds
    scale = bubble.grown(-17).fit(box.width, box.height)
    return art(
        opponents.child(0).at(-12, 14, 0.8),
        *(Shape(o, WHITE, INK) for o in (Circle(32, 4, 4), Circle(45, -6, 7), bubble)),
        picture.at(-box.centre[0], -box.centre[1]).at(*bubble.centre, scale),
    )


def pace(kind: str) -> Art:
    """Return the sign for a game that is "quicker", "slower", the "same" or "unsure"."""
    if kind == "same":
        bars = (Box.around(0, y, 70, 16, 6) for y in (-15, 15))
        return art(*(Shape(bar, palette.YELLOW, INK) for bar in bars))
    if kind == "unsure":
        return numeral("?")
    return opponents.level_picture(2 if kind == "quicker" else 1)


def opponent(against: str) -> Art:
    """Return a child beside the robot, or beside a friend."""
    partner = opponents.robot(None) if against == "computer" else opponents.child(1)
    return art(opponents.child(0).at(-56, 0), partner.at(56, 0))


def more(by: int) -> Art:
    """Return a plus sign, or if `by` is negative, a minus."""
    across, down = line((-20, 0), (20, 0)), line((0, -20), (0, 20))
    bars = (across, down) if by > 0 else (across,)
    return art(Shape(Circle(0, 0, 24)), *(Shape(bar, stroke=INK, width=9) for bar in bars))


def plate(place: int) -> Shape:
    """Return what an invented game stands on. No two beside the road share a shape or a colour."""
    rays = ((37 if n % 2 else 49, n * math.pi / 8) for n in range(16))
    star = Polygon(tuple((out * math.cos(turn), out * math.sin(turn)) for out, turn in rays))
    return (
        Shape(Box.around(0, 0, 96, 96, 16), palette.PINK, INK),
        Shape(Circle(0, 0, 48), "#7FD0F5", INK),
        Shape(star, palette.ORANGE, INK),
    )[place]


def _some_games() -> Art:
    return art(landmark(4).at(-48, 0, 0.9), landmark(9).at(48, 0, 0.9))


def _wrench() -> Art:
    head = ((-7, -38), (-7, -24), (7, -24), (7, -38), (18, -30), (18, -16), (7, -7))
    outline = (*head, (7, 38), (-7, 38), (-7, -7), (-18, -16), (-18, -30))
    return art(Shape(Polygon(outline), palette.STEEL, INK)).at(0, 0, 1, 40)


def _envelope() -> Art:
    return art(
        Shape(Box.around(0, 0, 90, 62, 6), palette.WOOD, INK),
        Shape(line((-43, -28), (0, 6), (43, -28)), stroke=INK),
        signs.heart().at(0, 6, 0.5),
    )


def _printer() -> Art:
    return art(
        Shape(Box(-26, -40, 52, 30), WHITE, INK),
        Shape(Box(-44, -16, 88, 42, 8), palette.STEEL, INK),
        Shape(Box(-28, 8, 56, 34), WHITE, INK),
        pieces.empty_car(BLUE).at(0, 25, 0.42),
    )


def _download() -> Art:
    tray = Shape(line((-36, 14), (-36, 36), (36, 36), (36, 14)), stroke=INK, width=7)
    return art(tray, signs.arrow().at(0, -8, 1.3, 90))


@cache
def icon(name: str) -> Art:
    """Return the picture of a step, a sign or a button of the workshop."""
    play = Polygon(((-14, -24), (26, 0), (-14, 24)))
    return {
        "start": _some_games(),
        "change": _wrench(),
        "play": art(Shape(Circle(0, 0, 50), palette.GREEN, INK), Shape(play, WHITE)),
        "test": _scales(),
        "keep": _envelope(),
        "track": track("loop"),
        "cards": source(0),
        "cars": art(pieces.car(BLUE).at(-34, -30), pieces.car(RED).at(34, 34)),
        "finish": pieces.flagman(),
        "undo": signs.button("back"),
        "right": signs.button("done"),
        "mend": pieces.mechanic(),
        "onward": signs.arrow(),
        "down": signs.arrow().at(0, 0, 1, 90),
        "save": _download(),
        "print": _printer(),
    }[name]
