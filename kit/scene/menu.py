"""The picture menu. Each tile is drawn from its game's rules."""

import math
from functools import lru_cache

from kit.rules.race.fields import DOUBLE_THREE, FLAT, NINE_GAMES, Rules
from kit.rules.race.position import COLOURS
from kit.scene import palette
from kit.scene.art import chance, counters, opponents, pieces, signs
from kit.scene.art.numerals import numeral
from kit.scene.palette import INK
from kit.scene.scene import Pose, Scene, Size, Stamp
from kit.scene.shapes import Art, Box, Shape, art, line
from kit.table.menu import GAMES, Menu


def menu_scene(menu: Menu, size: Size) -> Scene:
    scene = Scene(size, _backdrop(size))
    *tiles, switch = _tiles(size)
    scene.areas |= dict(zip(menu.targets(), [*tiles, *switch.rows(1, 1)], strict=True))
    pose = Pose(*switch.centre, switch.fit(280, 210))
    scene.add(Stamp("opponent", _opponents(menu.with_computer), pose))
    return scene


def _opponents(with_computer: bool) -> Art:
    """Two children, or a child and the robot. The pair that will play is the bright one."""
    parts: list[Art | Shape] = []
    for y, partner, chosen in (
        (-50, opponents.child(1), not with_computer),
        (50, opponents.robot(None), with_computer),
    ):
        plate = Box.around(0, y, 256, 92, 46)
        scale = 0.72 if chosen else 0.66
        parts += [
            Shape(plate, palette.PAPER, INK, 4) if chosen else Shape(plate, palette.ROAD[1], INK, 2)
        ]
        parts += [opponents.child(0).at(-72, y, scale), partner.at(6, y, scale)]
        parts += [signs.button("done").at(82, y, 0.5)] if chosen else []
    return art(*parts)


def _tiles(size: Size) -> list[Box]:
    columns = 3 if size.tall and size.width > 500 else 2 if size.tall else 4
    room = Box(0, 0, *size, 22).grown(-14).rounded(22)
    return room.grid(columns, math.ceil((len(GAMES) + 1) / columns), gap=14 if size.tall else 20)


@lru_cache(maxsize=4)
def _backdrop(size: Size) -> Art:
    parts: list[Art | Shape] = [Shape(Box(0, 0, *size), palette.GRASS)]
    for game, box in zip(GAMES, _tiles(size), strict=False):
        parts += [Shape(box, palette.PAPER, INK), _emblem(game).at(*box.centre, box.fit(280, 210))]
    return art(*parts)


def _emblem(game: int | str) -> Art:
    """Drawn in a box 280 by 210: the game's number and its cards or dice, over its board."""
    if game == "checkers":
        return _checkers()
    if game == "tic-tac-toe":
        return _tic_tac_toe()
    rules = NINE_GAMES[int(game)]
    number = art(
        Shape(Box.around(-92, -56, 72, 72, 36), INK),
        numeral(game, palette.WHITE).at(-92, -56, 0.46),
    )
    board = _loop(rules) if rules.track == "loop" else _straight(rules)
    return art(number, _chance(rules), board.at(0, 42))


def _chance(rules: Rules) -> Art:
    if rules.dice:
        things = [chance.die(index, 3 - index).at(0, 0, 0.66) for index in range(len(rules.dice))]
    else:
        faces = [face for face in (2, DOUBLE_THREE, FLAT) if face in rules.deck]
        things = [chance.card(face).at(0, 0, 0.42) for face in faces]
    things += [pieces.flag().at(-16, 4, 1.05)] * (rules.laps > 1)
    return art(*(thing.at(96 - 58 * n, -56) for n, thing in enumerate(reversed(things))))


def _straight(rules: Rules) -> Art:
    roads = [Box(-125, -44, 250, 88)] if rules.shared else [Box(-125, y, 250, 40) for y in (-47, 7)]
    parts: list[Art | Shape] = []
    for road in roads:
        spaces = road.columns(*[1] * 5)
        parts += [Shape(box, palette.ROAD[n % 2], INK, 2.5) for n, box in enumerate(spaces)]
        if not rules.fill:
            checks = spaces[-1].grown(-1).grid(3, round(road.height / 14))
            parts += [Shape(box, palette.GREY) for box in checks[::2]]
    for lane, colour in enumerate(COLOURS):
        places = range(3 - lane) if rules.fill else (2 - lane, 0 + 3 * lane)[: rules.cars]
        y = (lane * 2 - 1) * (22 if rules.shared else 27)
        parts += [pieces.car(colour).at(50 * place - 100, y, 0.45) for place in places]
    return art(*parts)


def _loop(rules: Rules) -> Art:
    outer = Box.around(0, 0, 250, 100, 50)
    joins = [
        Shape(line((x, y), (x, y + 34)), stroke=INK, width=2)
        for x in (-75, -25, 25, 75)
        for y in (-50, 16)
    ]
    checks = [Shape(box, palette.GREY) for box in Box(-24, 17, 48, 32).grid(3, 2)[::2]]
    places = {"blue": ((50, 33, 0), (-50, -33, 180)), "red": ((0, -33, 180), (-50, 33, 0))}
    cars = [
        pieces.car(colour).at(x, y, 0.45, angle)
        for colour in COLOURS
        for x, y, angle in places[colour][: rules.cars]
    ]
    infield = Shape(outer.grown(-34), palette.GRASS, INK, 2.5)
    return art(Shape(outer, palette.ROAD[0], INK, 2.5), infield, *joins, *checks, *cars)


def _checkers() -> Art:
    board = Box.around(0, 0, 184, 184)
    squares = board.grid(4, 4)
    dark = [box for n, box in enumerate(squares) if sum(divmod(n, 4)) % 2]
    sides = ("yellow", "yellow", "yellow", None, None, "red", "red", "red")
    return art(
        Shape(board, palette.ROAD[0]),
        *(Shape(box, palette.DARK_SQUARE) for box in dark),
        Shape(board, stroke=INK),
        *(
            counters.counter(side).at(*box.centre, 0.42)
            for side, box in zip(sides, dark, strict=True)
            if side
        ),
    )


def _tic_tac_toe() -> Art:
    cells = Box.around(0, 0, 184, 184).grid(3, 3)
    placed = {0: "red", 2: "yellow", 3: "yellow", 4: "red", 8: "red"}
    return art(
        *(Shape(box, palette.ROAD[0], INK) for box in cells),
        *(counters.counter(side).at(*cells[n].centre, 0.52) for n, side in placed.items()),
    )
