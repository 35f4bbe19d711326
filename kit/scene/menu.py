"""The picture menu: a tile for each game, and the choice of opponent."""

import math
from collections.abc import Callable
from functools import lru_cache

from kit.rules.base import GameId
from kit.scene import palette
from kit.scene.art import opponents, signs
from kit.scene.palette import INK
from kit.scene.scene import Pose, Scene, Size, Stamp
from kit.scene.shapes import Art, Box, Shape, art
from kit.table.menu import Menu


def menu_scene(menu: Menu, size: Size, tile: Callable[[GameId], Art]) -> Scene:
    """Return the scene. `tile` draws a game in a box 280 by 210."""
    scene = Scene(size, _backdrop(size, menu.games, tile))
    *tiles, switch = _tiles(size, len(menu.games))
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


def _tiles(size: Size, games: int) -> list[Box]:
    columns = 3 if size.tall and size.width > 500 else 2 if size.tall else 4
    room = Box(0, 0, *size, 22).grown(-14).rounded(22)
    return room.grid(columns, math.ceil((games + 1) / columns), gap=14 if size.tall else 20)[
        : games + 1
    ]


@lru_cache(maxsize=4)
def _backdrop(size: Size, games: tuple[GameId, ...], tile: Callable[[GameId], Art]) -> Art:
    parts: list[Art | Shape] = [Shape(Box(0, 0, *size), palette.GRASS)]
    for game, box in zip(games, _tiles(size, len(games)), strict=False):
        parts += [Shape(box, palette.PAPER, INK), tile(game).at(*box.centre, box.fit(280, 210))]
    return art(*parts)
