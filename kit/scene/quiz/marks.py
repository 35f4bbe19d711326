"""A quiz's marks: a star for a task that was right at once, or a heart for getting there."""

import math
from functools import cache

from kit.scene import palette
from kit.scene.art import signs
from kit.scene.art.numerals import numeral
from kit.scene.celebration import prize
from kit.scene.palette import INK
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Circle, Shape, art, curve
from kit.table.quiz.table import MOST_TASKS, Marked, QuizTable
from kit.table.targets import AGAIN, DONE, Target

MARK_WIDTH = 100
_POINTS = (((50, 24)[n % 2], math.radians(36 * n)) for n in range(10))
_STAR = curve(
    "M" + " L".join(f"{r * math.sin(a):.1f} {4 - r * math.cos(a):.1f}" for r, a in _POINTS) + " Z"
)


@cache
def mark(is_star: bool) -> Art:
    """Return a star or a heart, about `MARK_WIDTH` across."""
    return art(Shape(_STAR, palette.YELLOW, INK, 5)) if is_star else signs.heart().at(0, 0, 1.7)


def add_progress(scene: Scene, room: Box, quiz: QuizTable) -> None:
    """Add a place for each task: its mark, a bold ring for the present one, or a faint ring."""
    if room.height > room.width:
        room = room._replace(y=room.bottom - 84, height=84)
    room = room.rounded(16)
    scene.add(Stamp("progress", art(Shape(room, palette.PAPER, INK)), layer=Layer.FLOOR))
    latest = range(quiz.length)[-MOST_TASKS:]  # a placement drive may have more
    for number, slot in zip(latest, room.grown(-6).columns(*[1] * len(latest)), strict=True):
        pose = Pose(*slot.centre, slot.fit(MARK_WIDTH + 6, MARK_WIDTH + 6))
        if number < len(quiz.stars):
            picture = mark(quiz.stars[number])
            scene.add(Stamp(f"mark {number}", picture, pose, entrance=popping(pose)))
        elif number == len(quiz.stars) and not isinstance(quiz.activity, Marked):
            ring = Shape(Circle(0, 0, 38), palette.PALE_YELLOW, INK, 9)
            scene.add(Stamp(f"ring {number}", art(ring), pose))
        else:
            ring = Shape(Circle(0, 0, 26), None, palette.FAINT, 6)
            scene.add(Stamp(f"ring {number}", art(ring), pose))


def add_latest_mark(scene: Scene, room: Box, quiz: QuizTable) -> None:
    """Add the mark that has just been earned, large."""
    _add_panel(scene, room)
    pose = Pose(*room.centre, min(1.7, room.grown(-14).fit(MARK_WIDTH, MARK_WIDTH)))
    scene.add(Stamp("latest mark", mark(quiz.stars[-1]), pose, entrance=popping(pose, 0.2)))


def add_ending(scene: Scene, room: Box, quiz: QuizTable, piece: Art) -> None:
    """Add a trophy if every task was right at once, and otherwise a heart for getting there."""
    _add_panel(scene, room)
    first, middle, last = room.grown(-10).parts(1, 1.3, 1)
    earned = prize() if quiz.has_won_trophy else mark(False)
    scene.add(Stamp("ending prize", earned, Pose(*middle.centre, middle.fit(130, 156))))
    for key, picture, place in (("piece", piece, first), ("mark", mark(any(quiz.stars)), last)):
        pose = Pose(*place.centre, min(1.3, place.fit(124, 124)))
        hop = pose._replace(y=pose.y - 14, angle=-8)
        scene.add(Stamp(f"ending {key}", picture, pose, entrance=Entrance(pose, 0.9, via=(hop,))))


def add_goal(scene: Scene, panel: Box, picture: Art) -> None:
    """Add a panel with `picture` fitted into it."""
    (x, y), bounds, room = picture.bounds.centre, picture.bounds, panel.grown(-14)
    pose = Pose(*room.centre, min(1.8, room.fit(bounds.width, bounds.height)))
    scene.add(
        Stamp("goal panel", art(Shape(panel, palette.PAPER, palette.INK)), layer=Layer.FLOOR),
        Stamp("goal", picture.at(-x, -y), pose),
    )


def button_under_next(quiz: QuizTable) -> Target:
    """Return the button whose place the arrow takes: never the one that comes after it."""
    return DONE if quiz.number == len(quiz.tasks) else AGAIN


def where_to(piece: Art) -> Art:
    """Return a picture that asks where `piece` goes."""
    where = numeral("?", palette.RUST).at(84, 0, 0.9)
    return art(piece.at(-80, 0, 0.85), signs.arrow(palette.WHITE).at(8, 0), where)


def renew_keys(scene: Scene, quiz: QuizTable, prefixes: tuple[str, ...]) -> None:
    """Give each task pieces of its own: one that slid from the last would look like a move."""
    task = f" in task {quiz.number}"
    scene.stamps = [s._replace(key=s.key + task * s.key.startswith(prefixes)) for s in scene.stamps]
    scene.carried += task * scene.carried.startswith(prefixes)


def _add_panel(scene: Scene, room: Box) -> None:
    scene.add(Stamp("mark panel", art(Shape(room, palette.PALE_YELLOW, INK)), layer=Layer.FLOOR))
