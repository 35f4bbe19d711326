"""The whole scene of a check. The progress row takes the corner of the absent opponent."""

from kit.rules.checkers.game import CheckersState
from kit.rules.race.position import BLUE, RED
from kit.rules.sides import YELLOW
from kit.rules.tictactoe.game import Place, TicTacToeState
from kit.scene import guides, palette
from kit.scene.art import pieces, signs
from kit.scene.art.counters import counter
from kit.scene.art.numerals import numeral
from kit.scene.duel import boards
from kit.scene.duel import layout as duel_layout
from kit.scene.duel.compose import add_corner
from kit.scene.duel.goals import goal_picture
from kit.scene.quiz import marks
from kit.scene.race import layout as race_layout
from kit.scene.race.compose import race_scene
from kit.scene.scene import Layer, Pose, Scene, Size, Stamp
from kit.scene.shapes import Art, Box, Shape, art
from kit.table.check.duel import LIGHT_SQUARES, DuelTask
from kit.table.duel.puzzles import NotYet
from kit.table.quiz.table import Marked, QuizTable
from kit.table.race.driving import Driving
from kit.table.race.quiz import RaceTask
from kit.table.targets import AGAIN, DONE, HINT, NEXT, Target, cell

#: The opponent's corner; the prizes, which no task is played for; and the arrow in front of the
#: car, which would urge the child on where the right answer is to stay.
_LEFT_OUT = ("corner red", "plate red", "stars red", "flag red", "trophy", "pretzel", "direction")
_TRAY = ("tray", "pile", "card", "cup", "die")
_PIECES = ("car ", "piece", "card", "die")


def check_scene(check: QuizTable, size: Size) -> Scene:
    table = check.task_table
    scene = _race(check, table, size) if isinstance(table, RaceTask) else _duel(check, table, size)
    # Each task has pieces of its own: one that slid from the last task would look like a move.
    # A row of placed cars stays, and only changes its length.
    fresh = ("card", "die") if isinstance(table, RaceTask) and table.rules.fill else _PIECES
    task = f" in task {check.number}"
    scene.stamps = [s._replace(key=s.key + task * s.key.startswith(fresh)) for s in scene.stamps]
    scene.carried += task * scene.carried.startswith(fresh)
    return scene


def _race(check: QuizTable, table: RaceTask, size: Size) -> Scene:
    scene, layout = race_scene(table, size), race_layout.layout_for(table.rules, size)
    left_out = _LEFT_OUT + (_TRAY if check.is_over else ())
    scene.stamps = [stamp for stamp in scene.stamps if not stamp.key.startswith(left_out)]
    scene.stamps = [
        stamp
        for stamp in scene.stamps
        if not (stamp.key.startswith("flag") and not layout.corners[BLUE].overlaps(stamp.bounds))
    ]
    marks.add_progress(scene, layout.corners[RED], check)
    if isinstance(check.activity, Marked):
        marks.add_latest_mark(scene, layout.note, check)
        guides.buttons(scene, {NEXT: layout.buttons[_like_next(check)]}, (NEXT,), pale=())
    elif check.is_over:
        marks.add_ending(scene, layout.stage, check, pieces.car(BLUE))
    elif isinstance(table.activity, Driving) and all(s.key != "note" for s in scene.stamps):
        _add_goal(scene, layout.note, _where_to(pieces.car(BLUE)))
    return scene


def _duel(check: QuizTable, table: DuelTask, size: Size) -> Scene:
    layout, state = duel_layout.layout_for(table.game_id, size), table.state
    scene = Scene(size, layout.backdrop)
    scene.areas |= {cell(number): box for number, box in layout.cells.items()}
    add_corner(scene, layout, table, RED)
    marks.add_progress(scene, layout.corners[YELLOW], check)
    live, buttons = check.targets(), layout.buttons | {DONE: layout.buttons[HINT]}
    buttons[NEXT] = buttons[_like_next(check)]
    if isinstance(state, CheckersState):
        squares = layout.board.grid(8, 8)[::-1]
        scene.areas |= {light: squares[light.number] for light in LIGHT_SQUARES}
        boards.add_checkers(scene, layout, table, state)
    else:
        _add_tic_tac_toe(scene, layout, table, state)
    waits_for_done = isinstance(state, CheckersState) and check.activity.is_a_turn
    guides.buttons(scene, buttons, live, pale=(DONE,) * (waits_for_done and DONE not in live))
    if isinstance(check.activity, Marked):
        marks.add_latest_mark(scene, layout.middle, check)
    elif check.is_over:
        marks.add_ending(scene, layout.middle, check, counter(RED))
    else:
        _add_goal(scene, layout.middle, _goal(table))
    return scene


def _add_tic_tac_toe(
    scene: Scene, layout: duel_layout.Layout, table: DuelTask, state: TicTacToeState
) -> None:
    """After a missed win, the row that Red could have made is drawn in place of Yellow's reply."""
    before, move = table.sitting.start.state, table.lineup.last_move
    if isinstance(table.activity, NotYet) and table.skill != "defend":
        assert isinstance(before, TicTacToeState) and isinstance(move, Place)
        state, pose = before, layout.on(move.cell)
        scene.add(Stamp("taken back", counter(RED), pose._replace(scale=pose.scale / 2), alpha=0.3))
    boards.add_tic_tac_toe(scene, layout, table, state)


def _add_goal(scene: Scene, panel: Box, picture: Art) -> None:
    (x, y), bounds, room = picture.bounds.centre, picture.bounds, panel.grown(-14)
    pose = Pose(*room.centre, min(1.8, room.fit(bounds.width, bounds.height)))
    scene.add(
        Stamp("goal panel", art(Shape(panel, palette.PAPER, palette.INK)), layer=Layer.FLOOR),
        Stamp("goal", picture.at(-x, -y), pose),
    )


def _like_next(check: QuizTable) -> Target:
    """The button whose place the arrow takes: never that of the button which comes after it."""
    return DONE if check.number == len(check.tasks) else AGAIN


def _goal(table: DuelTask) -> Art:
    """Seeing the jump or the row is the task, so its picture comes only after a slip."""
    if table.skill == "stay_safe":
        return goal_picture("stay_safe")
    if table.slip and table.skill != "step":
        goals = {"jump": "jump", "chain": "double_jump", "defend": "block"}
        return goal_picture(goals.get(table.skill, "win"))
    return _where_to(counter(RED))


def _where_to(piece: Art) -> Art:
    where = numeral("?", palette.RUST).at(84, 0, 0.9)
    return art(piece.at(-80, 0, 0.85), signs.arrow(palette.WHITE).at(8, 0), where)
