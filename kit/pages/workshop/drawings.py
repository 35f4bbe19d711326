"""The workshop's pictures, as SVG."""

from functools import lru_cache

from markupsafe import Markup

from kit import rules
from kit.inventing.invention import SIGNS, Invention
from kit.pages.workshop.faults import mark_stuck
from kit.rules.race.fields import FLAT, Face, Rules
from kit.rules.race.position import Car, RaceState
from kit.scene.art import chance, inventing, signs
from kit.scene.art.places import landmark
from kit.scene.menu.compose import emblem
from kit.scene.race.compose import race_scene
from kit.scene.race.tile import tile
from kit.scene.scene import WIDE, Scene, Size
from kit.scene.shapes import Art, art
from kit.scene.svg import svg
from kit.table.menu import Named
from kit.table.race.opening import Drawing
from kit.table.race.table import RaceTable
from kit.words import say

WAY_BACK = signs.button("menu")


@lru_cache(maxsize=256)
def fitted(picture: Art, description: str = "") -> Markup:
    """Return an SVG that is just large enough for `picture`."""
    box = picture.bounds.grown(2)
    size = Size(round(box.width), round(box.height))
    return Markup(svg(Scene(size, picture.at(-box.x, -box.y)), description, width=size.width))


def four_signs() -> Markup:
    icons = map(inventing.icon, SIGNS)
    row = (icon.at(170 * n, 0, 100 / icon.bounds.height) for n, icon in enumerate(icons))
    return fitted(art(*row), "1, 2, 3")


def game_tile(number: int) -> Art:
    return tile(rules.game(number))


def on_the_map(invention: Invention, place: int | None) -> Art:
    """With no place beside the road, it is only the landmark of its origin."""
    if place is None:
        return landmark(invention.origin)
    return emblem(Named(invention.name, invention.origin, place))


def face_art(rules: Rules, source: int, face: Face) -> Art:
    return chance.die(source, face) if rules.dice else chance.card(face)


def face_name(face: Face) -> str:
    return say("workshop.flat") if face == FLAT else str(face)


@lru_cache(maxsize=32)
def preview(invention: Invention) -> Markup:
    """Return the game as it is set out or, if a car can get stuck, with a car stuck."""
    game, fault = invention.game, invention.fault
    start, position = game.start(), None
    if fault and fault.kind == "stuck":
        blue = (*start.blue[1:], Car(fault.values["distance"]))
        position = str(RaceState(start.turn, blue, start.red))
    table = RaceTable(game, seed=0, position=position)
    table.activity = Drawing(table)
    scene = race_scene(table, WIDE)
    scene.stamps = [stamp for stamp in scene.stamps if not stamp.key.startswith("button")]
    if fault and position:
        mark_stuck(scene, invention.rules, fault)
    return Markup(svg(scene, ""))
