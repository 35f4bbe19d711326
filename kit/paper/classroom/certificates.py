"""Draws a certificate for each child."""

from collections.abc import Sequence

from kit.paper.classroom.names import NameWriter, add_portrait, add_writing_line
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import CENTRE, SIDEWAYS, Sheets, rule
from kit.progress.evidence import Child
from kit.rules.race.fields import NINE_GAMES
from kit.scene import palette
from kit.scene.art import numerals, pieces
from kit.scene.shapes import Art, Box, Circle, Matrix, Shape, art
from kit.words import say


def add_certificates(sheets: Sheets, children: Sequence[Child], names: NameWriter) -> None:
    """One for each child, or with no children, one to fill in."""
    border = _certificate()
    receivers: Sequence[Child | None] = children or [None]
    for child in receivers:
        sheets.page(SIDEWAYS)
        sheets.repeat(border, Matrix())
        sheets.write(say("paper.certificate.heading"), _band(14, 20, 150), 15, CENTRE, BOLD)
        name = _band(80, 32, 215)
        if child is None:
            sheets.draw(pieces.trophy().fitted(_band(38, 40, 60)))
            add_writing_line(sheets, name)
        else:
            add_portrait(sheets, child.picture, _band(38, 40, 40))
            names.write(sheets, child, child.name, name, 17, CENTRE)
        sheets.write(say("paper.certificate.for"), _band(114, 10, 215), 6, CENTRE)
        sheets.write(say("paper.certificate.games"), _band(147, 6, 215), 3.4, CENTRE)
        keys = "paper.certificate.signed", "paper.date"
        for key, box in zip(keys, _band(171, 6, 190).columns(3, 2, gap=20), strict=True):
            sheets.draw(rule(box.at(0, 0), box.at(1, 0)))
            sheets.write(say(key), box, 3.4, CENTRE)


def _band(top: float, height: float, width: float) -> Box:
    return Box((SIDEWAYS.width - width) / 2, top, width, height)


def _certificate() -> Art:
    edge = SIDEWAYS.rounded(10)
    badges = [numerals.numeral(number).at(0, 0, 0.08) for number in NINE_GAMES]
    badges += [pieces.crown(palette.WHITE).at(0, 0, 0.16), _tic_tac_toe_grid()]
    places = _band(128, 17, 209).columns(*[1] * len(badges))
    return art(
        Shape(edge.grown(-1), stroke=palette.INK, width=1.4),
        Shape(edge.grown(-4), stroke=palette.YELLOW, width=2),
        pieces.trophy().at(32, 34, 0.3),
        pieces.flagman().at(228, 34, 0.46),
        pieces.car("blue").at(80, 60, 0.36),
        pieces.car("red").at(179, 60, 0.36),
        *(Shape(Circle(*place.centre, 8), stroke=palette.INK, width=0.6) for place in places),
        *(badge.at(*place.centre) for badge, place in zip(badges, places, strict=True)),
    )


def _tic_tac_toe_grid() -> Art:
    bar = art(rule((-4.6, -1.6), (4.6, -1.6))._replace(width=0.8))
    return art(*(bar.at(0, 0, 1, angle) for angle in range(0, 360, 90)))
