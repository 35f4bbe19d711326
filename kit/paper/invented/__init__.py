"""An invented game as one PDF: its rules, its board, its cards or dice, and its pieces."""

import math

from kit.inventing.invention import Invention
from kit.inventing.summary import rules_in_words
from kit.paper.board_parts import add_board
from kit.paper.classroom.names import add_writing_line
from kit.paper.invented.board import invented_board
from kit.paper.invented.pieces import add_cards, add_dice, add_pieces
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.letters import NoFontError, NoShaperError
from kit.paper.pdf.sheets import CENTRE, Sheets, fitted
from kit.paper.race import boards
from kit.paper.sizes import Paper
from kit.scene.shapes import Art, Box
from kit.words import say

LETTERS_TO_A_LINE = 76


def invented_pdf(invention: Invention, paper: Paper) -> tuple[bytes, tuple[str, ...]]:
    """The file, and a warning if the letters of the game's name cannot be printed."""
    rules, board = invention.rules, invented_board(invention.rules)
    sheets, picture = Sheets(paper, invention.title), boards.picture(board)
    warnings = _add_rules(sheets, invention, picture)
    add_board(sheets, say("workshop.paper.board"), say("paper.board.note"), picture, board.box)
    if rules.dice:
        add_dice(sheets, rules.dice)
    else:
        add_cards(sheets, rules.deck)
    add_pieces(sheets, rules)
    return sheets.finish(), warnings


def _add_rules(sheets: Sheets, invention: Invention, picture: Art) -> tuple[str, ...]:
    sheets.page()
    title, warnings = Box(0, 0, 190, 20), []
    try:
        sheets.write(invention.title, title, 12, CENTRE, BOLD)
    except NoFontError as error:
        add_writing_line(sheets, title)
        warnings.append(
            say("workshop.paper.no_shaper")
            if isinstance(error, NoShaperError)
            else say("workshop.paper.no_font")
        )
    sheets.write(say("workshop.paper.by"), Box(0, 26, 42, 10), 4.5)
    add_writing_line(sheets, Box(44, 26, 146, 10))
    sheets.draw(fitted(picture, Box(0, 44, 190, 84)))
    parts, top = rules_in_words(invention), 134.0
    lines = {heading: math.ceil(len(text) / LETTERS_TO_A_LINE) for heading, text in parts.items()}
    line = min(6, 88 / sum(lines.values()))  # the longest rules are set smaller, to fit the page
    for heading, text in parts.items():
        sheets.write(heading, Box(0, top, 190, 8), 5.5, font=BOLD)
        sheets.write(text, Box(0, top + 8, 190, line * lines[heading]), 4.4)
        top += 12 + line * lines[heading]
    return tuple(warnings)
