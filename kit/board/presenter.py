"""Gives each tap to the flow at once, then draws the result and tells of it."""

from collections.abc import Callable

from kit.board.clock import Clock
from kit.board.drawing import Drawing
from kit.board.hints import Demo, Hints
from kit.board.input.drag import Drag
from kit.board.input.focus import Focus
from kit.board.pace import Pace
from kit.families import scene_of
from kit.flow import events
from kit.flow.flow import Flow
from kit.scene import guides, whiteboard
from kit.scene.celebration import add_gift, is_cheered
from kit.scene.leaving import add_way_out, leaving_scene
from kit.scene.picker import add_name_tag
from kit.scene.scene import WIDE, Scene
from kit.table.activity import Saying, saying
from kit.table.computer import Computer
from kit.table.leaving import LEAVE, Leaving
from kit.table.menu import WORKSHOP
from kit.table.picker import NameTag
from kit.table.screen import Screen
from kit.table.table import Finished, Table
from kit.table.targets import MENU, NOTHING, ROBOT, SHOW_ME, Target
from kit.table.whiteboard import WhiteboardButtons

#: The table stays as the last move left it, before the win takes its place.
LAST_LOOK_SECONDS = 1.2
#: A tap on the large house sooner than this was not an answer to the question.
DECIDING_SECONDS = 0.6


