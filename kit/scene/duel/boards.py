"""The pieces on the board, and what is drawn over them: jumps, hints and the winning line."""

import math
from collections.abc import Iterable

from kit.rules.checkers.game import CheckersMove, CheckersState
from kit.rules.sides import OTHER
from kit.rules.tictactoe.game import Place, TicTacToeState
from kit.scene import palette
from kit.scene.art.counters import DIAMETER, counter
from kit.scene.duel.layout import Layout
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Circle, Matrix, Point, Shape, art, line
from kit.table.duel.puzzles import NotYet
from kit.table.duel.table import DuelTable
from kit.table.duel.turns import Moving
from kit.table.targets import cell

IN_A_ROW = 5


def add_checkers(scene: Scene, layout: Layout, table: DuelTable, state: CheckersState) -> None:
    lineup, turn = table.lineup, table.activity
    path = turn.path if isinstance(turn, Moving) else ()
    jumped = (
        turn.open_moves[0].captured[: len(path) - 1] if isinstance(turn, Moving) and path else ()
    )
    last = lineup.last_move.path if isinstance(lineup.last_move, CheckersMove) else ()
    for square in path or last:
        light = art(Shape(layout.cells[square], palette.YELLOW if path else palette.WHITE))
        scene.add(Stamp(f"light {square}", light, layer=Layer.FLOOR, alpha=0.5 if path else 0.22))
    scene.halos |= {cell(n): box.grown(-box.width / 18) for n, box in layout.cells.items()}
    if isinstance(lineup.last_move, CheckersMove) and not path:
        # Faint, where they stood, so that no piece just vanishes while a child looks away.
        for square in lineup.last_move.captured:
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
        key, pose = f"piece {lineup.names[square]}", layout.on(square)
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


def add_captured(scene: Scene, layout: Layout, table: DuelTable) -> None:
    """In rows of five, one side's next to the other's, to be counted and compared."""
    for colour, loser in OTHER.items():
        room = layout.winnings(colour)
        tray = Shape(room, palette.PALE_PLAYER[colour], palette.PLAYER[colour])
        scene.add(Stamp(f"winnings {colour}", art(tray), layer=Layer.FLOOR))
        names = [name for owner, name in table.lineup.captured if owner == loser]
        slots = room.grown(-7).grid(IN_A_ROW, max(3, math.ceil(len(names) / IN_A_ROW)))
        for name, slot in zip(names, slots, strict=False):
            pose = Pose(*slot.centre, slot.fit(DIAMETER, DIAMETER))
            scene.add(Stamp(f"piece {name}", counter(loser), pose))


def add_tic_tac_toe(scene: Scene, layout: Layout, table: DuelTable, state: TicTacToeState) -> None:
    for number, colour in enumerate(state.cells):
        if colour:
            entrance = Entrance(Pose(*layout.corners[colour].centre, 0.5))
            scene.add(
                Stamp(f"piece {number}", counter(colour), layout.on(number), entrance=entrance)
            )
    _add_line(scene, layout, state.line)
    if isinstance(table.activity, NotYet):
        replies: list[Place] = list(table.game.actions(state))
        for reply in replies:
            if won := table.game.apply(state, reply).line:
                pose = layout.on(reply.cell)
                scene.add(
                    Stamp(
                        "threat", counter(state.turn), pose, alpha=0.45, entrance=popping(pose, 0.6)
                    )
                )
                _add_line(scene, layout, won)
                break


def _add_line(scene: Scene, layout: Layout, cells: tuple[int, ...]) -> None:
    if cells:
        for number in cells:
            light = art(Shape(layout.cells[number], palette.PALE_YELLOW, palette.INK))
            scene.add(Stamp(f"light {number}", light, layer=Layer.FLOOR))
        stroke = line(layout.cells[cells[0]].centre, layout.cells[cells[-1]].centre)
        width = layout.board.width / 36
        bar = art(
            Shape(stroke, None, palette.INK, width + 7), Shape(stroke, None, palette.GREEN, width)
        )
        scene.add(Stamp("line", bar, layer=Layer.AIR, entrance=Entrance(Pose(0, 0), delay=0.35)))


def _add_jumps(scene: Scene, layout: Layout, moves: Iterable[CheckersMove], hop: int) -> None:
    """An arrow for the next hop of each move, and a ring round the piece that it would take."""
    hops = {(move.path[hop : hop + 2], move.captured[hop : hop + 1]) for move in moves}
    for (start, end), victims in sorted(hops):
        scale = layout.on(start).scale
        for victim in victims:
            ring = art(Shape(Circle(0, 0, 54), None, palette.ORANGE, 9))
            scene.add(Stamp(f"victim {victim}", ring, layout.on(victim), Layer.AIR))
        arrow = arching(layout.cells[start].centre, layout.cells[end].centre, 9 * scale)
        scene.add(Stamp(f"hop {start} {end}", arrow, layer=Layer.AIR))


def arching(start: Point, end: Point, width: float) -> Art:
    """An arrow that bows upward, like a leap."""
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
