"""The map: the road and its stops, the games beside it, the child's car, and the opponent."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS
from kit.scene import palette
from kit.scene.art import inventing, opponents, pieces, signs
from kit.scene.art.numerals import numeral
from kit.scene.art.places import landmark, place_for
from kit.scene.art.things import picture_of
from kit.scene.celebration import add_confetti
from kit.scene.menu.layout import Layout, layout_for
from kit.scene.palette import GREEN, INK, PAPER, WHITE, YELLOW
from kit.scene.scene import Entrance, Layer, Pose, Scene, Size, Stamp, popping
from kit.scene.scenery import scenery
from kit.scene.shapes import Art, Box, Circle, Polygon, Shape, art, line
from kit.table.menu import WHO, WORKSHOP, MapSummary, Menu, Named, SettingOff
from kit.table.targets import WITH_COMPUTER, WITH_FRIEND, Target

Tile = Callable[[GameId], Art]

#: A stop is drawn with this radius, and the lit one is this much larger.
_RADIUS, _LIT = 64, 1.12


def menu_scene(menu: Menu, size: Size, tile: Tile) -> Scene:
    """Return the scene. `tile` draws a game that is beside the road, in a box 280 by 210."""
    races, sides = _parted(menu.games)
    layout = layout_for(size, len(races), len(sides) + 1)
    scene = Scene(size, _backdrop(layout, menu.games, tile))
    scene.areas |= dict(zip(map(menu.tile, races), layout.stops, strict=True))
    scene.areas |= dict(zip([*map(menu.tile, sides), WORKSHOP], layout.sides, strict=True))
    scene.areas |= dict(zip((WITH_FRIEND, WITH_COMPUTER), layout.opponents, strict=True))
    scene.areas[WHO] = layout.who
    for is_computer, box in enumerate(layout.opponents):
        picture = _pair(bool(is_computer), chosen=is_computer == menu.with_computer)
        scene.add(Stamp(f"opponent {is_computer}", picture, Pose(*box.centre, box.height / 84)))
    if WORKSHOP in menu.others:
        scene.add(Stamp("workshop", _workshop(layout.sides[-1]), layer=Layer.FLOOR))
    for number, (named, box) in enumerate(zip(menu.inventions, layout.inventions, strict=False)):
        scene.areas[Target("invention", number)] = box
        scene.add(Stamp(f"invention {number}", emblem(named), Pose(*box.centre, box.fit(100, 100))))
    if WHO in menu.others:
        x, y, radius = layout.who
        scene.add(Stamp("who", _who(menu.driver and menu.driver.picture), Pose(x, y, radius / 54)))
    _add_journey(scene, layout, menu, races)
    return scene


def _add_journey(scene: Scene, layout: Layout, menu: Menu, races: list[GameId]) -> None:
    driver, is_waiting = menu.driver, isinstance(menu.activity, SettingOff)
    lit = menu.passed if is_waiting and menu.passed else menu.lit
    standing = driver.standing if driver else lit if lit in races else menu.games[0]
    at = races.index(lit if is_waiting and lit in races else standing)
    for game in menu.games:
        along, area = driver.along.get(game, 0) if driver else 0, scene.areas[menu.tile(game)]
        if isinstance(area, Circle) and (along or game == lit):
            radius = area.radius * (_LIT if game == lit else 1)
            scene.halos[menu.tile(game)] = area._replace(radius=radius)
            pose = Pose(area.x, area.y, radius / _RADIUS)
            scene.add(Stamp(f"stop {game}", stop(game, round(along, 2), lit=game == lit), pose))
        elif along:
            box = area.bounds
            scene.add(Stamp(f"stop {game}", _badge(round(along, 2)), Pose(box.x + 16, box.y + 16)))
    _add_car(scene, layout, driver, at, races.index(menu.passed) if menu.passed in races else at)
    if menu.passed:
        box = scene.areas[menu.tile(menu.passed)].bounds
        pose = Pose(box.right - 8, box.y + 10, layout.car_scale * 0.55)
        scene.add(Stamp("trophy", pieces.trophy(), pose, Layer.AIR, entrance=popping(pose)))
        if not is_waiting:
            add_confetti(scene, "road", box.grown(box.width / 3))


def _add_car(
    scene: Scene, layout: Layout, driver: MapSummary | None, at: int, came_from: int
) -> None:
    point = layout.waiting_points[at]
    way = "right" if layout.stops[at].x > layout.road[point][0] else "left"
    head = picture_of(driver.picture) if driver else None
    car = pieces.car("blue", driver.ornaments if driver else (), head, way)
    lift = 10 * layout.car_scale
    trip = layout.road[min(point, layout.waiting_points[came_from]) : point + 1]
    *before, pose = (Pose(x, y - lift, layout.car_scale) for x, y in trip)
    pose = pose if at else pose._replace(y=pose.y + 44 * layout.car_scale)
    entrance = Entrance(before[0], 1.8, via=tuple(before[1:])) if before else None
    scene.add(Stamp(f"car {at}", car, pose, entrance=entrance))


def _parted(games: tuple[GameId, ...]) -> tuple[list[GameId], list[GameId]]:
    stops = [g for g in games if g == FIRST_STEPS] + [g for g in games if isinstance(g, int)]
    return stops, [g for g in games if g not in stops]


@lru_cache(maxsize=4)
def _backdrop(layout: Layout, games: tuple[GameId, ...], tile: Tile) -> Art:
    races, sides = _parted(games)
    taken = [layout.who.bounds, *layout.opponents, *(disc.bounds for disc in layout.stops)]
    road, width = line(*layout.road), layout.road_width
    parts: list[Art | Shape] = [
        scenery(place_for(1)._replace(sights=()), layout.size, layout.horizon, None, taken),
        Shape(road, None, INK, width + 6),
        Shape(road, None, palette.ASPHALT, width),
        Shape(road, None, palette.ROAD_LINE, width / 14, dashed=True),
    ]
    for game, (x, y, radius) in zip(races, layout.stops, strict=True):
        parts.append(stop(game, 0, lit=False).at(x, y, radius / _RADIUS))
    for game, box in zip(sides, layout.sides, strict=False):
        parts += [Shape(box, PAPER, INK), tile(game).at(*box.centre, box.fit(216, 216))]
    return art(*parts)


@lru_cache(maxsize=64)
def stop(game: GameId, along: float, *, lit: bool) -> Art:
    """Return a game's place in a disc. Its rim fills as the child gets on, and is green at last."""
    disc = Circle(0, 0, _RADIUS)
    sky = WHITE if lit else palette.mixed(place_for(game).sky, palette.FAINT, 0.14)
    tag, ink = (GREEN, WHITE) if along == 1 else (YELLOW if lit else PAPER, INK)
    low = 41 if lit else 58  # the lit one's numeral stays inside its glow
    number: list[Art | Shape] = []
    if game != FIRST_STEPS:
        number = [Shape(Circle(0, low, 18), tag, INK), numeral(game, ink).at(0, low, 0.23)]
    return art(
        Shape(disc, sky, INK),
        *([Shape(line(*_arc(57, along)), None, GREEN, 10)] if along else []),
        landmark(game).at(0, -12, 0.62) if lit else landmark(game).at(0, -5, 0.68),
        *number,
    )