class Presenter:
    scene: Scene

    def __init__(
        self,
        flow: Flow,
        drawing: Drawing,
        clock: Clock,
        tell: Callable[[Saying, Target | None], None],
        open_workshop: Callable[[str], None],
    ) -> None:
        """`tell` is given the prompt and the keyboard's target, after each change is drawn."""
        self.size = WIDE
        self.is_still = False  # the visitor prefers reduced motion
        self.is_paused = False  # by the teacher, so nothing may happen by itself
        self.whiteboard: WhiteboardButtons | None = None
        self.focus: Focus | None = None
        self.drag: Drag | None = None
        self.pace = Pace()
        self._flow = flow
        self._leaving: Leaving | None = None
        self._asked_at = 0.0  # whether to leave
        self._drawing = drawing
        self._clock = clock
        self._tell = tell
        self._open_workshop = open_workshop
        self._drawn: tuple[object, object] = None, None  # the screen and its sitting
        self._hints = Hints(clock, self.refresh)

    @property
    def screen(self) -> Screen:
        return self._leaving or self._flow.screen

    @property
    def ways_out(self) -> tuple[Target, ...]:
        """The small house, at any table that has no other way to the map. Teams have none."""
        screen = self.screen
        has_place = isinstance(screen, Table) and LEAVE in self.scene.areas
        may_leave = MENU.kind in self._flow.ways_out() and not self.whiteboard
        return (LEAVE,) if has_place and may_leave and MENU not in screen.targets() else ()

    @property
    def demo(self) -> Screen | None:
        """The table on which the ghost hand is playing, if it is."""
        return self._hints.demo.table if self._hints.demo else None

    @property
    def is_childs_turn(self) -> bool:
        return not (self._hints.demo or computer_to_move(self.screen))

    def tap(self, target: Target) -> None:
        screen = self.screen
        if self._leaving:
            self._decide(target)
        elif target == LEAVE and isinstance(screen, Table):
            self._leaving, self._asked_at = Leaving(screen), self._clock.now()
            self.change()
        elif _is_last_look(screen):  # which a child who taps on must neither skip nor hold up
            self._draw()
        elif self._hints.demo:  # the child was looking at the demo, so the tap only ends it
            self.change()
        elif computer_to_move(screen):
            # Only the picture changes: a child who keeps tapping must not hold the computer up.
            screen.tap(target)
            self._draw()
        elif target.kind in ("workshop", "invention") and target in screen.targets():
            self._open_workshop("" if target == WORKSHOP else screen.name_of(target))
        elif target == SHOW_ME and isinstance(screen, Table):
            self.drag, self._hints.demo = None, Demo(screen.demo())
            self.refresh()
        else:
            self.handle(events.Tap(target))

    def change(self, act: Callable[[], object] = lambda: None, *, still: bool = False) -> None:
        """Call `act`, which changes the table with no tap, and show the result."""
        act()
        self.handle(events.Notice(), still=still)

    def handle(self, event: events.Taken, *, still: bool = False) -> None:
        """End any drag or hint, and show the result of `event`. With `still`, nothing slides."""
        self.drag = None
        self._hints.reset()
        try:
            self._flow.handle(event)
        finally:
            if not isinstance(event, events.Notice):
                self._leaving = None
            self.refresh(still=still)

    def follow_store(self) -> None:
        """Show a change to the store, if it shows. If not, a hint or the computer goes on."""
        before = self._appearance()
        self._flow.handle(events.Notice())
        if self._appearance() != before:
            self.change(still=True)

    def refresh(self, *, still: bool = False) -> None:
        """Show the screen as it is, and set the timer for what comes next if nobody taps."""
        if self._leaving and self._leaving.table is not self._flow.screen:
            self._leaving = None
        if isinstance(self.screen, Table) and computer_to_move(self.screen) and not self.is_paused:
            self.pace.follow(self.screen, self._clock.now())
        else:
            self.pace.rest()
        self._draw(still=still)
        self._clock.cancel("next")
        if self.is_paused:
            return
        screen, activity, clock = self.screen, self.screen.activity, self._clock
        if isinstance(activity, Finished) and not is_cheered(activity):
            clock.set("next", LAST_LOOK_SECONDS, lambda: self._cheer(activity))
        elif self._hints.demo or (activity.beat and not computer_to_move(screen)):
            self._hints.set_timer(screen)
        elif activity.needs_thought():
            clock.run("next", activity.think, self.refresh)
        elif isinstance(screen, Table) and computer_to_move(screen):
            clock.set("next", self.pace.seconds, lambda: self.change(lambda: self.pace.tap(screen)))
        elif activity.pause is not None:
            clock.set("next", activity.pause, self._end_pause)
        elif not self.drag:
            self._hints.set_timer(screen)

    def _end_pause(self) -> None:
        if self._leaving:
            self._decide(NOTHING)
        else:
            self.handle(events.Tap(NOTHING))

    def _decide(self, target: Target) -> None:
        """Take the answer to whether the child is leaving."""
        if target != MENU:
            self._leaving = None
            self.change()
        elif self._clock.now() - self._asked_at >= DECIDING_SECONDS:
            self.handle(events.Leave(MENU.kind))

    def _cheer(self, ending: Finished) -> None:
        ending.has_next = self._flow.has_next()
        self.refresh()

    def _draw(self, *, still: bool = False) -> None:
        # A new game is set out at once: twenty cars that slid home would flood the browser.
        drawn = self.screen, getattr(self.screen, "sitting", None)
        still |= any(new is not old for new, old in zip(drawn, self._drawn, strict=True))
        self._drawn, self.scene = drawn, self._compose()
        self._drawing.show(self.scene, still=still or self.is_still or self._flow.options.still)
        prompt = saying("show_me") if self._hints.demo else self.screen.prompt()
        self._tell(prompt, self.focus.target if self.focus and self.is_childs_turn else None)

    def _appearance(self) -> object:
        """Return all that a change to the store can change of the picture."""
        screen, options = self._flow.screen, self._flow.options
        if isinstance(screen, Table):
            return screen, options, self._name_tags(), dict(screen.childrens_help)
        return screen, options, dict(vars(screen)), repr(screen.activity)

    def _name_tags(self) -> dict[str, NameTag]:
        """Return the child at each colour, or the one whose go it is in the lottery."""
        if not ((seating := self._flow.seating) and seating.known):
            return {}
        index, tags = seating.table.child_at_lottery(), self._flow.children.tags()
        places = seating.by_colour()
        if index is not None:  # a guest has no picture to look for, so the child's stays
            child = seating.seats[index]
            places = {"lottery": child if child in seating.known else seating.known[0]}
        return {place: tag for place, id in places.items() for tag in tags if tag.id == id}

    def _add_children(self, scene: Scene) -> None:
        """Add the children's names, and at the end of a game, what each has earned."""
        for place, tag in self._name_tags().items():
            if place in scene.name_boxes and (tag.name or place == "lottery"):
                add_name_tag(scene, f"name {place}", tag, scene.name_boxes[place])
        seating = self._flow.seating
        if isinstance(ending := self.screen.activity, Finished) and seating and seating.earns:
            for colour, ornaments in ending.table.ornaments.items():
                add_gift(scene, colour, ornaments[-1])

    def _compose(self) -> Scene:
        demo = self._hints.demo
        screen = demo.table if demo else self.screen
        if isinstance(screen, Leaving):
            scene = self.scene = leaving_scene(screen, self.size)
        else:
            scene = self.scene = scene_of(screen, self.size)
        self._add_children(scene)
        if self.ways_out:
            add_way_out(scene)
        if self.whiteboard:
            whiteboard.add_buttons(scene, self.whiteboard, self.screen)
        if _is_last_look(screen):
            return scene
        self._hints.add_glow(scene, screen)
        if computer := computer_to_move(self.screen):
            guides.glow(scene, (ROBOT,) if screen.pointing else ())
            guides.computers_hand(scene, computer.touched)
            return scene
        self._hints.add_hand(scene, screen)
        if self.focus and not demo:
            self.focus.settle(screen, self.ways_out)
            if self.focus.target:
                guides.focus(scene, self.focus.target)
        if self.drag:
            guides.carry(scene, self.drag.point)
        return scene


def _is_last_look(screen: Screen) -> bool:
    return isinstance(screen.activity, Finished) and not is_cheered(screen.activity)


def computer_to_move(screen: Screen) -> Computer | None:
    """Return the computer, while it has the turn."""
    return screen.computer if isinstance(screen, Table) and screen.computer.has_the_turn else None
