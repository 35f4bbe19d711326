"""Gives each tap to the flow at once, then draws the result and tells of it."""

from collections.abc import Callable

from kit.board.clock import Clock
from kit.board.drawing import Drawing
from kit.board.hints import Demo, Hints
from kit.board.input.drag import Drag
from kit.board.input.focus import Focus
from kit.families import scene_of
from kit.flow import events
from kit.flow.flow import Flow
from kit.scene import guides, whiteboard
from kit.scene.celebration import add_gift
from kit.scene.picker import add_name_tag
from kit.scene.scene import WIDE, Scene
from kit.table.activity import Saying, saying
from kit.table.computer import Computer
from kit.table.menu import WORKSHOP
from kit.table.picker import NameTag
from kit.table.screen import Screen
from kit.table.table import Finished, Table
from kit.table.targets import NOTHING, ROBOT, SHOW_ME, Target
from kit.table.whiteboard import WhiteboardButtons

CELEBRATION_SECONDS = 1.8
COMPUTER_SECONDS = 0.8
#: Before it starts on a card, or gives one up, so that the child can count the card first.
COMPUTER_LOOK_SECONDS = 1.8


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
        self._flow = flow
        self._drawing = drawing
        self._clock = clock
        self._tell = tell
        self._open_workshop = open_workshop
        self._drawn: tuple[object, object] = None, None  # the screen and its sitting
        self._hints = Hints(clock, self.refresh)

    @property
    def screen(self) -> Screen:
        return self._flow.screen

    @property
    def demo(self) -> Screen | None:
        """The table on which the ghost hand is playing, if it is."""
        return self._hints.demo.table if self._hints.demo else None

    @property
    def is_childs_turn(self) -> bool:
        return not (self._hints.demo or computer_to_move(self.screen))

    def tap(self, target: Target) -> None:
        screen = self.screen
        if self._hints.demo:  # the child was looking at the demo, so the tap only ends it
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
            self.refresh(still=still)

    def follow_store(self) -> None:
        """Show a change to the store, if it shows. If not, a hint or the computer goes on."""
        before = self._appearance()
        self._flow.handle(events.Notice())
        if self._appearance() != before:
            self.change(still=True)

    def refresh(self, *, still: bool = False) -> None:
        """Show the screen as it is, and set the timer for what comes next if nobody taps."""
        self._draw(still=still)
        self._clock.cancel("next")
        if self.is_paused:
            return
        screen, activity, clock = self.screen, self.screen.activity, self._clock
        if isinstance(activity, Finished) and activity.has_next is None:
            # Not at once: it is where "done" was, so a child who taps on would miss the win.
            clock.set("next", CELEBRATION_SECONDS, lambda: self._offer_next(activity))
        elif self._hints.demo or (activity.beat and not computer_to_move(screen)):
            self._hints.set_timer(screen)
        elif activity.needs_thought():
            clock.run("next", activity.think, self.refresh)
        elif computer := computer_to_move(screen):
            looking = computer.touched is not None and computer.touched.kind in ("pile", "die")
            seconds = COMPUTER_LOOK_SECONDS if looking else COMPUTER_SECONDS
            clock.set("next", seconds, lambda: self.change(computer.tap))
        elif activity.pause is not None:
            clock.set("next", activity.pause, lambda: self.handle(events.Tap(NOTHING)))
        elif not self.drag:
            self._hints.set_timer(screen)

    def _offer_next(self, ending: Finished) -> None:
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
        screen, options = self.screen, self._flow.options
        if isinstance(screen, Table):
            return screen, options, self._name_tags(), dict(screen.childrens_help)
        return screen, options, dict(vars(screen)), repr(screen.activity)

    def _name_tags(self) -> dict[str, NameTag]:
        """Return the child at each colour, or the one whose go it is in the lottery."""
        if not ((seating := self._flow.seating) and seating.known):
            return {}
        index, tags = seating.table.child_at_lottery(), self._flow.children.tags()
        places = seating.by_colour() if index is None else {"lottery": seating.seats[index]}
        return {place: tag for place, id in places.items() for tag in tags if tag.id == id}

    def _add_children(self, scene: Scene) -> None:
        """Add the children's names, and at the end of a game, what each has earned."""
        for place, tag in self._name_tags().items():
            if place in scene.name_boxes and (tag.name or place == "lottery"):
                add_name_tag(scene, f"name {place}", tag, scene.name_boxes[place])
        if isinstance(ending := self.screen.activity, Finished):
            for colour, ornaments in ending.table.ornaments.items():
                add_gift(scene, colour, ornaments[-1])

    def _compose(self) -> Scene:
        demo = self._hints.demo
        screen = demo.table if demo else self.screen
        scene = scene_of(screen, self.size)
        self._add_children(scene)
        if self.whiteboard:
            whiteboard.add_buttons(scene, self.whiteboard, self.screen)
        self._hints.add_glow(scene, screen)
        if computer := computer_to_move(self.screen):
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


def computer_to_move(screen: Screen) -> Computer | None:
    """Return the computer, while it has the turn."""
    return screen.computer if isinstance(screen, Table) and screen.computer.has_the_turn else None