def _badge(along: float) -> Art:
    if along == 1:
        return signs.button("done").at(0, 0, 0.4)
    slice_done = Shape(Polygon(((0, 0), *_arc(16, along))), GREEN)
    return art(Shape(Circle(0, 0, 20), PAPER, INK), slice_done)


def _arc(radius: float, share: float) -> list[tuple[float, float]]:
    """Return `share` of a circle, clockwise from the bottom."""
    steps = math.ceil(32 * share)
    angles = (2 * math.pi * share * n / steps for n in range(steps + 1))
    return [(-radius * math.sin(angle), radius * math.cos(angle)) for angle in angles]


@lru_cache(maxsize=8)
def emblem(named: Named) -> Art:
    """Return an invented game's picture: the place that it came from, on a colour of its own."""
    return art(
        inventing.plate(named.place),
        landmark(named.origin).at(-5, -3, 0.6),
        Shape(Circle(28, 28, 20), PAPER, INK, 2),
        landmark("workshop").at(28, 28, 0.25),
    )


@lru_cache(maxsize=4)
def _workshop(box: Box) -> Art:
    return art(Shape(box, PAPER, INK), landmark("workshop").at(*box.centre, box.fit(142, 142)))


@lru_cache(maxsize=16)
def _who(picture: int | None) -> Art:
    face = opponents.child(0) if picture is None else picture_of(picture)
    return art(Shape(Circle(0, 0, 52), PAPER, palette.PLAYER["blue"], 7), face.at(0, 0, 0.72))


@cache
def _pair(with_computer: bool, *, chosen: bool) -> Art:
    """Return two children, or a child and the robot. The pair that will play is the bright one."""
    plate = Box.around(0, 0, 160, 80, 40)
    partner = opponents.robot(None) if with_computer else opponents.child(1)
    scale = 0.6 if chosen else 0.5
    return art(
        Shape(plate, PAPER, INK, 4) if chosen else Shape(plate, palette.ROAD[1], INK, 2),
        opponents.child(0).at(-34, 0, scale),
        partner.at(34, 0, scale),
        *([signs.button("done").at(0, 28, 0.3)] if chosen else []),
    )
