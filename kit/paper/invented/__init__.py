"""An invented game as one PDF: its rules, its board, its cards or dice, and its pieces."""

import math
from collections import Counter
from dataclasses import replace

from kit.inventing.invention import Invention
from kit.inventing.summary import rules_in_words
from kit.paper.board_parts import add_board
from kit.paper.classroom.names import add_writing_line
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.letters import NoFontError, NoShaperError
from kit.paper.pdf.sheets import CENTRE, ROOM_FOR_PIECES, Sheets, cut_line, rule
from kit.paper.race import boards
from kit.paper.race.boards import EDGE, RaceBoard
from kit.paper.race.dice import NET, add_net
from kit.paper.race.pieces import BLUE_TILE, CARDS_TO_A_SHEET
from kit.paper.sizes import CAR, CARD, CARD_SCALE, FLAG, PART, SCALE, SQUARE, Paper
from kit.rules.race.fields import Face, Rules
from kit.rules.race.position import BLUE, COLOURS, RED
from kit.rules.race.variants import MAX_ROOM
from kit.scene.art import chance, pieces
from kit.scene.palette import INK, WHITE
from kit.scene.race.track import FLAGMAN_ROOM, LAY_BY_DEPTH, VERGE, Track, straight
from kit.scene.shapes import Art, Box, Circle, Matrix, Shape
from kit.table.targets import pit, space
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
    sheets.draw(picture.fitted(Box(0, 44, 190, 84)))
    parts, top = rules_in_words(invention), 134.0
    lines = {heading: math.ceil(len(text) / LETTERS_TO_A_LINE) for heading, text in parts.items()}
    line = min(6, 88 / sum(lines.values()))  # the longest rules are set smaller, to fit the page
    for heading, text in parts.items():
        sheets.write(heading, Box(0, top, 190, 8), 5.5, font=BOLD)
        sheets.write(text, Box(0, top + 8, 190, line * lines[heading]), 4.4)
        top += 12 + line * lines[heading]
    return tuple(warnings)


SPACES_TO_A_SHEET = 6


def invented_board(rules: Rules) -> RaceBoard:
    if rules.track == "loop":
        # Paper cars cannot shrink, so they always wait in the bay that a limit on room brings.
        rules = replace(rules, room=rules.room or MAX_ROOM)
        board = boards.race_board("games-5-8-and-9")
        track = boards.loop_track(rules, board.box.grown(-EDGE))
        return replace(board, rules=rules, track=_with_room_to_wait(rules, track))
    # One long row, like a number line, with each join between two spaces.
    along = PART.width / SPACES_TO_A_SHEET / SCALE
    length = along * (rules.length + 1) + (0 if rules.fill else FLAGMAN_ROOM)
    box = Box(0, 0, PART.width * math.ceil((length * SCALE + EDGE) / PART.width), PART.height)
    corner = Box(
        EDGE, box.bottom - EDGE - SQUARE.height - 1, SQUARE.width + 1, SQUARE.height + 1, 2
    )
    top = EDGE / SCALE - VERGE
    room = Box(EDGE / 2 / SCALE, top, length, (corner.y - 1.5) / SCALE - top)
    corners = {BLUE: corner, RED: corner._replace(x=box.right - EDGE - corner.width)}
    return RaceBoard(rules, box, straight(rules, room, tall=False, folding=False), corners)


def _with_room_to_wait(rules: Rules, track: Track) -> Track:
    """A bay that is too small for the cars, or lies on a pit, moves inward past the pits."""
    start, finish = space(rules, BLUE, 0), track.cells[space(rules, BLUE, rules.length)]
    bay, needed = track.cells[start], (rules.cars * CAR.width + 2) / SCALE
    pits = (track.cells[pit(number)].outline.bounds for number in rules.pits)
    if bay.along >= needed and not any(bay.outline.bounds.overlaps(each) for each in pits):
        return track
    x, y = finish.point(0, -finish.across / 2 - LAY_BY_DEPTH - (bay.across + VERGE) / 2)
    moved = replace(bay, x=x, y=y, along=needed, outline=Box.around(x, y, needed, bay.across))
    return replace(track, cells=track.cells | {start: moved})


def add_cards(sheets: Sheets, deck: tuple[Face, ...]) -> None:
    seen: Counter[Face] = Counter()
    places = Box.around(*ROOM_FOR_PIECES.centre, 3 * CARD.width + 4.5, 3 * CARD.height + 4.2)
    for index, face in enumerate(deck):
        if index % CARDS_TO_A_SHEET == 0:
            sheets.page_of_pieces(say("paper.title.cards"), say("paper.cards.note"))
        place = places.grid(3, 3)[index % CARDS_TO_A_SHEET]
        sheets.draw(chance.card(face, seen[face] % chance.LAYOUTS).at(*place.centre, CARD_SCALE))
        seen[face] += 1


def add_pieces(sheets: Sheets, rules: Rules) -> None:
    """In rows of tiles that share their edges, to save cutting."""
    kinds = (
        (CAR, [pieces.empty_car(colour) for colour in COLOURS for _ in range(rules.cars)]),
        (FLAG, [pieces.flag()] * (len(COLOURS) * rules.cars * (rules.laps - 1))),
        (SQUARE, [*map(pieces.square, COLOURS), pieces.trophy()]),
    )
    top = math.inf
    for size, things in kinds:
        in_a_row = int((ROOM_FOR_PIECES.width - 5) // size.width)
        for first in range(0, len(things), in_a_row):
            if top + size.height > ROOM_FOR_PIECES.bottom:
                sheets.page_of_pieces(say("paper.title.cars-and-prizes"), say("paper.cars.note"))
                top = ROOM_FOR_PIECES.y + 1
            for column, thing in enumerate(things[first : first + in_a_row]):
                tile = Box(2.5 + column * size.width, top, size.width, size.height)
                ground = BLUE_TILE if thing == pieces.empty_car(BLUE) else None
                sheets.draw(cut_line(tile)._replace(fill=ground), thing.fitted(tile.grown(-1.2)))
            top += size.height
        top += 5


RADIUS = 56


def add_dice(sheets: Sheets, dice: tuple[tuple[Face, ...], ...]) -> None:
    sheets.page_of_pieces(say("workshop.paper.dice"), say("workshop.paper.dice_note"))
    for index, (faces, room) in enumerate(zip(dice, ROOM_FOR_PIECES.rows(1, 1), strict=False)):
        (add_net if len(faces) == len(NET) else _add_spinner)(sheets, index, faces, room)


def _add_spinner(sheets: Sheets, index: int, faces: tuple[Face, ...], room: Box) -> None:
    sheets.draw(Shape(Circle(*room.centre, RADIUS), WHITE, INK, 1))
    side = min(28, 190 / len(faces))
    for n, face in enumerate(faces):
        edge, middle = (
            Matrix.placing(*room.centre, 1, 360 * part / len(faces)) for part in (n, n + 0.5)
        )
        if len(faces) > 1:
            sheets.draw(rule(room.centre, edge.move(0, -RADIUS))._replace(width=0.7))
        place = Box.around(*middle.move(0, 3 + 0.7 * side - RADIUS), side, side)
        sheets.draw(chance.die(index, face).fitted(place))
    sheets.draw(Shape(Circle(*room.centre, 1.5), INK))
