"""A check's marks: a star for a task that was right at once, or a heart for getting there."""

import math
from functools import cache

from kit.scene import palette
from kit.scene.art import pieces, signs
from kit.scene.palette import INK
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Circle, Shape, art, curve
from kit.table.quiz.table import Marked, QuizTable

MARK_WIDTH = 100
_POINTS = (((50, 24)[n % 2], math.radians(36 * n)) for n in range(10))
_STAR = curve(
    "M" + " L".join(f"{r * math.sin(a):.1f} {4 - r * math.cos(a):.1f}" for r, a in _POINTS) + " Z"
)


@cache
def mark(is_star: bool) -> Art:
    return art(Shape(_STAR, palette.YELLOW, INK, 5)) if is_star else signs.heart().at(0, 0, 1.7)


def add_progress(scene: Scene, room: Box, check: QuizTable) -> None:
    """A place for each task: its mark, a bold ring for the present one, or a faint ring."""
    scene.add(Stamp("progress", art(Shape(room, palette.PAPER, INK)), layer=Layer.FLOOR))
    for number, slot in enumerate(room.grown(-6).columns(*[1] * len(check.tasks))):
        pose = Pose(*slot.centre, slot.fit(MARK_WIDTH + 6, MARK_WIDTH + 6))
        if number < len(check.stars):
            picture = mark(check.stars[number])
            scene.add(Stamp(f"mark {number}", picture, pose, entrance=popping(pose)))
        elif number == len(check.stars) and not isinstance(check.activity, Marked):
            ring = Shape(Circle(0, 0, 38), palette.PALE_YELLOW, INK, 9)
            scene.add(Stamp(f"ring {number}", art(ring), pose))
        else:
            ring = Shape(Circle(0, 0, 26), None, palette.FAINT, 6)
            scene.add(Stamp(f"ring {number}", art(ring), pose))


def add_latest_mark(scene: Scene, room: Box, check: QuizTable) -> None:
    _add_panel(scene, room)
    pose = Pose(*room.centre, min(1.7, room.grown(-14).fit(MARK_WIDTH, MARK_WIDTH)))
    scene.add(Stamp("latest mark", mark(check.stars[-1]), pose, entrance=popping(pose, 0.2)))


def add_ending(scene: Scene, room: Box, check: QuizTable, piece: Art) -> None:
    """The trophy is for finishing, whatever the marks."""
    _add_panel(scene, room)
    first, middle, last = room.grown(-10).parts(1, 1.3, 1)
    prize = art(pieces.pretzel().at(0, -60, 0.66), pieces.trophy()).at(0, 18)
    scene.add(Stamp("ending prize", prize, Pose(*middle.centre, middle.fit(130, 156))))
    for key, picture, place in (("piece", piece, first), ("mark", mark(any(check.stars)), last)):
        pose = Pose(*place.centre, min(1.3, place.fit(124, 124)))
        hop = pose._replace(y=pose.y - 14, angle=-8)
        scene.add(Stamp(f"ending {key}", picture, pose, entrance=Entrance(pose, 0.9, via=(hop,))))


def _add_panel(scene: Scene, room: Box) -> None:
    scene.add(Stamp("mark panel", art(Shape(room, palette.PALE_YELLOW, INK)), layer=Layer.FLOOR))
