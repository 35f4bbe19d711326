"""A race game's tile on the menu, drawn from its rules."""

from kit.rules.race.fields import DOUBLE_THREE, FLAT, Rules
from kit.rules.race.game import RaceGame
from kit.rules.race.position import COLOURS
from kit.scene import palette
from kit.scene.art import chance, pieces
from kit.scene.art.numerals import numeral
from kit.scene.palette import INK
from kit.scene.shapes import Art, Box, Shape, art, line


def tile(game: RaceGame) -> Art:
    """Return the game's number and its cards or dice, over its board."""
    rules = game.rules
    number = art(
        Shape(Box.around(-92, -56, 72, 72, 36), INK),
        numeral(game.id, palette.WHITE).at(-92, -56, 0.46),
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
        parts += [Shape(box, palette.ASPHALT, palette.ROAD_LINE, 2) for box in spaces]
        if not rules.fill:
            checks = spaces[-1].grown(-1).grid(3, round(road.height / 14))
            parts += [Shape(box, palette.WHITE) for box in checks[::2]]
        parts.append(Shape(road, None, INK))
    for lane, colour in enumerate(COLOURS):
        places = range(3 - lane) if rules.fill else (2 - lane, 0 + 3 * lane)[: rules.cars]
        y = (lane * 2 - 1) * (22 if rules.shared else 27)
        parts += [pieces.car(colour).at(50 * place - 100, y, 0.42) for place in places]
    return art(*parts)


def _loop(rules: Rules) -> Art:
    outer = Box.around(0, 0, 250, 100, 50)
    joins = [
        Shape(line((x, y), (x, y + 34)), stroke=palette.ROAD_LINE, width=2)
        for x in (-75, -25, 25, 75)
        for y in (-50, 16)
    ]
    checks = [Shape(box, palette.WHITE) for box in Box(-24, 17, 48, 32).grid(3, 2)[::2]]
    places = {
        "blue": ((50, 33, "right"), (-50, -33, "left")),
        "red": ((0, -33, "left"), (-50, 33, "right")),
    }
    cars = [
        pieces.car(colour, facing=facing).at(x, y, 0.42)
        for colour in COLOURS
        for x, y, facing in places[colour][: rules.cars]
    ]
    infield = Shape(outer.grown(-34), palette.GRASS, INK, 2.5)
    return art(Shape(outer, palette.ASPHALT, INK, 2.5), infield, *joins, *checks, *cars)
