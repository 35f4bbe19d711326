"""The race boards: the screen's tracks, laid out for paper, with a corner for each square."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kit.paper.board_parts import add_board
from kit.paper.pdf.sheets import Sheets, with_less_ink
from kit.paper.sizes import CAR, PART, SCALE, SQUARE
from kit.rules.race.fields import NINE_GAMES, Rules
from kit.rules.race.position import BLUE, COLOURS, RED
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.race.backdrop import board as printed_board
from kit.scene.race.crew import crew_at_rest
from kit.scene.race.layout import layout_for
from kit.scene.race.track import FLAGMAN_ROOM, VERGE, Track, loop, straight
from kit.scene.scene import WIDE
from kit.scene.shapes import Art, Box, Shape, art
from kit.table.targets import space
from kit.words import say

#: Each board, and its games. It is drawn for the last, which needs all that the others do.
BOARDS = {
    "game-1": (1,),
    "game-2": (2,),
    "games-3-and-6": (3, 6),
    "games-4-and-7": (4, 7),
    "games-5-8-and-9": (5, 8, 9),
}
EDGE = 1.2  # keeps a thick outline whole at the board's edge


@dataclass(frozen=True)
class RaceBoard:
    """Where a paper board has its track and its corners."""

    rules: Rules
    box: Box
    track: Track  # in the scene's units; the rest is in millimetres
    corners: dict[str, Box]


def race_board(name: str) -> RaceBoard:
    rules = NINE_GAMES[BOARDS[name][-1]]
    box = Box(0, 0, 2 * PART.width, PART.height * (2 if rules.track == "loop" else 1))
    inner = box.grown(-EDGE)
    corner = Box(inner.x, inner.bottom - SQUARE.height - 1, SQUARE.width + 1, SQUARE.height + 1, 2)
    corners = {BLUE: corner, RED: corner._replace(x=inner.right - corner.width)}
    track = (
        loop_track(rules, inner)
        if rules.track == "loop"
        else _straight_track(rules, corner.y - 1.5)
    )
    return RaceBoard(rules, box, track, corners)


def _straight_track(rules: Rules, bottom: float) -> Track:
    # The start and half of the spaces fill the first sheet, so that the join is between two.
    along = (PART.width - EDGE) / (rules.length // 2 + 1) / SCALE
    length = along * (rules.length + 1) + (0 if rules.fill else FLAGMAN_ROOM)
    top = EDGE / SCALE - VERGE
    return straight(rules, Box(EDGE / SCALE, top, length, bottom / SCALE - top), tall=False)


def loop_track(rules: Rules, inner: Box) -> Track:
    """The loop that fills `inner`, which is in millimetres."""
    # The squares tuck in under the bends.
    room = inner._replace(height=inner.height - 0.8 * SQUARE.height)
    longest = (2 * CAR.width + 5) / SCALE
    track = loop(rules, Box(*(side / SCALE for side in room)), tall=False, longest_bay=longest)
    return with_deeper_bay(rules, track, (2 * CAR.height + 2) / SCALE)


def with_deeper_bay(rules: Rules, track: Track, depth: float) -> Track:
    """Return a loop whose bay holds all four cars, which cannot shrink as the screen's do."""
    start = space(rules, BLUE, 0)
    bay = track.cells[start]
    x, y = bay.point(0, (bay.across - depth) / 2)
    deeper = replace(bay, x=x, y=y, across=depth, outline=Box.around(x, y, bay.along, depth))
    return replace(track, cells=track.cells | {start: deeper})


def road(rules: Rules, track: Track, edge: float = 7) -> Art:
    """Return a track with its Flagman and its pit crews, in the scene's units."""
    layout = replace(layout_for(rules, WIDE), track=track, boxes={})
    crew = (stamp.art.through(stamp.matrix) for stamp in crew_at_rest(layout))
    return with_less_ink(art(printed_board(layout, edge=edge), *crew))


def picture(board: RaceBoard) -> Art:
    track = road(board.rules, board.track, 2 * EDGE / SCALE - 0.1)
    corners = (
        art(
            Shape(box, stroke=palette.PLAYER[colour], width=0.9, dashed=True),
            pieces.stars(colour).at(*box.centre, 1 if colour == RED else 1.2),
        )
        for colour, box in board.corners.items()
    )
    return art(art(track, *starts(board.rules, board.track)).at(0, 0, SCALE), *corners)


def starts(rules: Rules, track: Track) -> Iterator[Art]:
    """On screen the waiting cars show whose start it is. On paper, and in grey, stars must."""
    if rules.fill:  # the screen has stars there too
        return
    for index, colour in enumerate(COLOURS):
        cell = track.cells[space(rules, colour, 0)]
        if rules.track == "straight":
            x, y, scale, _ = cell.lane(colour)
            yield pieces.stars(colour).at(x, y, 1.7 * scale)
            continue
        for place in cell.outline.bounds.grown(-3).rows(1, 1)[index].columns(*[1] * rules.cars):
            outline = art(pieces.missing_car(), pieces.stars(colour).at(-4, 0, 0.9))
            yield outline.fitted(place.grown(-4))


def add_race_board(sheets: Sheets, name: str) -> None:
    board = race_board(name)
    note = say("paper.board.loop_note" if board.rules.track == "loop" else "paper.board.note")
    add_board(sheets, say(f"paper.title.board-{name}"), note, picture(board), board.box)
