"""A screen in motion: input goes to the table at once, and frames follow."""

from collections.abc import Callable, Sequence
from typing import Protocol

from kit.board.clock import Clock
from kit.scene import guides
from kit.scene.motion import Motion
from kit.scene.scene import WIDE, Scene, Size, Stamp
from kit.scene.screens import Screen, scene_of
from kit.scene.shapes import Art, Point
from kit.scene.whiteboard import add_remote
from kit.table.activity import Saying, saying
from kit.table.computer import Computer
from kit.table.table import Table
from kit.table.targets import BACK, DONE, NOTHING, ROBOT, SHOW_ME, Target
from kit.table.whiteboard import Remote
from kit.views.gestures import FLICK_SPEED, Debouncer, Drag
from kit.views.keyboard import Focus
from kit.views.show_me import ShowMe

FRAME_SECONDS = 1 / 25
IDLE_SECONDS = 9
POINT_SECONDS = 1.3
COMPUTER_SECONDS = 0.8
#: Before it starts on a card, or gives one up, so that the child can count the card first.
COMPUTER_LOOK_SECONDS = 1.8
#: Then the hand rests, so that a page which was left open sends nothing.
MOST_BEATS = 6


class Host(Protocol):
    def paint(self, backdrop: Art, stamps: Sequence[Stamp]) -> bool:
        """False if another frame is needed to finish the picture."""

    def announce(self, prompt: Saying, focus: Target | None) -> None: ...

    def leads_away(self, target: Target) -> bool:
        """Show the screen to which a tap on `target` leads, if it leads to one."""

    def add_names(self, scene: Scene) -> None: ...


