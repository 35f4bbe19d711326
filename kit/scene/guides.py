"""What lies over any scene to show what to touch: the glow, the hand and the keyboard's ring."""

from kit.scene.art import signs
from kit.scene.palette import INK, PURPLE, STEEL, WHITE, YELLOW
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp
from kit.scene.shapes import Area, Box, Circle, Point, Shape, art, line
from kit.table.targets import ROBOT, SHOW_ME, Target


def glow(scene: Scene, targets: tuple[Target, ...], *, bold: bool = False) -> None:
    """Add a yellow ring round each target."""
    width = (6 if scene.size.tall else 9) + 6 * bold
    for target in targets:
        outline = _outside(scene.halos.get(target) or scene.areas[target], width / 3)
        ring = art(Shape(outline, None, INK, width + 4), Shape(outline, None, YELLOW, width))
        scene.add(Stamp(f"glow {target}", ring, layer=Layer.AIR))


def focus(scene: Scene, target: Target) -> None:
    """Add the keyboard's dashed ring inside `target`."""
    outline = _outside(scene.areas[target], -7)
    ring = art(Shape(outline, None, WHITE, 9), Shape(outline, None, INK, 5, dashed=True))
    scene.add(Stamp("focus", ring, layer=Layer.AIR))


def _reaching(scene: Scene, target: Target) -> Pose:
    x, y = scene.aims.get(target) or scene.areas[target].centre
    scale = 0.7 if scene.size.tall else 1
    # Near the bottom edge the hand comes from the side, so that all of it shows.
    angle = -100 if y > scene.size.height - 100 * scale else -15
    if x > scene.size.width - 100 * scale:
        angle = 100 if angle == -100 else 35
    return Pose(x, y, scale, angle)


def computers_hand(scene: Scene, target: Target | None) -> None:
    """Add the computer's hand, low on what it has touched, so as to hide no card and no car."""
    if target in scene.areas and target is not None:
        pose = _reaching(scene, target)
        pose = pose._replace(y=pose.y + 22 * pose.scale, scale=0.7 * pose.scale)
        entrance = Entrance(Pose(*scene.areas[ROBOT].centre, *pose[2:]))
        scene.add(Stamp("computer's hand", signs.hand(STEEL, INK), pose, Layer.AIR, 1, entrance))


def point(scene: Scene, target: Target, *, ghost: bool = False, press: int = 0) -> None:
    """Add a hand at `target`. It presses afresh for each new number of `press`."""
    x, y, scale, angle = pose = _reaching(scene, target)
    if ghost:
        pressed = pose._replace(scale=scale * (0.85 if press % 2 else 1.15))
        entrance = Entrance(
            Pose(*scene.areas.get(SHOW_ME, scene.areas[target]).centre, scale, angle)
        )
        scene.add(Stamp("ghost", signs.hand(), pressed, Layer.AIR, 0.85, entrance))
    else:
        raised = pose._replace(x=x + 10, y=y + 22, scale=scale * 1.25)
        entrance = Entrance(raised, 0.7, via=(pose, raised))
        scene.add(Stamp(f"hand {target} {press}", signs.hand(YELLOW), pose, Layer.AIR, 1, entrance))


def mark_as_demo(scene: Scene) -> None:
    """Put a frame round the scene, light only the eye, and make the moving piece a ghost."""
    glow(scene, (SHOW_ME,) if SHOW_ME in scene.areas else ())
    # One side at a time, since one stamp as large as the scene would repaint all of it.
    a, b, d, c = Box(0, 0, *scene.size).grown(-5).corners
    for n, ends in enumerate(((a, b), (b, c), (c, d), (d, a))):
        side = Shape(line(*ends), None, PURPLE, 10, dashed=True)
        scene.add(Stamp(f"demo frame {n}", art(side), layer=Layer.AIR))
    for index, stamp in enumerate(scene.stamps):
        if stamp.key == scene.carried:
            scene.stamps[index] = stamp._replace(alpha=0.55)


def carry(scene: Scene, point: Point) -> None:
    """Put the dragged piece under the finger."""
    for index, stamp in enumerate(scene.stamps):
        if stamp.key == scene.carried:
            pose = stamp.pose._replace(x=point[0], y=point[1])
            scene.stamps[index] = stamp._replace(pose=pose, layer=Layer.AIR, slides=False)


def buttons(
    scene: Scene,
    places: dict[Target, Circle],
    live: tuple[Target, ...],
    *,
    pale: tuple[Target, ...],
) -> None:
    """Add the child's round buttons: those that are live, and those that stay but are pale."""
    for target, place in places.items():
        if target in live or target in pale:
            picture = signs.button(target.kind, live=target not in pale)
            pose = Pose(place.x, place.y, place.radius / signs.BUTTON_RADIUS)
            scene.add(Stamp(f"button {target.kind}", picture, pose))
            scene.areas[target] = place


def _outside(area: Area, by: float) -> Area:
    if isinstance(area, Circle):
        return area._replace(radius=area.radius + by)
    return area.grown(by) if isinstance(area, Box) else area
