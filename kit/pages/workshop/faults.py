"""Pictures of why a game cannot be played, and of its mends, for an inventor who cannot read."""

from kit.rules.race.faults import Fault
from kit.rules.race.fields import FLAT, Face, Rules
from kit.rules.race.position import BLUE, Car
from kit.scene import palette
from kit.scene.art import chance, pieces
from kit.scene.art import inventing as pictures
from kit.scene.race.backdrop import space_numeral
from kit.scene.race.layout import layout_for
from kit.scene.scene import Layer, Pose, Scene, Stamp
from kit.scene.shapes import Art, Shape, art
from kit.table.targets import place_of, space


def reason(rules: Rules, fault: Fault) -> Art:
    """A small picture of the fault."""
    match fault.kind:
        case "stuck":
            smallest = fault.values["smallest"]
            die = next((n for n, faces in enumerate(rules.dice) if smallest in faces), None)
            return pictures.too_many(fault.values["needs"], smallest, die)
        case "still" | "flats" | "no_pit":
            return _face(rules, 0 if fault.kind == "still" else FLAT)
        case "jam":
            return pictures.room(rules.room)
        case "endless":
            return pictures.pace("slower")
    return pictures.icon("mend")


def remedy(rules: Rules, name: str) -> Art:
    """The picture on the button of one of `mends`."""
    match name:
        case "one":
            return _face(rules, 1)
        case "flats" | "zeros":
            face = _face(rules, FLAT if name == "flats" else 0)
            return art(pictures.more(-1).at(face.bounds.x - 40, 0, 1.2), face)
        case "pit" | "pits":
            return pictures.pit()
        case "loose":
            return pictures.finish(False)
        case "room":
            return pictures.room(None)
    return pictures.icon("change")


def _face(rules: Rules, face: Face) -> Art:
    return chance.die(0, face) if rules.dice else chance.card(face)


def mark_stuck(scene: Scene, rules: Rules, fault: Fault) -> None:
    """Ring the stuck car, bar the road past the finish, and put the reason where the trophy was."""
    layout = layout_for(rules, scene.size)
    stuck = layout.cell(place_of(rules, BLUE, Car(fault.values["distance"])))
    last = layout.cell(space(rules, BLUE, rules.length))
    ring = Shape(stuck.outline, palette.PALE_YELLOW, palette.ORANGE, 9, dashed=True)
    numeral = [space_numeral(stuck, number)] if (number := fault.values["space"]) else []
    barrier = Pose(*last.point(last.along / 2), min(last.across / 80, 1.8), last.heading)
    picture = reason(rules, fault)
    box = picture.bounds
    scale = layout.note.grown(-12).fit(box.width, box.height)
    note = art(
        Shape(layout.note, palette.WHITE, palette.ORANGE, 7),
        picture.at(-box.centre[0], -box.centre[1]).at(*layout.note.centre, scale),
    )
    scene.add(
        Stamp("stuck", art(ring, *numeral), layer=Layer.FLOOR),
        Stamp("barrier", pieces.barrier(), barrier),
        Stamp("reason", note, layer=Layer.AIR),
    )
