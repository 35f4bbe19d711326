"""The tray: the pile and the card that is face up, or the cup and the dice."""

from functools import lru_cache

from kit.rules.race.fields import FLAT, Face
from kit.scene import palette
from kit.scene.art import chance, signs
from kit.scene.race.layout import Layout
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp
from kit.scene.shapes import Art, Box, Matrix, Shape, art
from kit.table.race.driving import Driving
from kit.table.race.opening import ChoosingDie, Drawing, Penalty, Shuffling
from kit.table.race.table import RaceTable
from kit.table.targets import FACE_UP, PILE, die


def add_tray(scene: Scene, layout: Layout, table: RaceTable) -> None:
    """Add the tray, with its cards or its dice."""
    scene.add(Stamp("tray", _tray(layout), layer=Layer.FLOOR))
    scene.areas |= {PILE: layout.pile, FACE_UP: layout.face_up}
    if table.rules.dice:
        _add_dice(scene, layout, table)
    else:
        _add_cards(scene, layout, table)
    if not any(stamp.key.startswith(("card", "die")) for stamp in scene.stamps):
        pose = Pose(*layout.face_up.centre, layout.face_up.fit(150, 150))
        scene.add(Stamp("tray emblem", chance.steering_wheel(palette.CONCRETE), pose, Layer.FLOOR))


def add_panel(scene: Scene, layout: Layout) -> None:
    """Add the sheet that lies in the tray's place, for the lottery or a question."""
    scene.add(
        Stamp("panel", art(Shape(layout.panel, palette.PAPER, palette.INK)), layer=Layer.FLOOR)
    )


@lru_cache(maxsize=16)
def _tray(layout: Layout) -> Art:
    side = layout.face_up
    return art(
        Shape(layout.tray.rounded(16), palette.WOOD, palette.INK),
        Shape(layout.pile, palette.GREEN, palette.INK, 2),
        Shape(side, palette.PAPER, palette.INK, 2),
    )


def counts_showing(
    layout: Layout, table: RaceTable, faces: tuple[Face, ...]
) -> list[tuple[int | None, Pose]]:
    """Return each car on the card, or each dot of these faces: its die, if any, and its pose."""
    if FLAT in faces:
        return []
    if not table.rules.dice:
        frame = Matrix.placing(*_card_pose(layout.face_up))
        cars = chance.cars_on_card(int(faces[0]), card_layout(table), table.options.numerals)
        return [(None, Pose(*frame.move(c.x, c.y), c.scale * frame.a, c.angle)) for c in cars]
    wanted = list(faces)
    dots: list[tuple[int | None, Pose]] = []
    for index in table.arrangement.unused_dice():
        face = table.arrangement.shown[index]
        if face in wanted:
            wanted.remove(face)
            frame = Matrix.placing(*_die_pose(layout, table, index))
            dots += [(index, Pose(*frame.move(*dot), 0.3)) for dot in chance.dots_on_die(int(face))]
    return dots


def _card_pose(side: Box) -> Pose:
    return Pose(
        *side.centre, side.grown(-side.width / 16).fit(chance.CARD.width, chance.CARD.height)
    )


def card_layout(table: RaceTable) -> int:
    """Return which of the arrangements the cars have on the card that is face up."""
    if not table.arrangement.draws:
        return 0
    return table.sitting.generator("layout", table.arrangement.draws).randrange(chance.LAYOUTS)


def _add_cards(scene: Scene, layout: Layout, table: RaceTable) -> None:
    arrangement, shuffles = table.arrangement, len(table.shuffled_at)
    just_shuffled = arrangement.draws in table.shuffled_at and not any(table.state.pile)
    top = _card_pose(layout.pile)
    face_down = len(table.rules.deck) if just_shuffled else sum(table.state.pile)
    untidy = isinstance(table.activity, Shuffling)
    for n in reversed(range(min(face_down, 3))):
        pose = top._replace(
            x=top.x + 2.5 * n - 2, y=top.y + 2.5 * n - 2, angle=untidy * (n * 7 - 7)
        )
        side = 1 if n % 2 else -1
        fanned = pose._replace(x=pose.x + side * 42 * top.scale, angle=side * (10 + 4 * n))
        crossed = pose._replace(x=pose.x - side * 30 * top.scale, angle=-side * 8)
        riffle = Entrance(pose, 0.7, via=(fanned, crossed)) if shuffles else None
        scene.add(Stamp(f"pile {shuffles} {n}", chance.card_back(), pose, entrance=riffle))
    if arrangement.shown and not just_shuffled:
        picture = chance.card(arrangement.shown[0], card_layout(table), table.options.numerals)
        turning = Entrance(top, 0.4, back=chance.card_back())
        # A card that has been used fades, so that the next child does not count it again.
        alpha = 1 if table.state.faces or untidy else 0.3
        pose = _card_pose(layout.face_up)
        scene.add(Stamp(f"card {arrangement.draws}", picture, pose, alpha=alpha, entrance=turning))
    if untidy:
        over = scene.areas[table.activity.cues()[0]].centre
        scene.add(Stamp("shuffle", signs.button("shuffle"), Pose(*over, 0.8 * top.scale)))


def _die_area(layout: Layout, table: RaceTable, index: int) -> Box:
    return layout.face_up.rows(*[1] * len(table.rules.dice))[index].grown(-3)


def _die_pose(layout: Layout, table: RaceTable, index: int) -> Pose:
    area = _die_area(layout, table, index)
    return Pose(*area.centre, area.grown(-6).fit(chance.DIE.width, chance.DIE.height))


def _add_dice(scene: Scene, layout: Layout, table: RaceTable) -> None:
    activity, dice = table.activity, table.rules.dice
    penalty = activity.kind if isinstance(activity, Penalty) else None
    choosing = isinstance(activity, ChoosingDie) or penalty == "reminder"
    resting = tuple(max(faces, key=lambda face: face if face != FLAT else 0) for faces in dice)
    in_cup: tuple[Face | None, ...] = ()
    if isinstance(activity, Drawing) and not choosing:
        in_cup = tuple(
            f if table.state.die in (None, n + 1) else None for n, f in enumerate(resting)
        )
    cup = _card_pose(layout.pile)
    scene.add(Stamp("cup", chance.cup(in_cup), cup))
    for index in range(len(dice)):
        scene.areas[die(index)] = _die_area(layout, table, index)
        pose = _die_pose(layout, table, index)
        if choosing:
            scene.add(Stamp(f"die to choose {index}", chance.die(index, resting[index]), pose))
        elif table.state.faces and (face := table.arrangement.shown[index]) is not None:
            in_play = index in table.arrangement.unused_dice()
            if isinstance(activity, Driving) and activity.die is not None:
                in_play = index == activity.die
            elif isinstance(activity, Driving) and activity.miss:
                in_play = in_play and face in activity.miss.trip.faces
            rolling = Entrance(Pose(cup.x, cup.y - 30, pose.scale * 0.6, -300 - 90 * index), 0.5)
            key = f"die {index} {table.arrangement.draws}"
            alpha = 1 if in_play else 0.25
            scene.add(Stamp(key, chance.die(index, face), pose, alpha=alpha, entrance=rolling))
