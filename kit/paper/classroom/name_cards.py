"""Draws a card for each child, with their name and picture."""

from collections.abc import Sequence

from kit.paper.classroom.names import NameWriter, add_portrait, add_writing_line
from kit.paper.pdf.lettering import tidy
from kit.paper.pdf.sheets import CENTRE, UPRIGHT, Sheets, cut_line
from kit.progress.evidence import Child
from kit.scene.art.portraits import PORTRAITS

NAME_CARDS = UPRIGHT.grown(-0.2).grid(2, 5)


def add_name_cards(sheets: Sheets, children: Sequence[Child], names: NameWriter) -> None:
    """With no children, three sheets of cards that have a picture and a line."""
    for index in range(len(children) or min(PORTRAITS, 3 * len(NAME_CARDS))):
        if index % len(NAME_CARDS) == 0:
            sheets.page()
        card = NAME_CARDS[index % len(NAME_CARDS)]
        sheets.draw(cut_line(card))
        picture, words = card.grown(-4).columns(34, 50, gap=3)
        if not children:
            add_portrait(sheets, index, picture)
            add_writing_line(sheets, words)
            continue
        child = children[index]
        add_portrait(sheets, child.picture, picture)
        if tidy(child.short_name) != tidy(child.name):
            words, below = words.rows(5, 2)
            names.write(sheets, child, child.name, below, 3.8, CENTRE)
        names.write(sheets, child, child.short_name, words, 12, CENTRE)
