"""What a board can show: a table, the menu or the name picker."""

from kit.table.activity import Activity, Saying
from kit.table.inputs import Kind
from kit.table.targets import Target
from kit.words import say


class Screen:
    """Takes taps, and says in words what it shows. `activity` is what there is to do now."""

    activity: Activity
    pointing = False  # the hand shows what to touch
    sound = ""  # of the latest change, until the board has played it; kit/web/effects.js has them

    def prompt(self) -> Saying:
        """Return what an adult would say now, with every blank filled."""
        return self.activity.prompt()

    def targets(self) -> tuple[Target, ...]:
        return self.activity.targets()

    def choices(self) -> tuple[Target, ...]:
        return self.activity.choices()

    def cues(self) -> tuple[Target, ...]:
        return self.activity.cues()

    def tap(self, target: Target) -> None:
        self.pointing = not self.activity.tap(target)

    def gesture(self, kind: Kind, target: Target) -> bool:
        """Pass on a lift, a carry, a drop or a flick. Return whether a flick has counted."""
        return bool(getattr(self.activity, kind)(target))

    @property
    def in_play(self) -> "Screen":
        """The screen that holds the pieces: this one, or a quiz's present task."""
        return self

    def facts(self) -> list[str]:
        """Return a sentence for each thing that a screen reader should know."""
        return []

    def name_of(self, target: Target) -> str:
        """Return what a screen reader calls `target`."""
        return say(f"name.{target.kind}")

    def describe(self) -> list[str]:
        """Return the lines of text that go with a still picture."""
        return []

    def numbers_counted(self) -> list[int]:
        """Return the numerals that the present count has shown so far."""
        return []

    def words_for_step(self, prompt: str) -> str:
        """Return what is said aloud when the count has gone up by one."""
        return prompt

    def words_for_prompt(self, prompt: str) -> str:
        """Return what is said aloud for a new prompt."""
        return prompt
