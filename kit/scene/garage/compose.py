"""The garage's scenes: the child's car with the activities, and each kind of task."""

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from kit.rules.garage import FIRST_STEPS
from kit.scene import guides, palette
from kit.scene.art import people, pieces, signs
from kit.scene.art.numerals import badge, numeral
from kit.scene.art.ornaments import on_show, ornament
from kit.scene.art.places import place_for
from kit.scene.drivers import driven_car
from kit.scene.garage import sets
from kit.scene.palette import INK, PAPER, WHITE
from kit.scene.quiz import marks
from kit.scene.scene import Layer, Pose, Scene, Size, Stamp, popping
from kit.scene.scenery import scenery
from kit.scene.shapes import Art, Box, Circle, Polygon, Shape, art
from kit.table.garage.table import ACTIVITIES, Garage, Hall
from kit.table.garage.tasks import HEAP, MECHANIC, BringMe, Choosing, Telling, WhichHasMore, car
from kit.table.leaving import LEAVE
from kit.table.quiz.table import Marked
from kit.table.targets import AGAIN, DONE, MENU, NEXT, Target, answer

_WALL, _ROOF = "#FBF3E0", "#E2624F"


class Layout(NamedTuple):
    size: Size
    way_out: Circle
    driver: Box
    progress: Box
    stage: Box
    foot: tuple[Circle, ...]  # three places for buttons


@lru_cache(maxsize=8)
def layout_for(size: Size) -> Layout:
    margin, head, foot = (12, 70, 100) if size.tall else (28, 84, 116)
    top = Box(margin, 44, size.width - 2 * margin, head)
    way_out, driver, progress, *_ = top.columns(*(1, 1.6, 4.4) if size.tall else (1, 2, 5, 3))
    stage = Box(margin, top.bottom + 12, top.width, size.height - top.bottom - foot - 30, 22)
    xs = (0.17, 0.5, 0.83) if size.tall else (0.12, 0.5, 0.88)
    places = (Circle(x * size.width, size.height - foot / 2 - 8, 0.46 * foot) for x in xs)
    return Layout(
        size,
        Circle(*way_out.centre, 23 if size.tall else 40),
        driver,
        progress,
        stage,
        tuple(places),
    )


def garage_scene(garage: Garage, size: Size) -> Scene:
    layout, activity = layout_for(size), garage.activity
    scene, (colour,) = Scene(size, _backdrop(size)), garage.colours()
    own = driven_car(garage, colour, pleased=garage.is_over)
    left, middle, right = layout.foot
    if isinstance(activity, Hall):
        _add_hall(scene, layout, garage, own)
        return scene
    scene.add(Stamp("own car", own, Pose(*layout.driver.centre, layout.driver.fit(110, 96))))
    scene.areas[LEAVE] = layout.way_out
    marks.add_progress(scene, layout.progress, garage)
    if garage.is_over:
        _add_trophy(scene, layout.stage, garage, own)
    else:
        _add_task(scene, layout, garage)
    buttons = {DONE: right, NEXT: middle, AGAIN: right, MENU: left}
    is_waiting = isinstance(activity, BringMe) and DONE not in garage.targets()
    guides.buttons(scene, buttons, garage.targets(), pale=(DONE,) * is_waiting)
    return scene


def tile(_: object) -> Art:
    return place_for(FIRST_STEPS).landmark()


