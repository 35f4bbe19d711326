"""What a child earns for their car by finishing games."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from kit.scene import palette
from kit.scene.art.paths import oval, star
from kit.scene.palette import INK, ORANGE, PINK, WHITE, YELLOW
from kit.scene.shapes import Art, Circle, Shape, art, curve


class _Ornament(NamedTuple):
    spot: str  # where on the car or its driver it is worn
    picture: Art  # to the scale of the driver's head, about that spot


def _part(data: str, fill: str | None, stroke: str | None = INK, width: float = 4) -> Shape:
    return Shape(curve(data), fill, stroke, width)


_STICK = _part("M0 0 L0 -44", None, palette.STEEL, 5)
_LILAC, _MINT = "#A98BE8", "#5FD0B0"
_ALL: Final = {
    "balloon": _Ornament(
        "tail", art(_STICK, _part("M0 -30 C-34 -48 -22 -76 0 -76 C22 -76 34 -48 0 -30 Z", PINK))
    ),
    "goggles": _Ornament(
        "eyes",
        art(_part(f"{oval(-18, -5, 15)} {oval(18, -5, 15)} M-33 -7 L-42 -9 M33 -7 L42 -9",
                  None, PINK, 7)),
    ),
    "gold wheels": _Ornament(
        "wheels", art(Shape(Circle(0, 0, 34), INK), Shape(Circle(0, 0, 21), YELLOW))
    ),
    "party hat": _Ornament(
        "head",
        art(_part("M-21 -31 L3 -70 L22 -30 Q0 -22 -21 -31 Z", _MINT),
            Shape(Circle(3, -69, 7), YELLOW, INK, 4)),
    ),
    "scarf": _Ornament(
        "neck",
        art(_part("M-32 30 Q0 48 32 30 L34 43 Q0 60 -30 45 Q-46 52 -64 42 L-56 35 L-62 24 "
                  "Q-46 34 -32 30 Z", YELLOW)),
    ),
    "flames": _Ornament(
        "exhaust",
        art(_part("M8 -14 Q-6 -24 -24 -18 L-14 -8 L-30 0 L-14 7 L-22 18 Q-4 22 8 14 Z", ORANGE),
            _part("M6 -8 L-16 0 L6 8 Z", YELLOW, None)),
    ),
    "horn": _Ornament(
        "nose",
        art(_part("M-14 -12 Q8 -12 20 -28 L20 6 Q8 -6 -14 -4 Z", YELLOW),
            Shape(Circle(-16, -8, 9), PINK, INK, 4)),
    ),
    "pinwheel": _Ornament(
        "tail",
        art(_STICK,
            _part("M0 -52 L0 -78 L15 -65 Z M0 -52 L0 -26 L-15 -39 Z", _MINT),
            _part("M0 -52 L26 -52 L13 -37 Z M0 -52 L-26 -52 L-13 -67 Z", YELLOW)),
    ),
    "sun hat": _Ornament(
        "head",
        art(_part("M-25 -36 C-26 -70 26 -70 25 -36 Q42 -36 54 -44 C48 -14 -48 -14 -54 -44 "
                  "Q-42 -36 -25 -36 Z", palette.PALE_YELLOW),
            _part("M-21 -39 Q0 -33 21 -39", None, ORANGE, 7)),
    ),
    "flower": _Ornament(
        "nose",
        art(_part(" ".join(oval(x, y - 14, 9) for x, y in
                           ((0, -13), (12, -4), (8, 11), (-8, 11), (-12, -4))), WHITE, INK, 3),
            Shape(Circle(0, -14, 8), YELLOW, INK, 3)),
    ),
    "bow tie": _Ornament(
        "neck",
        art(_part("M0 44 L-25 31 L-25 57 Z M0 44 L25 57 L25 31 Z", PINK),
            Shape(Circle(0, 44, 6), PINK, INK, 4)),
    ),
    "wizard hat": _Ornament(
        "head",
        art(_part("M-42 -28 L-24 -36 Q-14 -74 26 -74 Q14 -62 24 -36 L42 -28 Q0 -14 -42 -28 Z",
                  _LILAC),
            art(_part(star(0, 12), YELLOW, None)).at(0, -44)),
    ),
}  # fmt: skip

#: In the order in which they are earned.
ORNAMENTS: Final = tuple(_ALL)


def earned(games: int) -> tuple[str, ...]:
    """Return what a car has after so many finished games, newest last. They come round again."""
    return tuple(
        ORNAMENTS[n % len(ORNAMENTS)] for n in range(max(0, games - len(ORNAMENTS)), games)
    )


def on_show(names: Iterable[str]) -> set[str]:
    """Return those that can be seen, when all of them are worn."""
    return {*{_ALL[name].spot: name for name in names if name in _ALL}.values()}


def wearing(games: int, shelved: object) -> tuple[str, ...]:
    """Return what has been earned, less what the child has put on the shelf."""
    return tuple(name for name in earned(games) if name not in str(shelved).split(","))


def shelf_after(name: str, games: int, shelved: object) -> str:
    """Return what is on the shelf once a child has put `name` on, or taken it off."""
    worn = wearing(games, shelved)
    rivals = {each for each in earned(games) if _ALL[each].spot == _ALL[name].spot}
    return ",".join(sorted(({*earned(games)} - {*worn} | rivals) - ({name} - on_show(worn))))


def ornament(name: str) -> Art:
    """Return one ornament by itself, about 100 across."""
    picture = _ALL[name].picture
    (x, y), box = picture.bounds.centre, picture.bounds
    return picture.at(-x, -y).at(0, 0, 100 / max(box.width, box.height))


def worn(names: Iterable[str]) -> dict[str, Art]:
    """Return the picture for each spot: of two that share a spot, the one that is named last.

    A name that is not in `ORNAMENTS`, such as one that a later release stored, is passed over.
    """
    return dict(_ALL[name] for name in names if name in _ALL)
