"""Pictures and picture buttons, as HTML. Every argument that is text is escaped here."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape

from kit.inventing.invention import FACES, Invention
from kit.rules.race.fields import FLAT, Face, Rules
from kit.rules.race.position import Car, RaceState
from kit.scene.art import chance
from kit.scene.race.compose import race_scene
from kit.scene.scene import WIDE, Scene, Size
from kit.scene.shapes import Art
from kit.scene.svg import svg
from kit.table.race.opening import Drawing
from kit.table.race.table import RaceTable
from kit.views.parts.markup import button, words
from kit.views.workshop.faults import mark_stuck
from kit.words import say


def div(kind: str, *parts: str) -> str:
    return f'<div class="{kind}">{"".join(parts)}</div>'


def group(label: str, *parts: str, kind: str = "") -> str:
    """A row of buttons under its heading."""
    heading, row = f"<h3>{escape(label)}</h3>", div(f"kit-options {kind}", *parts)
    return f'<div role="group" aria-label="{escape(label)}">{heading}{row}</div>'


def tile(
    art: Art,
    caption: str,
    *press: object,
    kind: str = "",
    on: bool | None = None,
    enabled: bool = True,
) -> str:
    """A button with a picture over its caption."""
    inner = f"{drawn(art)}<span>{escape(caption)}</span>"
    return button(inner, *press, kind=f"kit-tile {kind}", on=on, enabled=enabled)


def fitted_svg(art: Art, description: str = "") -> str:
    """An SVG that is just large enough for `art`."""
    box = art.bounds.grown(2)
    size = Size(round(box.width), round(box.height))
    return svg(Scene(size, art.at(-box.x, -box.y)), description, width=size.width)


def drawn(art: Art) -> str:
    """A picture that a screen reader passes over."""
    return f'<span class="kit-art" aria-hidden="true">{fitted_svg(art)}</span>'


def face_art(rules: Rules, source: int, face: Face) -> Art:
    return chance.die(source, face) if rules.dice else chance.card(face)


def face_name(face: Face) -> str:
    return say("workshop.flat") if face == FLAT else str(face)


@lru_cache(maxsize=16)  # a test redraws two of them several times a second
def preview(invention: Invention) -> str:
    """A picture of the game as it is set out or, if a car can get stuck, with a car stuck."""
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
    return f'<span class="kit-preview" aria-hidden="true">{svg(scene, "")}</span>'


def game_tile(invention: Invention, *press: object, kind: str = "") -> str:
    """A button with a game's preview and its name."""
    inner = f"{preview(invention)}<bdi>{escape(invention.title)}</bdi>"
    return button(inner, *press, kind=f"kit-tile {kind}")


def own_games(aside: Sequence[Invention], current: Invention | None = None) -> str:
    """Buttons that go back to each of the children's own games."""
    tiles = [game_tile(each, "resume", n, kind="kit-main") for n, each in enumerate(aside)]
    if current:
        tiles.insert(0, game_tile(current, "go", "change", kind="kit-main"))
    return div("kit-options kit-own", *tiles) if tiles else ""


def faces_in_play(rules: Rules) -> str:
    """Each kind of card, or side of a die, with how many there are."""
    counts = (
        f'<span role="img" aria-label="{_counted(face, faces.count(face))}">'
        f"{drawn(face_art(rules, source, face))}\N{MULTIPLICATION SIGN}{faces.count(face)}</span>"
        for source, faces in enumerate(rules.sources)
        for face in FACES
        if face in faces
    )
    return div("kit-faces", *counts)


def _counted(face: Face, count: int) -> str:
    return words("workshop.counted", face=face_name(face), count=count)