def _add_hall(scene: Scene, layout: Layout, garage: Garage, own: Art) -> None:
    size = layout.size
    room = Box.holding(((layout.stage.x, layout.driver.y), (layout.stage.right, size.height - 14)))
    if size.tall:
        bay, shelf, choice = room.rows(2.6, 1.25, 3.3, gap=12)
    else:
        left, choice = room.columns(1, 1.15, gap=24)
        bay, shelf = left.rows(2.7, 1, gap=12)
    scale = bay.fit(140, 132)
    x, y = bay.at(0.52, 0.6)
    lift = Box.around(x, y + 49 * scale, 124 * scale, 8 * scale, 4 * scale)
    scene.add(Stamp("lift", art(Shape(lift, palette.STEEL, INK)), layer=Layer.FLOOR))
    scene.add(Stamp("large car", own, Pose(x, y, scale)))
    worn = on_show(garage.ornaments.get(garage.colours()[0], ()))
    for n, (name, cell) in enumerate(zip(garage.shelf, shelf.grid(6, 2, 4), strict=False)):
        scene.areas[Target("ornament", n)] = disc = Circle(*cell.centre, min(cell[2:4]) / 2)
        rim = Shape(Circle(0, 0, 64), WHITE, *((palette.GREEN, 12) if name in worn else (INK, 3)))
        picture = art(rim, ornament(name).at(0, 0, 0.85))
        scene.add(Stamp(f"ornament {n}", picture, Pose(disc.x, disc.y, disc.radius / 70)))
    for n, box in enumerate(choice.grid(2, 2, 14 if size.tall else 22)):
        scene.areas[Target("activity", n)] = box = box.rounded(20)
        picture = _sign(ACTIVITIES[n]).fitted(box.grown(-18))
        scene.add(Stamp(f"activity {n}", art(Shape(box, PAPER, INK), picture)))
    radius = 30 if size.tall else 40
    home = Circle(room.x + radius, room.y + radius, radius)
    guides.buttons(scene, {MENU: home}, (MENU,), pale=())


def _add_trophy(scene: Scene, stage: Box, garage: Garage, own: Art) -> None:
    above, below = stage.parts(1.5, 1)
    scene.add(Stamp(f"cheer {garage.colours()[0]}", own, Pose(*above.centre, above.fit(150, 150))))
    prize = pieces.trophy() if garage.has_won_trophy else marks.mark(any(garage.stars))
    pose = Pose(*below.centre, below.fit(170, 170))
    scene.add(Stamp("ending prize", prize, pose, entrance=popping(pose, 0.2)))


def _add_task(scene: Scene, layout: Layout, garage: Garage) -> None:
    table, activity = garage.task_table, garage.activity
    posing, chance, stage = table.posing, Random(table.task.seed), layout.stage
    (count, *_), panels = posing.numbers, [stage]
    if isinstance(posing, BringMe):
        mat, heap = panels = stage.parts(1, 1, gap=12)
        places = [*map(sets.pose_in, sets.cells(mat.grown(-10), HEAP))]
        poses = dict(enumerate(sets.scattered(heap.grown(-8), HEAP, chance, HEAP)))
        poses |= zip(posing.brought, places, strict=False)
        for n in range(len(posing.brought), count * posing.is_led):
            scene.add(Stamp(f"bay {n}", pieces.missing_car(INK), places[n]))
    elif isinstance(posing, WhichHasMore):
        panels = stage.parts(1, 1, gap=18)
        both = sets.to_compare([each.grown(-12) for each in panels], posing.numbers, chance)
        poses = {
            i: p for own in zip(posing.sets, both, strict=True) for i, p in zip(*own, strict=True)
        }
        scene.areas |= {answer(n): panel for n, panel in enumerate(panels)}
    else:
        if isinstance(posing, Choosing):
            panels[0], strip = stage.rows(3.2, 1, gap=12)
            _add_numerals(scene, strip, posing.options)
        room = panels[0].grown(-10)
        is_scattered = table.state.kind == "scattered"
        found = sets.scattered(room, count, chance) if is_scattered else sets.in_a_row(room, count)
        poses = dict(enumerate(found))
    fills = (palette.PALE_GREEN, palette.WOOD) if isinstance(posing, BringMe) else (PAPER, PAPER)
    floor = art(*(Shape(panel, fill, INK) for panel, fill in zip(panels, fills, strict=False)))
    scene.add(Stamp("floor", floor, layer=Layer.FLOOR))
    numerals = activity.marks if isinstance(activity, Telling) else posing.marks
    _add_cars(scene, poses, numerals, f"of task {garage.number}")
    left, _, right = layout.foot
    scene.areas[MECHANIC] = left
    scene.add(Stamp("mechanic", _mechanic(), Pose(left.x, left.y, left.radius / 50)))
    if isinstance(activity, Marked):
        pose = Pose(right.x, right.y, right.radius / 50)
        scene.add(Stamp("latest mark", marks.mark(garage.stars[-1]), pose, entrance=popping(pose)))


