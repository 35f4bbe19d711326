"""Shows one day of the unit on the projector: the warm-up, the launch and the talk.

Its board has no store, so it knows no child and records nothing.
"""

import random
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from kit import families
from kit.board import bar
from kit.board.board import Board
from kit.pages.teacher import unit
from kit.pages.teacher.section import Section
from kit.pages.workshop.drawings import fitted
from kit.rules.base import GameId
from kit.rules.race.fields import FLAT, NINE_GAMES, Face
from kit.scene.art import chance
from kit.scene.art.places import landmark
from kit.scene.shapes import Art
from kit.scene.svg import svg
from kit.table.options import OPTIONS, Options

if TYPE_CHECKING:
    from kit.course.units import Part

#: First steps has no deck, and the number line has its own spinner.
_OTHER_DECKS: dict[str, tuple[Face, ...]] = {"first-steps": (1, 2, 3), "number-line": (1, 2)}


class ShowSection(Section):
    under = "week"
    boards_opened = 0

    def open(self, place: Any = 0, slide: Any = 0, *_: Any) -> None:
        self._place, self._slide = place, slide
        self.dealt: list[tuple[Art, str]] = []  # each card or die, and its name
        self.deals, self.is_hidden = 0, False
        self._pile: Iterator[Face] = iter(())

    def press(self, *press: Any) -> None:
        if not (step := self._step()):
            return
        match press:
            case "turn", int(by) if self._slide + by in range(len(_slides(step))):
                self.go("show", self._place, self._slide + by)
            case ("deal",) if step.day.live:
                self.dealt, self.deals, self.is_hidden = self._deal(step), self.deals + 1, False
            case ("hide",):
                self.is_hidden = not self.is_hidden

    def values(self) -> dict[str, Any]:
        if not (step := self._step()):
            self.go("week")
            return {}
        slides, day = _slides(step), step.day
        if (slide := [*slides][self._slide]) == "play" and not self.board:
            self._open_board(step)
        pile = chance.cup((None, None)) if day.live == "dice" else chance.card_back()
        return {
            "step": step,
            "slides": slides,
            "slide": slide,
            "pile": pile,
            "landmark": landmark(day.game),
            "figure": day.talk and slide == "talk" and _figure(day.game, day.talk.position),
            "fitted": fitted,
            "as_html": unit.as_html,
            "blank_bar": bar.blank,
        }

    def _step(self) -> unit.Step | None:
        """Return the day that is showing, unless the class or what a tab has kept lacks it."""
        age = unit.age_in(self.context.now.settings)
        found = (step for step in (unit.steps(age) if age else ()) if step.place == self._place)
        return next((step for step in found if self._slide in range(len(_slides(step)))), None)

    def _deal(self, step: unit.Step) -> list[tuple[Art, str]]:
        """Return a throw of the dice, or the next card of a shuffled deck."""
        day = step.day
        if day.live == "dice":
            faces = map(random.choice, NINE_GAMES[int(day.game)].dice)
            return [(chance.die(index, face), str(face)) for index, face in enumerate(faces)]
        if (face := next(self._pile, None)) is None:
            deck = _OTHER_DECKS.get(day.sheet) or NINE_GAMES[int(day.game)].deck
            counted = [each for each in deck if each != FLAT]  # a flat tire has nothing to count
            self._pile = iter(random.sample(counted, len(counted)))
            face = next(self._pile)
        return [(chance.card(face, self.deals % chance.LAYOUTS), str(face))]

    def _open_board(self, step: unit.Step) -> None:
        day, send = step.day, self.page.send
        # The plan was written for the usual game, whatever this device remembers.
        given = {name: each.default for name, each in OPTIONS.items() if each.remembered}
        given |= {"help": "count", "questions": False, "language": self.page.language}
        if day.sheet == "number-line":
            given |= {"counting": "spaces", "small_cards": True}
        table = families.table_for(day.game, Options(**given), position=day.launch)
        table.is_changed = True  # so that it has no way out to the map
        self.board = Board(lambda each: send({"type": "board", "message": each}), table, given)
        self.boards_opened += 1


def _slides(step: unit.Step) -> dict[str, "Part"]:
    """Return the part of the plan that each slide is for."""
    day = step.day
    return {"warm_up": day.warm_up, "play": day.play} | (
        {"talk": day.talk.part} if day.talk else {}
    )


@lru_cache(maxsize=8)
def _figure(game: GameId, position: str) -> Markup:
    from kit.course.figures import to_talk_about

    return Markup(svg(to_talk_about(game, position), ""))
