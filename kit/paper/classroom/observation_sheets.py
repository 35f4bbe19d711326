"""A tally sheet for each game. The grid on the teacher's page has the same rows and columns."""

from collections.abc import Sequence

from kit.paper.classroom.class_table import add_class_table, by_page
from kit.paper.classroom.names import NameWriter
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import CENTRE, UPRIGHT, Sheets
from kit.progress.away import columns_of, letters_of
from kit.progress.evidence import Child
from kit.progress.names import case_name, slip_name
from kit.progress.skills import SLIPS
from kit.rules.base import GameId
from kit.scene.shapes import Box
from kit.words import say

_HEADINGS = Box(0, 27, UPRIGHT.width, 25)
_NAME_WIDTH = 50


def add_observation_sheets(sheets: Sheets, children: Sequence[Child], names: NameWriter) -> None:
    for game in SLIPS:
        add_observation_sheet(sheets, game, children, names)


def add_observation_sheet(
    sheets: Sheets, game: GameId, children: Sequence[Child], names: NameWriter
) -> None:
    """Add one game's sheet: a page for each 30 children, who should be as they were listed."""
    columns, letters = columns_of(game), letters_of(game)
    each = (UPRIGHT.width - _NAME_WIDTH) / len(columns)
    headings = _HEADINGS.columns(_NAME_WIDTH, *[each] * len(columns))
    key = say("parent.and").join(f"{letters[slip]}: {slip_name(slip)}" for slip in letters)
    for own in by_page(children):
        add_class_table(sheets, say(f"game.{game}.title"), headings, own, names)
        sheets.write(say("paper.observation.note"), Box(0, 8.5, UPRIGHT.width, 8), 2.9)
        sheets.paragraph(key, Box(0, 17, UPRIGHT.width, 9), 2.9)
        for (case, slips), box in zip(columns.items(), headings[1:], strict=True):
            words, (above, below) = case_name(case), box.grown(-0.8).rows(5, 1)
            sheets.write(words[0].upper() + words[1:], above, 2.8, CENTRE)
            sheets.write(" ".join(letters[slip] for slip in slips), below, 2.6, CENTRE, BOLD)