def _add_cars(scene: Scene, poses: dict[int, Pose], numerals: dict[int, int], task: str) -> None:
    for index, pose in poses.items():
        x, y, scale, _ = pose
        scene.areas[car(index)] = Box.around(x, y - 6 * scale, 110 * scale, 86 * scale, 14)
        colour = "blue" if index in numerals else "grey"
        scene.add(Stamp(f"toy {index} {task}", pieces.empty_car(colour), pose))
        if index in numerals:
            above = Pose(x, y - 38 * scale, max(0.7, scale))
            picture = badge(numerals[index], "ink")
            scene.add(Stamp(f"count {index}", picture, above, Layer.AIR, entrance=popping(above)))


def _add_numerals(scene: Scene, strip: Box, numbers: tuple[int, ...]) -> None:
    for n, (number, box) in enumerate(zip(numbers, strip.columns(1, 1, 1, gap=14), strict=True)):
        scene.areas[answer(n)] = box
        picture = numeral(number).at(*box.centre, box.fit(170, 150))
        scene.add(Stamp(f"answer {n}", art(Shape(box, WHITE, INK), picture)))


@cache
def _mechanic() -> Art:
    """Return the mechanic, who speaks, within a radius of 50."""
    waves = (
        Polygon(((x, -r), (x + r / 3, 0), (x, r)), closed=False) for x, r in ((22, 8), (31, 15))
    )
    return art(
        Shape(Circle(0, 0, 50), PAPER, INK),
        people.mechanic().at(-10, 0, 1.05),
        art(*(Shape(wave, None, INK, 3) for wave in waves)).at(0, -10),
    )


@cache
def _sign(kind: str) -> Art:
    """Return the picture of an activity."""
    toy, query = pieces.empty_car("grey"), numeral("?", palette.RUST)
    if kind == "touch":
        row = (
            pieces.empty_car("blue").at(-58, 0),
            toy.at(58, 0),
            badge(1, "ink").at(-58, -56, 1.3),
        )
        return art(*row, signs.hand(palette.YELLOW).at(58, 4, 1, -15))
    if kind == "bring":
        heap = toy.at(-40, 50, 0.8), toy.at(48, 50, 0.8), toy.at(4, 2, 0.8)
        return art(*heap, signs.arrow().at(30, -62, 1.1, -25), people.mechanic().at(104, -72, 1.5))
    if kind == "more":
        plates = (Shape(Box.around(x, 0, 96, 170, 12), WHITE, INK) for x in (-74, 74))
        cars = (toy.at(x, y, 0.72) for x, y in ((-74, 0), (74, -54), (74, 0), (74, 54)))
        return art(*plates, *cars, query.at(0, 0, 0.6))
    tiles = (Shape(Box.around(76 * n - 152, 50, 66, 80, 10), WHITE, INK) for n in (1, 2, 3))
    numerals = (numeral(n).at(76 * n - 152, 50, 0.55) for n in (1, 2, 3))
    return art(toy.at(-56, -44), toy.at(56, -44), *tiles, *numerals)


@lru_cache(maxsize=4)
def _backdrop(size: Size) -> Art:
    """Return the inside of the garage, with the sky above its roof."""
    width, height = size
    roof = Polygon(((0, 26), (width / 2, 4), (width, 26), (width, 38), (0, 38)))
    return art(
        scenery(place_for(FIRST_STEPS), size, 30, None, [Box(0, 0, *size)]),
        Shape(Box(0, 36, width, height), _WALL),
        Shape(Box(0, 0.8 * height, width, height), palette.CONCRETE),
        Shape(roof, _ROOF),
    )
