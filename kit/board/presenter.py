"""Applies each tap to the screen at once, then draws the result and tells of it."""

from collections.abc import Callable

from kit.board import pacing
from kit.board.clock import Clock
from kit.board.drawing import Drawing
from kit.board.hints import Demo, Hints
from kit.board.input.drag import Drag
from kit.board.input.focus import Focus
from kit.board.navigator import Navigator
from kit.families import scene_of
from kit.scene import guides, whiteboard
from kit.scene.scene import WIDE, Scene
from kit.table.activity import Saying, saying
from kit.table.menu import WORKSHOP
from kit.table.screen import Screen
from kit.table.table import Finished
from kit.table.targets import ROBOT, SHOW_ME, Target
from kit.table.whiteboard import WhiteboardButtons

CELEBRATION_SECONDS = 1.8


class Presenter:
    scene: Scene

    def __init__(
        self,
        navigator: Navigator,
        drawing: Drawing,
        clock: Clock,
        tell: Callable[[Saying, Target | None], None],
        open_workshop: Callable[[], None],
    ) -> None:
        """`tell` is given the prompt and the keyboard's target, after each change is drawn."""
        self.size = WIDE
        self.is_still = False  # the visitor prefers reduced motion
        self.is_paused = False  # by the teacher, so nothing may happen by itself
        self.whiteboard: WhiteboardButtons | None = None
        self.focus: Focus | None = None
        self.drag: Drag | None = None
        self._navigator = navigator
        self._drawing = drawing
        self._clock = clock
        self._tell = tell
        self._open_workshop = open_workshop
        self._hints = Hints(clock, self.refresh)

    @property
    def screen(self) -> Screen:
        return self._navigator.screen

    @property
    def is_childs_turn(self) -> bool:
        return not (self._hints.demo or pacing.computer_to_move(self.screen))

    def tap(self, target: Target) -> None:
        screen = self.screen
        if self._hints.demo:  # the child was looking at the demo, so the tap only ends it
            self.change()
        elif pacing.computer_to_move(screen):
            # Only the picture changes: a child who keeps tapping must not hold the computer up.
            screen.tap(target)
            self._draw()
        elif target == WORKSHOP and target in screen.targets():
            self._open_workshop()
        elif target in screen.targets() and self._navigator.follow(target):
            self.change(still=self.screen is not screen)
        elif target == SHOW_ME and (table := self._navigator.table_shown):
            self.drag, self._hints.demo = None, Demo(table.demo())
            self.refresh()
        else:
            self.change(lambda: screen.tap(target))

    def change(self, act: Callable[[], object] = lambda: None, *, still: bool = False) -> None:
        """End any drag or hint, call `act`, and show the result. With `still`, nothing slides."""
        self.drag = None
        self._hints.reset()
        screen, sitting = self.screen, getattr(self.screen, "sitting", None)
        act()
        # A new game is set out at once: twenty cars that slid home would flood the browser.
        is_new = screen is not self.screen or sitting is not getattr(self.screen, "sitting", None)
        self.refresh(still=still or is_new)

    def refresh(self, *, still: bool = False) -> None:
        """Show the screen as it is, and set the timer for what comes next if nobody taps."""
        self._draw(still=still)
        self._clock.cancel("next")
        if self.is_paused:
            return
        screen, demo = self.screen, self._hints.demo
        if isinstance(ending := screen.activity, Finished) and ending.has_next is None:
            # Not at once: it is where "done" was, so a child who taps on would miss the win.
            self._clock.set("next", CELEBRATION_SECONDS, lambda: self._offer_next(ending))
            return
        is_paced = not demo and pacing.set_timer(screen, self._clock, self.refresh, self.change)
        if not (is_paced or self.drag):
            self._hints.set_timer(screen)

    def _offer_next(self, ending: Finished) -> None:
        ending.has_next = self._navigator.has_next()
        self.refresh()

    def _draw(self, *, still: bool = False) -> None:
        self.scene = self._compose()
        self._drawing.show(
            self.scene, still=still or self.is_still or self._navigator.options.still
        )
        prompt = saying("show_me") if self._hints.demo else self.screen.prompt()
        self._tell(prompt, self.focus.target if self.focus and self.is_childs_turn else None)

    def _compose(self) -> Scene:
        demo = self._hints.demo
        screen = demo.table if demo else self.screen
        if self._navigator.caller:
            self._navigator.caller.prepare(self.screen)
        self._navigator.journey.prepare(screen)
        scene = scene_of(screen, self.size)
        self._navigator.journey.add_to(scene)
        if self.whiteboard:
            whiteboard.add_buttons(scene, self.whiteboard, self.screen)
        self._hints.add_glow(scene, screen)
        if computer := pacing.computer_to_move(self.screen):
            guides.glow(scene, (ROBOT,) if screen.pointing else ())
            guides.computers_hand(scene, computer.touched)
            return scene
        self._hints.add_hand(scene, screen)
        if self.focus and not demo:
            self.focus.settle(screen)
            if self.focus.target:
                guides.focus(scene, self.focus.target)
        if self.drag:
            guides.carry(scene, self.drag.point)
        return scene
