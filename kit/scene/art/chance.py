"""Cards and dice."""

from functools import cache

from kit.rules.race.fields import DOUBLE_THREE, FLAT, Face
from kit.scene import palette
from kit.scene.art.numerals import numeral
from kit.scene.art.paths import oval
from kit.scene.art.pieces import car, tire
from kit.scene.palette import INK, WHITE, YELLOW
from kit.scene.scene import Pose
from kit.scene.shapes import Art, Box, Circle, Point, Shape, art, curve, line

CARD = Box.around(0, 0, 120, 172, 11)
DIE = Box.around(0, 0, 80, 80)

# Varied, so that a child counts the cars and does not just learn one picture for each number.
_CAR_LAYOUTS: dict[int, tuple[tuple[Pose, ...], ...]] = {
    0: ((),),
    1: tuple((Pose(0, y, 0.8, angle),) for y, angle in ((-4, 0), (-4, -25), (-38, 0), (28, 12))),
    2: (
        (Pose(0, -34, 0.76), Pose(0, 26, 0.76)),
        (Pose(14, -46, 0.64), Pose(-14, 38, 0.64)),
        (Pose(-10, -42, 0.7, -15), Pose(10, 34, 0.7, -15)),
        (Pose(-14, -28, 0.64), Pose(14, 18, 0.64)),
    ),
    3: (
        (Pose(0, -50, 0.66), Pose(0, -4, 0.66), Pose(0, 42, 0.66)),
        (Pose(0, -32, 0.48), Pose(-26, 22, 0.48), Pose(26, 22, 0.48)),
        (Pose(-14, -50, 0.64), Pose(14, -4, 0.64), Pose(-14, 42, 0.64)),
        (Pose(-26, -30, 0.48), Pose(26, -30, 0.48), Pose(0, 24, 0.48)),
    ),
}
LAYOUTS = 4


def cars_on_card(face: int, layout: int, with_numeral: bool) -> tuple[Pose, ...]:
    """Return where each pictured car stands, from the card's centre."""
    if face in _CAR_LAYOUTS:
        layouts = _CAR_LAYOUTS[face]
        poses = list(layouts[layout % len(layouts)])
    else:
        poses = [Pose(52 * (n // 3) - 26, 40 * (n % 3) - 44, 0.41) for n in range(face)]
    if with_numeral:
        poses = [Pose(p.x, p.y * 0.74 + 15, min(p.scale, 0.5), p.angle) for p in poses]
    return tuple(poses)


@cache
def card(face: Face, layout: int = 0, with_numeral: bool = False) -> Art:
    """Return a card that lies face up, with its cars in one of `LAYOUTS` arrangements."""
    white_band = face in (FLAT, DOUBLE_THREE)
    parts: list[Art | Shape] = [Shape(CARD, WHITE if white_band else YELLOW, INK)]
    if face == DOUBLE_THREE:
        top, height = (-39, 104) if with_numeral else (-70, 132)
        parts += [Shape(Box(x, top, 48, height, 5), WHITE, YELLOW, 4) for x in (-50, 2)]
    elif not white_band:
        parts.append(Shape(CARD.grown(-8), WHITE))
    if face == FLAT:
        parts.append(tire(flat=True).at(-1, 0, 0.92))
    else:
        rimless = art(*car().shapes[1:])  # the card is white already
        parts += [rimless.at(*pose) for pose in cars_on_card(face, layout, with_numeral)]
        if with_numeral:
            parts.append(numeral(face).at(0, -59, 0.3))
    return art(*parts, Shape(line((-44, 74), (44, 74)), stroke=INK, width=6))


_WHEEL = curve(f"{oval(0, 0, 44)} M-43 -4 Q0 -18 43 -4 M0 -4 L0 44 {oval(0, -4, 7)}")


@cache
def steering_wheel(colour: str) -> Art:
    """Return the emblem of the cards' backs, 100 across."""
    return art(Shape(_WHEEL, stroke=colour, width=12))


@cache
def card_back() -> Art:
    """Return a card that lies face down."""
    return art(
        Shape(CARD, palette.PAPER, INK),
        Shape(CARD.grown(-9)._replace(radius=0), palette.PALE_GREEN),
        steering_wheel(palette.GREEN).at(0, 0, 0.72),
    )


_DOTS: tuple[tuple[Point, ...], ...] = (
    (),
    ((0, 0),),
    ((-1, 1), (1, -1)),
    ((-1, 1), (0, 0), (1, -1)),
    ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
)


def dots_on_die(face: int) -> tuple[Point, ...]:
    """Return where each dot lies, from the die's centre."""
    return tuple((x * 20, y * 20) for x, y in _DOTS[face])


@cache
def die(index: int, face: Face) -> Art:
    """Return a die. The first is white and square; the second is dark and round-cornered."""
    body, dot, radius = (WHITE, INK, 9) if index == 0 else (palette.PURPLE, WHITE, 24)
    side = Shape(DIE.rounded(radius), body, INK)
    if face == FLAT:
        return art(side, Shape(Circle(0, 0, 33), WHITE), tire(flat=True).at(0, 2, 0.55))
    return art(side, *(Shape(Circle(x, y, 8.5), dot) for x, y in dots_on_die(face)))


@cache
def token(index: int | None) -> Art:
    """Return one count: a card's grey car, or with an index, one dot of that die."""
    if index is None:
        return car()
    return die(index, 1).at(0, 0, 0.7)


_DICE_CUP = curve("M-50 -24 C-48 20 -40 44 -36 62 Q0 76 36 62 C40 44 48 20 50 -24 Q0 -6 -50 -24 Z")
_MOUTH = curve("M-50 -24 Q0 -46 50 -24 Q0 -2 -50 -24 Z")


@cache
def cup(faces: tuple[Face | None, ...]) -> Art:
    """Return the dice cup, the size of a card. Each die that is given a face peeps out of it."""
    dice = [
        die(index, face).at(46 * index - 23, -38, 0.58, 30 * index - 15)
        for index, face in enumerate(faces)
        if face is not None
    ]
    emblem = steering_wheel(palette.GREEN).at(0, 27, 0.5)
    return art(Shape(_MOUTH, INK, INK), *dice, Shape(_DICE_CUP, palette.PALE_GREEN, INK), emblem)
