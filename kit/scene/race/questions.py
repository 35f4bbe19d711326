"""The questions, in pictures: the table's, and the computer's "Did I count right?"."""

from kit.rules.race.fields import FLAT
from kit.rules.race.position import BLUE, COLOURS, other
from kit.scene import palette
from kit.scene.art import chance, pieces, signs
from kit.scene.art.numerals import badge, numeral
from kit.scene.drivers import driven_car
from kit.scene.palette import INK, WHITE
from kit.scene.race.backdrop import kerb
from kit.scene.race.corners import corner_of
from kit.scene.race.count import add_count
from kit.scene.race.layout import Layout
from kit.scene.race.tray import add_panel
from kit.scene.scene import Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Circle, Shape, art, line
from kit.table.race.counting import AskingIfRight, Verdict
from kit.table.race.questions import Answered, Asking, Question
from kit.table.race.table import RaceTable
from kit.table.targets import YES, answer, place_of, space


def add_question(scene: Scene, layout: Layout, table: RaceTable, asking: Asking | Answered) -> None:
    """Add the question's picture, its answers, and any help that it has earned."""
    question, answered = asking.question, isinstance(asking, Answered)
    add_panel(scene, layout)
    weights = (
        1.3 if layout.panel.height > layout.panel.width else 1.7,
        *[1] * len(question.choices),
    )
    asked, *rooms = layout.panel.grown(-10).parts(*weights, gap=8 if layout.size.tall else 20)
    helped = isinstance(asking, Asking) and bool(asking.tried)
    counted = asking.recount.said if asking.recount else 0
    if answered and isinstance(question.right, int):
        counted = question.right
    picture = _question(table, question, asking.player, counted)
    scene.add(Stamp("question", picture, Pose(*asked.centre, asked.fit(200, 150))))
    for index, (choice, room) in enumerate(zip(question.choices, rooms, strict=True)):
        scene.areas[answer(index)] = tile = room.rounded(14)
        right = answered and choice == question.right
        faded = not right if isinstance(asking, Answered) else index in asking.tried
        plate = art(Shape(tile, palette.GREEN if right else WHITE, INK))
        face = _choice(table, choice, tile, WHITE if right else INK)
        alpha = 0.2 if faded else 1
        scene.add(Stamp(f"answer {index}", art(plate, face), alpha=alpha))
    if question.kind == "how_many":
        count = table.state.cars(asking.player)[0].distance
        row = [space(table.rules, asking.player, n + 1) for n in range(count)]
        if helped or answered:
            add_count(scene, layout, asking.player, row, range(1, counted + 1))
        else:  # the last car's space has the answer on it
            kerbs = (
                kerb(cell, 0, palette.YELLOW if place in row else palette.KERB)
                for place, cell in layout.track.cells.items()
                if place.number
            )
            scene.add(Stamp("blank kerbs", art(*kerbs), layer=Layer.FLOOR))
    if question.kind == "who_is_ahead" and table.rules.track == "loop":
        _add_trails(scene, layout, table)
    if isinstance(question.right, str) and (helped or answered):
        _light_the_lead(scene, layout, table, question.right)