class Stage:
    def __init__(self, screen: Screen, host: Host, clock: Clock) -> None:
        self.screen = screen
        self.size = WIDE
        self.still = False  # the visitor prefers reduced motion
        self.remote: Remote | None = None  # on a whiteboard
        self._host = host
        self._clock = clock
        self._motion = Motion()
        self._debouncer = Debouncer()
        self._focus: Focus | None = None
        self._drag: Drag | None = None
        self._drag_start: Point | None = None
        self._lifted = False  # whether the latest drag picked up a piece
        self._show_me: ShowMe | None = None
        self._beat = 0
        self._scene = self._compose()

    @property
    def _computer(self) -> Computer | None:
        """The computer, while it has the turn."""
        table = self.screen
        return table.computer if isinstance(table, Table) and table.computer.has_the_turn else None

    def show(self, screen: Screen, size: Size | None = None) -> None:
        """Change the screen or its size, with no animation."""
        self.screen, self.size = screen, size or self.size
        self._motion = Motion()
        self._drag = self._show_me = None
        self._refresh(still=True)

    def act(self, change: Callable[[], None], *, still: bool = False) -> None:
        """Make a change to the table, and show it."""
        self._drag = self._show_me = None
        self._beat = 0
        sitting = getattr(self.screen, "sitting", None)
        change()
        # A new game is set out at once: twenty cars that slid home would flood the browser.
        self._refresh(still=still or sitting is not getattr(self.screen, "sitting", None))

    def touch(self, point: Point, seconds: float) -> None:
        self._focus = None
        keys = tuple(self.remote.keys(self.screen)) if self.remote else ()
        target = self._scene.target_at(point, self.screen.targets() + keys)
        if not self._debouncer.accepts(target, point, seconds):
            return
        meant = self.remote.press(self.screen, target) if self.remote and target in keys else target
        if meant:
            self.tap(meant)
        else:
            self.act(lambda: None)

    def tap(self, target: Target) -> None:
        if self._show_me:  # the child was looking at the rehearsal, so the tap only ends it
            self.act(lambda: None)
        elif self._computer:
            # Only the picture changes: a child who keeps tapping must not hold the computer up.
            self.screen.tap(target)
            self._show_scene()
        elif target in self.screen.targets() and self._host.leads_away(target):
            return
        elif target == SHOW_ME and isinstance(self.screen, Table):
            self._drag, self._show_me = None, ShowMe(self.screen.rehearsal())
            self._refresh()
        else:
            self.act(lambda: self.screen.tap(target))

    def drag(self, start: Point, point: Point) -> None:
        if start != self._drag_start:
            self._drag_start, self._focus = start, None
            self._lifted = self._lift(start)
        if self._drag:
            self.screen.pointing = False
            self._drag.move_to(point, self._scene)
            self._refresh()

    def drop(self, start: Point, point: Point, speed: float, seconds: float) -> None:
        self.drag(start, point)
        drag, self._drag_start, live = self._drag, None, self.screen.targets()
        if drag:
            self.act(lambda: drag.activity.drop(self._scene.target_at(point, live)))
        elif self._lifted:  # another child's tap has cut the drag short
            return
        elif speed > FLICK_SPEED and self.screen.activity.flick(self._scene.target_at(start, live)):
            self.act(lambda: None)
        else:  # a smudged tap
            self.touch(start, seconds)

    def let_go(self) -> None:
        """The browser has taken the touch away."""
        self._drag_start = None
        self.act(lambda: None)

    def press(self, key: str) -> None:
        first_press = self._focus is None
        focus = self._focus = self._focus or Focus(by_arrows=key.startswith("Arrow"))
        focus.settle(self.screen)
        if key not in ("Enter", "Backspace") and not self._computer:
            if not first_press:  # which only shows the ring
                focus.move(key, self.screen)
            self.act(lambda: None)
            return
        target = BACK if key == "Backspace" else focus.target or NOTHING
        if target == DONE:
            focus.target = None  # after a miss, the next try starts from the car
        self.tap(target)

    def _lift(self, point: Point) -> bool:
        activity = self.screen.activity
        target = self._scene.target_at(point, tuple(filter(activity.draggable, self._scene.areas)))
        touched = self._scene.target_at(point, self.screen.targets(), reach=0)
        if target == NOTHING or touched not in (target, NOTHING) or self._show_me or self._computer:
            return False
        self.act(lambda: activity.lift(target))
        self._drag = Drag(activity, point, target)
        return True

    def _compose(self) -> Scene:
        screen = self._show_me.table if self._show_me else self.screen
        scene = scene_of(screen, self.size)
        self._host.add_names(scene)
        if self.remote:
            add_remote(scene, self.remote, self.screen)
        pointers = screen.activity.pointers() if screen.pointing else ()
        throbs = screen.pointing and not pointers and self._beat % 2 == 0
        guides.glow(scene, () if self._show_me else screen.cues(), bold=throbs)
        if self._computer:
            guides.glow(scene, (ROBOT,) if screen.pointing else ())
            guides.computers_hand(scene, self._computer.touched)
            return scene
        if self._show_me:
            guides.make_believe(scene)
            if self._show_me.target in scene.areas:
                guides.point(scene, self._show_me.target, ghost=True, beat=self._show_me.pressed)
            return scene
        if pointers:
            guides.point(scene, pointers[self._beat % len(pointers)], beat=self._beat)
        if self._focus:
            self._focus.settle(screen)
            if self._focus.target:
                guides.focus(scene, self._focus.target)
        if self._drag:
            guides.carry(scene, self._drag.point)
        return scene

    def _refresh(self, *, still: bool = False) -> None:
        self._show_scene(still=still)
        self._plan_next_beat()

    def _show_scene(self, *, still: bool = False) -> None:
        self._scene = self._compose()
        self._motion.aim(self._scene.stamps, self._clock.now(), still=still or self.still)
        self._paint()
        prompt = saying("show_me") if self._show_me else self.screen.prompt()
        is_childs_go = not (self._show_me or self._computer)
        self._host.announce(prompt, self._focus.target if self._focus and is_childs_go else None)

    def _paint(self) -> None:
        now = self._clock.now()
        is_complete = self._host.paint(self._scene.backdrop, self._motion.frame(now))
        if self._motion.moving(now) or not is_complete:
            self._clock.set("frame", FRAME_SECONDS, self._paint)

    def _plan_next_beat(self) -> None:
        activity = self.screen.activity
        if self._show_me:
            self._clock.set("beat", self._show_me.seconds, self._rehearse)
        elif activity.needs_thought():
            self._clock.run("beat", activity.think, self._refresh)
        elif computer := self._computer:
            looking = computer.touched is not None and computer.touched.kind in ("pile", "die")
            seconds = COMPUTER_LOOK_SECONDS if looking else COMPUTER_SECONDS
            self._clock.set("beat", seconds, lambda: self.act(computer.tap))
        elif activity.pause is not None:
            self._clock.set("beat", activity.pause, lambda: self.tap(NOTHING))
        elif self._beat < MOST_BEATS and not self._drag:
            self._clock.set(
                "beat", POINT_SECONDS if self.screen.pointing else IDLE_SECONDS, self._nudge
            )
        else:
            self._clock.cancel("beat")

    def _rehearse(self) -> None:
        if self._show_me and not self._show_me.advance():
            self._show_me = None
        self._refresh()

    def _nudge(self) -> None:
        self._beat += self.screen.pointing
        self.screen.pointing = True
        self._refresh()
