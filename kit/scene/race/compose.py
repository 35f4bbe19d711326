"""The whole scene of a race table."""

import copy

from kit.rules.race.position import COLOURS, other
from kit.scene import guides, palette
from kit.scene.art import opponents, pieces, signs
from kit.scene.celebration import is_cheered, win_scene
from kit.scene.corners import add_level
from kit.scene.drivers import driven_car
from kit.scene.levels import add_levels
from kit.scene.race import cars, count, questions
from kit.scene.race.backdrop import backdrop, board
from kit.scene.race.close_up import add_close_up
from kit.scene.race.corners import add_corners, corner_of
from kit.scene.race.crew import add_crew
from kit.scene.race.layout import Layout, layout_for
from kit.scene.race.reasons import add_note
from kit.scene.race.tray import add_panel, add_tray
from kit.scene.scene import Entrance, Layer, Pose, Scene, Size, Stamp
from kit.scene.shapes import Box
from kit.table.computer import ChoosingLevel
from kit.table.leaving import LEAVE
from kit.table.race.card import CountingCard
from kit.table.race.counting import AskingIfRight, Verdict
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.numerals import numbers_for
from kit.table.race.opening import Lottery, Picked
from kit.table.race.questions import Answered, Asking
from kit.table.race.table import RaceTable
from kit.table.table import Finished
from kit.table.targets import BACK, DONE, MIX, ROBOT, SHOW_ME, square


def race_scene(table: RaceTable, size: Size) -> Scene:
    """Return the scene of a race table as it is now."""
    layout, activity = layout_for(table.rules, size), table.activity
    if is_cheered(activity):
        winners = COLOURS if activity.shared_win else (activity.player,)
        players = {c: (driven_car(table, c, pleased=True), c in winners) for c in COLOURS}
        return win_scene(activity, size, players)
    scene = Scene(size, backdrop(layout, table.game_id), board=board(layout))
    scene.areas |= {place: cell.outline for place, cell in layout.track.cells.items()}
    # On a loop with no starting bay, the start is the Flagman space.
    scene.areas |= {t: layout.cell(t).outline for t in activity.targets() if t.kind == "space"}
    scene.areas[LEAVE] = layout.way_out
    _add_players(scene, layout, table)
    _add_buttons(scene, layout, table)
    add_crew(scene, layout, table)
    if isinstance(activity, AskingIfRight | Verdict):
        questions.add_verdict(scene, layout, activity)
        # Under the question, the table stays as the computer's count left it.
        table = copy.copy(table)
        table.activity = activity.counting
    elif isinstance(activity, CountingCard):
        table = copy.copy(table)
        table.activity = activity.move
    _add_play(scene, layout, table)
    if isinstance(activity, CountingCard):
        add_close_up(scene, table, activity)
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


def _add_buttons(scene: Scene, layout: Layout, table: RaceTable) -> None:
    activity, live = table.activity, table.targets()
    if isinstance(activity, Finished):  # its buttons come with the cheering
        return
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


def add_lottery(scene: Scene, layout: Layout, lottery: Lottery | Picked) -> None:
    """Add the two squares: to be mixed, to be picked from, or turned over."""
    add_panel(scene, layout)
    scene.name_boxes["lottery"] = layout.buttons[DONE].bounds
    room = layout.panel.grown(-16)
    side = min(room.width, room.height, max(room.width, room.height) / 2 - 22)
    tiles = [Box.around(*half.centre, side, side, side * 0.12) for half in room.parts(1, 1)]
    poses = [Pose(*tile.centre, side / 100) for tile in tiles]
    for index, (pose, swapped) in enumerate(zip(poses, reversed(poses), strict=True)):
        scene.areas[square(index)] = tiles[index]
        if isinstance(lottery, Picked):
            mine = index == lottery.index
            picture = pieces.square(lottery.player if mine else other(lottery.player))
            end = pose if mine else pose._replace(scale=pose.scale * 0.55)
            turning = Entrance(pose, 0.4, back=pieces.square(None))
            scene.add(Stamp(f"picked {index}", picture, end, entrance=turning))
            if mine:
                hand = signs.hand(cuff=palette.PLAYER[lottery.player])
                grip = Pose(*tiles[index].at(0.78, 0.72), pose.scale * 0.5, -25)
                scene.add(Stamp("picker", hand, grip, Layer.AIR))
        elif lottery.mixed:
            mixing = Entrance(swapped, 0.8, via=(pose, swapped))
            scene.add(Stamp(f"mixed {index}", pieces.square(None), pose, entrance=mixing))
        else:
            # Small and askew under the sign for mixing, so that they do not seem to be on offer.
            x, y = ((a + 2 * b) / 3 for a, b in zip(layout.panel.centre, pose[:2], strict=True))
            loose = Pose(x, y, 0.7 * pose.scale, 24 * index - 12)
            scene.add(Stamp(f"square {index}", pieces.square(COLOURS[index]), loose))
    if isinstance(lottery, Lottery) and not lottery.mixed:
        scene.areas[MIX] = layout.panel
        scene.add(Stamp("mix", signs.button("shuffle"), Pose(*layout.panel.centre, side / 210)))
