"""Turns touches on the scene into taps, drags and flicks."""

import math

from kit.board.input.drag import Drag
from kit.board.presenter import Presenter
from kit.scene.celebration import is_cheered
from kit.scene.shapes import Point
from kit.table.activity import Activity
from kit.table.leaving import LEAVE
from kit.table.picker import Picker
from kit.table.targets import NOTHING, Target

BOUNCE_SECONDS = 0.25
BOUNCE_DISTANCE = 20
#: Where a choice has come up under a finger, it has to rest for this long, or move this far.
SECOND_TAP_SECONDS, SECOND_TAP_DISTANCE = 1, 30
#: Scene units a second. A careful swipe is under a third of this.
FLICK_SPEED = 1500


class Pointer:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._debouncer = Debouncer()
        self._drag_start: Point | None = None
        self._lifted = False  # whether the latest drag picked up a piece

    def tap(self, point: Point, seconds: float) -> None:
        presenter = self._presenter
        presenter.focus = None
        screen, whiteboard = presenter.screen, presenter.whiteboard
        keys = tuple(whiteboard.keys(screen)) if whiteboard else ()
        target = presenter.scene.target_at(point, screen.targets() + keys)
        # No near miss counts for the way out, which a child may not have been aiming at.
        if presenter.scene.target_at(point, presenter.ways_out, reach=0) != NOTHING:
            target = LEAVE
        is_a_choice = isinstance(screen, Picker) or is_cheered(screen.activity)
        choice = screen.activity if is_a_choice else None
        if not self._debouncer.accepts(target, point, seconds, choice):
            return
        if meant := whiteboard.press(screen, target) if whiteboard and target in keys else target:
            presenter.tap(meant)
        else:
            presenter.change()

    def drag(self, start: Point, point: Point) -> None:
        presenter = self._presenter
        if start != self._drag_start:
            self._drag_start, presenter.focus = start, None
            self._lifted = self._lift(start)
        if presenter.drag:
            presenter.screen.pointing = False
            presenter.drag.move_to(point, presenter.scene)
            presenter.refresh()

    def drop(self, start: Point, point: Point, lasted: float, seconds: float) -> None:
        self.drag(start, point)
        self._drag_start = None
        presenter = self._presenter
        drag, scene, screen = presenter.drag, presenter.scene, presenter.screen
        live = screen.targets()
        is_fast = math.dist(start, point) / lasted > FLICK_SPEED
        if drag:
            presenter.change(lambda: screen.gesture("drop", scene.target_at(point, live)))
        elif self._lifted:  # another child's tap has cut the drag short
            return
        elif is_fast and screen.gesture("flick", scene.target_at(start, live)):
            presenter.change()
        else:  # a smudged tap
            self.tap(start, seconds)

    def cancel(self) -> None:
        """Put down any piece, because the browser has taken the touch away."""
        self._drag_start = None
        self._presenter.change()

    def _lift(self, point: Point) -> bool:
        presenter = self._presenter
        scene, activity = presenter.scene, presenter.screen.activity
        target = scene.target_at(point, tuple(filter(activity.draggable, scene.areas)))
        touched = scene.target_at(point, presenter.screen.targets(), reach=0)
        if target == NOTHING or touched not in (target, NOTHING) or not presenter.is_childs_turn:
            return False
        presenter.change(lambda: presenter.screen.gesture("lift", target))
        presenter.drag = Drag(presenter.screen, point, target)
        return True


class Debouncer:
    """A double tap, or two children on one target, is one tap."""

    def __init__(self) -> None:
        self._last: tuple[Target, Point, float] | None = None
        self._choice: Activity | None = None  # that was showing at the last tap that counted

    def accepts(
        self, target: Target, point: Point, seconds: float, choice: Activity | None = None
    ) -> bool:
        """`choice` is the activity, if it is one that no tap meant for the last screen may make."""
        if self._last is not None:
            last_target, last_point, last_seconds = self._last
            apart, later = math.dist(point, last_point), seconds - last_seconds
            is_new = choice is not None and choice is not self._choice
            if is_new and apart < SECOND_TAP_DISTANCE and 0 <= later < SECOND_TAP_SECONDS:
                self._last = last_target, last_point, seconds
                return False
            # The same spot counts too: the first tap may have put something new under the finger.
            if (target == last_target or apart < BOUNCE_DISTANCE) and 0 <= later < BOUNCE_SECONDS:
                return False
        self._last, self._choice = (target, point, seconds), choice
        return True
