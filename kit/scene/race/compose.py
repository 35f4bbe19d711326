"""The whole scene of a race table."""

import copy

from kit.rules.race.position import COLOURS
from kit.scene import guides
from kit.scene.art import opponents
from kit.scene.celebration import add_celebration
from kit.scene.corners import add_level
from kit.scene.drivers import driven_car
from kit.scene.levels import add_levels
from kit.scene.race import cars, count, questions
from kit.scene.race.backdrop import backdrop, board
from kit.scene.race.corners import add_corners, corner_of
from kit.scene.race.crew import add_crew
from kit.scene.race.layout import Layout, layout_for
from kit.scene.race.lottery import add_lottery
from kit.scene.race.reasons import add_note
from kit.scene.race.tray import add_tray
from kit.scene.scene import Pose, Scene, Size, Stamp
from kit.table.computer import ChoosingLevel
from kit.table.race.counting import AskingIfRight, Verdict
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.opening import Lottery, Picked
from kit.table.race.questions import Answered, Asking
from kit.table.race.table import RaceTable
from kit.table.race.voice import numbers_for
from kit.table.table import Finished
from kit.table.targets import BACK, DONE, ROBOT, SHOW_ME


def race_scene(table: RaceTable, size: Size) -> Scene:
    """Return the scene of a race table as it is now."""
    layout, activity = layout_for(table.rules, size), table.activity
    scene = Scene(size, backdrop(layout, table.game_id), board=board(layout))
    scene.areas |= {place: cell.outline for place, cell in layout.track.cells.items()}
    # On a loop with no starting bay, the start is the Flagman space.
    scene.areas |= {t: layout.cell(t).outline for t in activity.targets() if t.kind == "space"}
    _add_players(scene, layout, table)
    _add_buttons(scene, layout, table)
    add_crew(scene, layout, table)
    if isinstance(activity, AskingIfRight | Verdict):
        questions.add_verdict(scene, layout, activity)
        # Under the question, the table stays as the computer's count left it.
        table = copy.copy(table)
        table.activity = activity.counting
    _add_play(scene, layout, table)
    return scene


def _add_players(scene: Scene, layout: Layout, table: RaceTable) -> None:
    add_corners(scene, layout, table)
    if not table.colours():
        scene.name_boxes.clear()
    if table.computer.is_playing and table.colours():
        colour = table.computer.colour
        scene.areas[ROBOT] = layout.corners[colour]
        add_level(
            scene, corner_of(layout, colour), table.computer.level if table.has_levels else None
        )
    elif table.computer.is_playing:
        x, y, radius = layout.buttons[SHOW_ME]
        scene.add(Stamp("robot", opponents.robot(None), Pose(x, y, radius / 54)))


def _add_win(scene: Scene, layout: Layout, table: RaceTable, finished: Finished) -> None:
    winners = COLOURS if finished.shared_win else (finished.player,)
    players = {c: (driven_car(table, c, pleased=True), c in winners) for c in COLOURS}
    add_celebration(scene, layout.panel, players)


def _add_buttons(scene: Scene, layout: Layout, table: RaceTable) -> None:
    activity, live = table.activity, table.targets()
    # A child who plays alone may find that there is no move, so "done" is always on offer.
    lit = live if table.help_for(activity.player) == "alone" else table.cues()
    pale = [DONE] * (DONE not in lit) + [BACK] * (BACK not in live)
    guides.buttons(scene, layout.buttons, live, pale=tuple(pale) if activity.is_a_turn else ())


def _add_play(scene: Scene, layout: Layout, table: RaceTable) -> None:
    activity, trophy_shows = table.activity, False
    match activity:
        case Lottery() | Picked():
            add_lottery(scene, layout, activity)
        case ChoosingLevel():
            add_levels(scene, layout.panel)
        case Asking() | Answered():
            questions.add_question(scene, layout, table, activity)
        case Finished():
            _add_win(scene, layout, table, activity)
        case _:
            add_tray(scene, layout, table)
            trophy_shows = not add_note(scene, layout, table) and not isinstance(activity, Filling)
    cars.add_prizes(scene, layout, table, trophy_shows=trophy_shows)

    if isinstance(activity, Driving):
        shared = {place: cell for place, cell in layout.track.cells.items() if cell.lanes == 2}
        scene.aims = {place: cell.lane(activity.player)[:2] for place, cell in shared.items()}
        count.add_driving(scene, layout, table, activity)
    elif isinstance(activity, Filling):
        count.add_filling(scene, layout, table, activity)
    elif table.last_placed and trophy_shows:
        colour, places, help = table.last_placed
        count.add_count(scene, layout, colour, places, numbers_for(table, places, (), help))
    (cars.add_placed_cars if table.rules.fill else cars.add_driven_cars)(scene, layout, table)