def _choice(table: RaceTable, choice: int | str, tile: Box, ink: str) -> Art:
    if isinstance(choice, str):
        return driven_car(table, choice).at(*tile.centre, tile.fit(122, 116))
    # Dots beside the numeral, for a child who does not yet know numerals.
    top, bottom = (
        tile.grown(-7).parts(1, 1) if tile.width > 1.5 * tile.height else tile.grown(-7).rows(3, 2)
    )
    rows = max(2, -(-choice // 5))
    dots = art(
        *(
            Shape(Circle(20 * (n % 5) - 40, 20 * (n // 5) - 10 * (rows - 1), 8), ink)
            for n in range(choice)
        )
    )
    return art(
        numeral(choice, ink).at(*top.centre, top.fit(150, 125)),
        dots.at(*bottom.centre, bottom.fit(102, 20 * rows + 4)),
    )


def _question(table: RaceTable, question: Question, colour: str, counted: int) -> Art:
    """Return the question's picture, 200 by 150."""
    mark = numeral("?", palette.RUST)
    if question.kind == "how_many":
        return art(driven_car(table, colour).at(-36, 0, 1.15), mark.at(66, 0, 0.95))
    if question.kind == "dice_sum":
        return art(_dice_to_add(table, colour, counted), mark.at(0, 48, 0.5))
    # Outlines stand for "somebody's cars", and the lit ones are the ones to name.
    lit = Shape(Box(-96, -26, 192, 50, 10), palette.YELLOW)
    behind = pieces.missing_car().at(-62, 52, 0.55)
    if question.kind == "who_has_more":
        row = (pieces.missing_car(INK).at(x, -1, 0.55) for x in (-62, 0, 62))
        return art(lit, *row, behind, mark.at(0, -54, 0.44))
    trails = (
        Shape(line((-96, y), (x, y)), None, palette.FAINT, 8) for x, y in ((-20, -1), (-92, 52))
    )
    front = art(
        Shape(Box(-16, -26, 76, 50, 10), palette.YELLOW), pieces.missing_car(INK).at(22, -1, 0.6)
    )
    return art(*trails, front, behind, mark.at(22, -54, 0.44))


def _dice_to_add(table: RaceTable, colour: str, counted: int) -> Art:
    parts, count = [numeral("+").at(0, -30, 0.34)], 0
    for index, face in enumerate(table.arrangement.shown):
        assert face is not None and face != FLAT
        x = 114 * index - 57
        parts.append(chance.die(index, face).at(x, -30))
        for dot_x, dot_y in chance.dots_on_die(face)[: counted - count]:
            count += 1
            parts.append(badge(count, colour).at(x + 1.15 * dot_x, 1.15 * dot_y - 30, 0.68))
    return art(*parts)


def _add_trails(scene: Scene, layout: Layout, table: RaceTable) -> None:
    """Add how far each colour has come. On a loop, the car behind can look nearer the flag."""
    for lane, colour in enumerate(COLOURS):
        cells = [
            layout.cell(space(table.rules, colour, n + 1))
            for n in range(max(table.state.cars(colour)).counts_from)
        ]
        points = [c.point(0, (c.across - c.kerb) * (lane + 1) / 3 - c.across / 2) for c in cells]
        if points:
            start = cells[0].point(-cells[0].along / 2)
            lead_in = points[0][0] + start[0] - cells[0].x, points[0][1] + start[1] - cells[0].y
            trail = art(
                *(
                    Shape(line(lead_in, *points), None, ink, width * layout.mark_scale)
                    for ink, width in ((WHITE, 15), (palette.PLAYER[colour], 9))
                )
            )
            scene.add(Stamp(f"trail {colour}", trail, layer=Layer.FLOOR))


def _light_the_lead(scene: Scene, layout: Layout, table: RaceTable, leader: str) -> None:
    front = max(table.state.cars(leader))
    places = [place_of(table.rules, leader, front)]
    if table.rules.fill:
        matched = table.state.cars(other(leader))[0].distance
        places = [space(table.rules, leader, n + 1) for n in range(matched, front.distance)]
    add_count(scene, layout, leader, places, None)


def add_verdict(scene: Scene, layout: Layout, checking: AskingIfRight | Verdict) -> None:
    """Add thumbs up and down where the buttons were, so that the whole count stays in view."""
    for target, place in layout.verdicts.items():
        if isinstance(checking, AskingIfRight) or checking.was_right == (target == YES):
            tile = art(Shape(Circle(0, 0, 50), palette.PAPER, INK), signs.thumb(up=target == YES))
            scene.add(Stamp(f"verdict {target}", tile, Pose(place.x, place.y, place.radius / 50)))
            scene.areas[target] = place
    if isinstance(checking, AskingIfRight):
        x, y, scale, _ = corner_of(layout, checking.player).face
        mark = art(Shape(Circle(0, 0, 24), WHITE, INK), numeral("?", palette.RUST).at(0, 0, 0.34))
        pose = Pose(
            x + (36 if checking.player == BLUE else -36) * scale, y - 38 * scale, 1.2 * scale
        )
        scene.add(Stamp("robot asks", mark, pose, Layer.AIR, entrance=popping(pose)))
