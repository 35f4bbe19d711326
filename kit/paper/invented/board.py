"""Lays out the board of an invented game."""

import math
from dataclasses import replace

from kit.paper.race import boards
from kit.paper.race.boards import EDGE, RaceBoard
from kit.paper.sizes import CAR, PART, SCALE, SQUARE
from kit.rules.race.fields import Rules
from kit.rules.race.position import BLUE, RED
from kit.rules.race.variants import MAX_ROOM
from kit.scene.race.track import FLAGMAN_ROOM, LAY_BY_DEPTH, VERGE, Track, straight
from kit.scene.shapes import Box
from kit.table.targets import pit, space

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
