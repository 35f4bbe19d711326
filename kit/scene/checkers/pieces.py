"""The checkers on the board, those that were captured, and the arrows of jumps and hints."""

import math
from collections.abc import Iterable
from functools import lru_cache

from kit.rules.checkers.moves import CheckersMove
from kit.rules.sides import OTHER, RED
from kit.scene import palette
from kit.scene.art.counters import DIAMETER, counter
from kit.scene.grid.layout import Layout
from kit.scene.scene import Layer, Pose, Scene, Stamp
from kit.scene.shapes import Art, Circle, Matrix, Point, Shape, art, line
from kit.table.checkers.moving import Moving
from kit.table.checkers.table import CheckersTable
from kit.table.grid.puzzles import NotYet
from kit.table.targets import cell

IN_A_ROW = 5
PIECES_EACH = 12


def add_pieces(scene: Scene, layout: Layout, table: CheckersTable) -> None:
    """Add the pieces, the light on the last move, and the arrows of a jump or a hint."""
    arrangement, state, turn = table.arrangement, table.state, table.activity
    path = turn.path if isinstance(turn, Moving) else ()
    jumped = (
        turn.open_moves[0].captured[: len(path) - 1] if isinstance(turn, Moving) and path else ()
    )
    last = arrangement.last_move.path if arrangement.last_move else ()
    for square in path or last:
        light = art(Shape(layout.cells[square], palette.YELLOW if path else palette.WHITE))
        scene.add(Stamp(f"light {square}", light, layer=Layer.FLOOR, alpha=0.5 if path else 0.22))
    scene.halos |= {cell(n): box.grown(-box.width / 18) for n, box in layout.cells.items()}
    if arrangement.last_move and not path:
        # Faint, where they stood, so that no piece just vanishes while a child looks away.
        for square in arrangement.last_move.captured:
            scene.add(
                Stamp(
                    f"taken {square}",
                    counter(state.turn),
                    layout.on(square)._replace(scale=0.6 * layout.on(square).scale),
                    Layer.FLOOR,
                    0.3,
                )
            )
    for square, piece in sorted(state.pieces().items(), key=lambda item: item[0] in path[:1]):
        key, pose = f"piece {arrangement.names[square]}", layout.on(square)
        if square in path[:1]:
            scene.carried, pose = key, layout.on(path[-1])._replace(scale=pose.scale * 1.1)
        picture = counter(piece.colour, king=piece.king)
        scene.add(Stamp(key, picture, pose, alpha=0.35 if square in jumped else 1))
    if isinstance(turn, Moving) and turn.reminded:
        _add_jumps(scene, layout, turn.open_moves, max(0, len(path) - 1))
    elif isinstance(turn, Moving) and turn.follows_hint and not table.computer.has_the_turn:
        _add_jumps(scene, layout, [turn.advised], max(0, len(path) - 1))
    elif isinstance(turn, NotYet):
        _add_jumps(scene, layout, [move for move in table.game.actions(state) if move.captured], 0)


def add_captured(scene: Scene, layout: Layout, table: CheckersTable) -> None:
    """Add them in rows of five, one side's next to the other's, to be counted and compared."""
    for colour, loser in OTHER.items():
        names = [name for owner, name in table.arrangement.captured if owner == loser]
        tray, poses = _tray(layout, colour, max(PIECES_EACH, len(names)))
        scene.add(Stamp(f"winnings {colour}", tray, layer=Layer.FLOOR))
        for name, pose in zip(names, poses, strict=False):
            scene.add(Stamp(f"piece {name}", counter(loser), pose))


@lru_cache(maxsize=16)
def _tray(layout: Layout, colour: str, count: int) -> tuple[Art, list[Pose]]:
    """Return a side's tray, with a hollow for each piece that it can take, and their poses."""
    yellow, red = (layout.middle.columns if layout.size.tall else layout.middle.rows)(1, 1, gap=10)
    room = red if colour == RED else yellow
    slots = room.grown(-7).grid(IN_A_ROW, math.ceil(count / IN_A_ROW))[:count]
    poses = [Pose(*slot.centre, slot.fit(DIAMETER, DIAMETER)) for slot in slots]
    hollow = palette.mixed(palette.PALE_PLAYER[colour], palette.PLAYER[colour], 0.16)
    hollows = (Shape(Circle(x, y, 38 * scale), hollow) for x, y, scale, _ in poses)
    return art(Shape(room, palette.PALE_PLAYER[colour], palette.PLAYER[colour]), *hollows), poses


def _add_jumps(scene: Scene, layout: Layout, moves: Iterable[CheckersMove], hop: int) -> None:
    """Add an arrow for the next hop of each move, and a ring round the piece that it would take."""
    hops = {(move.path[hop : hop + 2], move.captured[hop : hop + 1]) for move in moves}
    for (start, end), victims in sorted(hops):
        scale = layout.on(start).scale
        for victim in victims:
            ring = art(Shape(Circle(0, 0, 54), None, palette.ORANGE, 9))
            scene.add(Stamp(f"victim {victim}", ring, layout.on(victim), Layer.AIR))
        arrow = arching(layout.cells[start].centre, layout.cells[end].centre, 9 * scale)
        scene.add(Stamp(f"hop {start} {end}", arrow, layer=Layer.AIR))


def arching(start: Point, end: Point, width: float) -> Art:
    """Return an arrow that bows upward, like a leap."""
    rise = math.dist(start, end) * 0.9
    points = [
        (
            start[0] + (end[0] - start[0]) * t,
            start[1] + (end[1] - start[1]) * t - rise * t * (1 - t),
        )
        for t in (n / 8 for n in range(9))
    ]
    (ax, ay), (bx, by) = points[-2:]
    tip = Matrix.placing(bx, by, width, math.degrees(math.atan2(by - ay, bx - ax)))
    strokes = line(*points), line(tip.move(-2.2, -1.7), (bx, by), tip.move(-2.2, 1.7))
    return art(
        *(Shape(stroke, None, palette.INK, round(width + 5)) for stroke in strokes),
        *(Shape(stroke, None, palette.WHITE, round(width)) for stroke in strokes),
    )
