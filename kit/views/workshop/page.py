"""The workshop's page: its five steps, and what each press does."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from html import escape
from typing import Any, Final

import ipywidgets as widgets

from kit.board.clock import Clock
from kit.board.errors import log
from kit.classroom.records.file import FILE_NAME, default_home
from kit.families import table_for
from kit.inventing import game_file
from kit.inventing.file_text import GameFileError
from kit.inventing.invention import SIGNS, Invention
from kit.inventing.trial import Study, Trial
from kit.paper import PAPERS, PaperError
from kit.rules.race.game import RaceGame
from kit.scene.art.inventing import icon, opponent
from kit.scene.shapes import art
from kit.table.options import Options
from kit.table.table import Table
from kit.views.board import Board
from kit.views.teacher.browser import Saver, Sheet, Upload
from kit.views.workshop import changing, keeping, starting, testing
from kit.views.workshop.drafts import Drafts
from kit.views.workshop.frame import Frame
from kit.views.workshop.markup import button, div, fitted_svg, own_games, tile, words
from kit.words import closest_language, current_language, known_language, say, use_language

STEPS: Final = ("start", "change", "play", "test", "keep")
OPPONENTS: Final = ("friend", "computer")
UPLOAD_LIMIT: Final = 10**6


class Workshop(widgets.VBox):
    """Everything that an inventor does, with no code. Only `game` is public."""

    def __init__(self, language: str | None = None) -> None:
        self._follows_browser = language is None
        self._language = current_language() if language is None else known_language(language)
        super().__init__(_dom_classes=["kit-workshop"])
        self._drafts = Drafts()
        self._step, self._sign, self._against = "start", "track", "friend"
        self._board: Board | None = None
        self._race: tuple[object, Table[Any]] | None = None  # what it was set for, and the table
        self._trial: Trial | None = None
        self._guess = "unsure"
        self._study_of = lru_cache(maxsize=8)(Study)  # so that the origin is played only once
        self._clock = Clock(self._guard)
        self._frame, self._saver = Frame(), Saver()
        self._frame.on_msg(self._guarded(lambda _, hello, __: self._greet(hello)))
        self._steps, self._notice, self._sheet = (
            Sheet(on_press=self._guarded(self._press)) for _ in range(3)
        )
        self._steps.add_class("kit-steps")
        self._name = widgets.Text(_dom_classes=["kit-name"])
        self._name.observe(self._guarded(lambda _: self._rename()), "value")
        self._uploads: dict[str, Upload] = {}
        self._body = widgets.VBox(_dom_classes=["kit-step"])
        self.children: list[Any] = [self._frame, self._saver, self._steps, self._notice, self._body]
        self._guarded(self._show)()

    @property
    def game(self) -> RaceGame:
        """The game on the bench, for `kit.play`. Raises `ValueError` if it could not be played."""
        if fault := self._drafts.now.fault:
            raise fault
        return self._drafts.now.game

    def close(self) -> None:
        if clock := self.__dict__.pop("_clock", None):
            clock.cancel()
            self._clear_table()
            for part in (*self.children, self._sheet, self._name, *self._uploads.values()):
                part.close()
        super().close()

    def __repr__(self) -> str:
        return "<workshop>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """The live widget, and beside it the four signs, which need no kernel."""
        signs = (icon(s).at(170 * n, 0, 100 / icon(s).bounds.height) for n, s in enumerate(SIGNS))
        still = {"text/plain": repr(self), "image/svg+xml": fitted_svg(art(*signs), "1, 2, 3")}
        return {**super()._repr_mimebundle_(**kwargs), **still}

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """A widget would swallow the callback's error, and knows nothing of its language."""
        with use_language(self._language):
            try:
                yield
            except (GameFileError, PaperError) as error:
                self._tell(str(error), "alert")
            except Exception as error:
                log.exception("The workshop could not answer.")
                self._tell(
                    say("workshop.problem", error=repr(error)), "alert", traceback.format_exc()
                )

    def _guarded(self, action: Callable[..., None]) -> Callable[..., None]:
        def run(*values: Any) -> None:
            with self._guard():
                action(*values)

        return run

    def _tell(self, sentence: str, role: str = "status", details: str = "") -> None:
        said = f'<div role="{role}">{escape(sentence)}</div>'
        if details:
            summary = f"<summary>{words('problem.details')}</summary>"
            said += f"<details>{summary}<pre>{escape(details)}</pre></details>"
        self._notice.html = div("kit-notice", said, button(words("button.close"), "hush"))

    def _greet(self, hello: dict[str, Any]) -> None:
        if self._follows_browser:
            self._language = closest_language(hello.get("languages")) or self._language
        if not self._drafts.is_begun and isinstance(draft := hello.get("draft"), str):
            with suppress(GameFileError):  # left by a later release, perhaps
                self._drafts.put(game_file.read(draft.encode(errors="replace")))
        self._guarded(self._show)()

    def _press(self, *press: Any) -> None:
        self._notice.html = ""
        before, asks_why = (self._step, self._trial), False
        match press:
            case ("why",) | ("go", "play" | "test" | "keep") if self._drafts.now.fault:
                self._go("change")
                asks_why = True
            case "go", step if step in STEPS:
                self._go(step)
            case "against", against if against in OPPONENTS:
                self._against = against
                self._go("play")
            case "sign", sign if sign in SIGNS:
                self._sign = sign
            case "guess", guess if guess in testing.GUESSES and self._step == "test":
                self._begin_trial(guess)
            case ("save",) if self._step == "keep":
                self._hand_over("txt", game_file.text_of(self._drafts.now).encode("utf-8-sig"))
            case "print", paper if paper in PAPERS and self._step == "keep":
                pdf, warnings = keeping.printed(self._drafts.now, paper)
                self._hand_over("pdf", pdf, *warnings)
            case _ if self._step in ("start", "change") and press != ("hush",):
                self._drafts.edit(*press)
                self._remember()
                self._go("change")
        self._show()
        if asks_why:
            self._frame.send({"why": True})
        elif (self._step, self._trial) != before:
            self._frame.send({"stepped": True})

    def _go(self, step: str) -> None:
        invention = self._drafts.now
        if invention.fault and step != "start":
            step = "change"  # where the fault is explained
        self._clock.cancel()
        self._clear_table()
        self._trial = None
        if step == "play":
            given = invention.options | {"against": self._against, "language": self._language}
            self._board = Board(self._table_for(invention, given), given)
        if step == "keep":
            self._name.value = invention.name
        self._step = step

    def _table_for(self, invention: Invention, given: dict[str, Any]) -> Table[Any]:
        """The race that was left, unless it is over or was set for another game or opponent."""
        setting = invention.game, given
        # A new board calls the next children, who must not be credited with the counts so far.
        is_recorded = not invention.changed_signs and (default_home() / FILE_NAME).exists()
        if is_recorded or not self._race or self._race[0] != setting or self._race[1].state.over:
            self._race = setting, table_for(invention.game, Options().changed(**given))
        return self._race[1]

    def _clear_table(self) -> None:
        if self._board:
            self._body.children = []
            self._board.close()
            self._board = None

    def _begin_trial(self, guess: str) -> None:
        self._guess, self._trial = guess, (trial := Trial(self._drafts.now, self._study_of))
        self._clock.run("trial", lambda: trial.run(self._show), self._show)

    def _rename(self) -> None:
        self._drafts.now = self._drafts.now.named(self._name.value)
        self._remember()

    def _remember(self) -> None:
        invention = self._drafts.now
        # A stray tap on another game must not wipe out what was there before a reload.
        if not invention.fault and self._drafts.is_own:
            self._frame.send({"draft": game_file.text_of(invention)})

    def _load(self, data: bytes, _name: str) -> None:
        self._drafts.take_up(game_file.read(data))
        self._remember()
        self._press("go", "change")

    def _refuse_upload(self, *_: object, **__: object) -> None:
        with self._guard():
            self._tell(say("workshop.error.upload"), "alert")

    def _hand_over(self, suffix: str, data: bytes, *warnings: str) -> None:
        name = f"{game_file.file_stem(self._drafts.now)}.{suffix}"
        self._saver.save(name, data)
        self._tell(" ".join([say("workshop.saved", file=name), *warnings]))

    def _show(self) -> None:
        invention, step, status = self._drafts.now, self._step, ""
        self._steps.html = self._step_buttons()
        parts: list[Any] = [self._sheet]
        if step == "start":
            own = invention if self._drafts.is_own else None
            self._sheet.html = starting.starting(own, self._drafts.aside)
            parts.append(self._upload())
        elif step == "change":
            self._sheet.html = own_games(self._drafts.aside) + changing.changing(
                invention, self._sign, can_undo=self._drafts.can_undo
            )
            status = changing.summary(invention)
        elif step == "play":
            parts = [self._board]
        elif step == "keep":
            self._name.description, self._name.placeholder = (
                say("workshop.name"),
                say("workshop.unnamed"),
            )
            self._sheet.html = keeping.keeping(invention)
            parts.insert(0, self._name)
        elif self._trial:
            self._sheet.html = testing.results(invention, self._trial, self._guess)
            status = (
                " ".join(testing.verdicts(invention, self._trial)) if self._trial.is_done else ""
            )
        else:
            self._sheet.html = testing.guessing(invention)
        self._body.children = parts
        self._frame.status, self._frame.language = status, self._language

    def _step_buttons(self) -> str:
        usable = STEPS[:2] if self._drafts.now.fault else STEPS
        steps = (
            tile(icon(s), say(f"workshop.step.{s}"), "go", s, on=s == self._step, live=s in usable)
            for s in STEPS
        )
        opponents = (
            tile(opponent(o), say(f"workshop.against.{o}"), "against", o, on=o == self._against)
            for o in OPPONENTS
        )
        aside = div("kit-against", *opponents) if self._step == "play" else ""
        return f'<nav aria-label="{words("workshop.title")}">{"".join(steps)}</nav>{aside}'

    def _upload(self) -> Upload:
        """One for each language, because the widget reads its label only once."""
        if self._language not in self._uploads:
            self._uploads[self._language] = Upload(
                self._guarded(self._load),
                self._refuse_upload,
                label=say("workshop.open"),
                accept=".txt,text/plain",
                limit=UPLOAD_LIMIT,
            )
        return self._uploads[self._language]
