"""The pieces of tic-tac-toe, and the line through three in a row."""

from kit.rules.tictactoe.game import Place, TicTacToeState
from kit.scene import palette
from kit.scene.art.counters import nought_or_cross
from kit.scene.grid.layout import Layout
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Shape, art, line
from kit.table.grid.puzzles import NotYet
from kit.table.grid.table import GridTable


def add_pieces(
    scene: Scene, layout: Layout, table: GridTable, state: TicTacToeState | None = None
) -> None:
    """Add the table's pieces, or those of `state` in their place."""
    state = state or table.state
    for number, colour in enumerate(state.cells):
        if colour:
            entrance = Entrance(Pose(*layout.corners[colour].centre, 0.5))
            scene.add(
                Stamp(
                    f"piece {number}", nought_or_cross(colour), layout.on(number), entrance=entrance
                )
            )
    _add_line(scene, layout, state.line)
    if isinstance(table.activity, NotYet):
        replies: list[Place] = list(table.game.actions(state))
        for reply in replies:
            if won := table.game.apply(state, reply).line:
                pose = layout.on(reply.cell)
                scene.add(
                    Stamp(
                        "threat",
                        nought_or_cross(state.turn),
                        pose,
                        alpha=0.45,
                        entrance=popping(pose, 0.6),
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
        width = layout.board.width / 48
        bar = art(
            Shape(stroke, None, palette.INK, width + 7), Shape(stroke, None, palette.GREEN, width)
        )
        scene.add(Stamp("line", bar, layer=Layer.AIR, entrance=Entrance(Pose(0, 0), delay=0.35)))
