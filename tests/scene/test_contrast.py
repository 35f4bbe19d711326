"""WCAG 2.2 AA for the artwork, which axe-core cannot see inside a canvas."""

import pytest

from kit.families import scene_of
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.art.numerals import numeral
from kit.scene.art.places import place_for
from kit.scene.scene import TALL, WIDE
from kit.scene.shapes import Curve, Matrix
from kit.table.menu import Menu
from tests.sittings import GAMES, STOPS, right_taps, sit

TEXT, GRAPHIC = 4.5, 3
GLYPHS = {shape.outline for shape in numeral("0123456789?+").shapes}


def luminance(colour):
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def covers(shape, matrix, x, y):
    a, b, c, d, e, f = matrix
    size = a * d - b * c
    point = (d * (x - e) - c * (y - f)) / size, (a * (y - f) - b * (x - e)) / size
    area = shape.outline.bounds if isinstance(shape.outline, Curve) else shape.outline
    return area.distance(*point) == 0


def numerals_on_their_grounds(scene):
    """Each numeral's colour, and that of the topmost shape beneath its middle."""
    stamps = sorted(scene.stamps, key=lambda stamp: stamp.layer)
    pictures = [(scene.backdrop, Matrix()), *((stamp.art, stamp.matrix) for stamp in stamps)]
    beneath = []
    for picture, outer in pictures:
        for shape in picture.shapes:
            matrix = outer @ shape.matrix
            if shape.outline in GLYPHS:
                ground = next(s for s, m in reversed(beneath) if covers(s, m, *matrix[4:]))
                yield shape.stroke, ground.fill
            elif shape.fill:
                beneath.append((shape, matrix))


def test_the_formula_gives_the_standards_own_figures():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") < TEXT < contrast("#767676", "#FFFFFF")


@pytest.mark.parametrize("game", GAMES[:9])
@pytest.mark.slow
def test_every_numeral_of_a_game_stands_out_from_what_is_beneath_it(game):
    table = sit(game, numerals=True, help=("count", "guided")[game % 2])
    pairs = set(numerals_on_their_grounds(scene_of(Menu(STOPS), WIDE)))
    for number, _ in zip(range(120), right_taps(table), strict=False):
        pairs |= set(numerals_on_their_grounds(scene_of(table, (WIDE, TALL)[number % 2])))
    assert len(pairs) > 3
    assert {pair for pair in pairs if contrast(*pair) < TEXT} == set()


def test_the_outline_of_every_piece_and_target_stands_out_from_every_ground():
    grounds = [palette.GRASS, palette.PAPER, palette.WOOD, palette.YELLOW, *palette.ROAD]
    for ground in (*grounds, palette.PALE_YELLOW, *palette.PALE_PLAYER.values()):
        assert contrast(palette.INK, ground) >= TEXT
    for ground in (palette.GRASS, *palette.ROAD, *palette.PALE_PLAYER.values()):
        assert min(contrast(palette.PLAYER[side], ground) for side in ("blue", "red")) >= GRAPHIC
    assert contrast(palette.WHITE, palette.GREEN) >= GRAPHIC
    assert contrast(palette.DARK_SQUARE, palette.LIGHT_SQUARE) >= GRAPHIC


@pytest.mark.parametrize("game", [*STOPS, "workshop"])
def test_outlines_and_both_colours_stand_out_from_every_place(game):
    place = place_for(game)
    for ground in (place.sky, place.distance, place.ground):
        assert contrast(palette.INK, ground) >= TEXT
    assert min(contrast(palette.PLAYER[side], place.ground) for side in ("blue", "red")) >= GRAPHIC


@pytest.mark.parametrize("facing", pieces.CAR_SIZES)
@pytest.mark.parametrize("colour", ["blue", "red", "grey"])
def test_a_cars_rim_stands_out_from_the_road_and_from_its_body(colour, facing):
    rim, *parts = pieces.car(colour, facing=facing).shapes
    assert contrast(rim.stroke, palette.ASPHALT) >= GRAPHIC
    assert contrast(rim.stroke, palette.PLAYER.get(colour, palette.GREY)) >= GRAPHIC
    assert rim.width > max(part.width for part in parts)


def test_the_lines_between_spaces_stand_out_from_the_road():
    assert contrast(palette.ROAD_LINE, palette.ASPHALT) >= GRAPHIC
