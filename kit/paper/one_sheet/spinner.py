"""A spinner for a pencil and a paper clip, with the odds of a deck or of a die."""

import math
from collections import Counter
from functools import cache

from kit.rules.race.fields import DOUBLE_THREE, FLAT, Face, Rules
from kit.scene.art import chance
from kit.scene.palette import INK, PALE_GREEN, PALE_YELLOW, SKY, WHITE
from kit.scene.shapes import Art, Circle, Matrix, Polygon, Shape, art

#: The narrow sectors lie between the wide ones.
_ORDER: tuple[Face, ...] = (0, 1, DOUBLE_THREE, 2, FLAT, 3)
_TINTS: dict[Face, str] = {1: PALE_YELLOW, 2: SKY, 3: PALE_GREEN}


@cache
def spinner(rules: Rules, index: int, radius: float) -> Art:
    """Return the deck, or die number `index`, as a disc about the origin.

    A die has a sector for each side. A deck has one for each kind of card, as wide as its share.
    """
    faces = rules.sources[index]
    shares = sorted(Counter(faces).items(), key=lambda share: _ORDER.index(share[0]))
    if rules.dice:  # every other side first, so that equal ones are spread out
        shares = [(face, 1) for face in faces[::2] + faces[1::2]]
    sectors, pictures = [], []
    start = -180 * shares[0][1] / len(faces)
    for face, count in shares:
        span = 360 * count / len(faces)
        steps = math.ceil(span / 3)
        turns = (Matrix.placing(0, 0, 1, start + span * n / steps) for n in range(steps + 1))
        outline = Polygon(((0, 0), *(turn.move(0, -radius) for turn in turns)))
        sectors.append(Shape(outline, _TINTS.get(face, WHITE), INK, 0.6))
        picture = chance.die(index, face) if rules.dice else chance.card(face)
        pictures.append(_in_sector(picture, start + span / 2, span, radius))
        start += span
    hub = Shape(Circle(0, 0, 1.8), INK, WHITE, 0.6)
    return art(*sectors, *pictures, Shape(Circle(0, 0, radius), None, INK, 1.2), hub)


def _in_sector(picture: Art, middle: float, span: float, radius: float) -> Art:
    """Return `picture` as large as fits: upright in a wide sector, and along a narrow one."""
    tilt = 0 if span > 75 else (middle + 90) % 180 - 90
    corners = picture.bounds.grown(4).corners
    slope = math.tan(math.radians(min(span, 170) / 2))

    def fits(size: float, out: float) -> bool:
        placed = Matrix.placing(0, -out, size, tilt - middle)
        points = (placed.move(*corner) for corner in corners)
        return all(math.hypot(x, y) < radius and abs(x) < -y * slope for x, y in points)

    places = (
        (n * radius / 10000, m * radius / 40) for n in range(52, 0, -1) for m in range(20, 36)
    )
    size, out = next(place for place in places if fits(*place))
    return picture.at(*Matrix.placing(0, 0, 1, middle).move(0, -out), size, tilt)
