"""The workshop's page: its five steps, and what each press does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, Final

import ipywidgets as widgets

from kit.board.clock import Clock
from kit.board.errors import guard
from kit.classroom.folder import FILE_NAME, default_home
from kit.families import table_for
from kit.inventing import game_file
from kit.inventing.analysis import Analysis
from kit.inventing.comparison import Comparison
from kit.inventing.game_file import GameFileError
from kit.inventing.invention import MAX_NAME, SIGNS, Invention, tidy_name
from kit.paper import PAPERS, PaperError
from kit.rules.race.game import RaceGame
from kit.scene.art.inventing import icon, opponent
from kit.scene.shapes import art
from kit.table.options import Options
from kit.table.table import Table
from kit.views.board import BoardWidget
from kit.views.parts.connection import Connection
from kit.views.parts.files import Downloader, Upload
from kit.views.parts.html_view import HtmlView
from kit.views.parts.markup import words
from kit.views.parts.notice import Notice
from kit.views.workshop.drafts import Drafts
from kit.views.workshop.markup import div, fitted_svg, own_games, tile
from kit.views.workshop.script import Script
from kit.views.workshop.steps import change, save, start, test
from kit.words import closest_language, current_language, known_language, say, use_language

STEPS: Final = ("start", "change", "play", "test", "keep")
OPPONENTS: Final = ("friend", "computer")
UPLOAD_LIMIT: Final = 10**6
EXPECTED: Final = (GameFileError, PaperError)  # their messages are for the teacher


class Workshop(widgets.VBox):
    """Everything that an inventor does, with no code. Only `game` is public."""

    def __init__(self, language: str | None = None) -> None:
        self._follows_browser = language is None
        self._language = current_language() if language is None else known_language(language)
        super().__init__(_dom_classes=["kit-workshop"])
        self._drafts = Drafts()
        self._step, self._sign, self._against = "start", "track", "friend"
        self._board: BoardWidget | None = None
        self._race: tuple[object, Table[Any]] | None = None  # what it was set for, and the table
        self._comparison: Comparison | None = None
        self._guess = "unsure"
        self._analysis_of = lru_cache(maxsize=8)(Analysis)  # so that the origin is played only once
        self._clock = Clock(self._guard)
        self._script, self._downloader = Script(), Downloader()
        self._script.on_msg(self._guarded(lambda _, message, __: self._receive(message)))
        self._steps, self._view = (HtmlView(on_press=self._guarded(self._press)) for _ in range(2))
        self._notice = Notice()
        self._connection = Connection()
        self._steps.add_class("kit-steps")
        self._name = widgets.Text(_dom_classes=["kit-name"])
        self._name.observe(self._guarded(lambda _: self._rename()), "value")
        self._uploads: dict[str, Upload] = {}
        self._body = widgets.VBox(_dom_classes=["kit-step"])
        self.children: list[Any] = [
            self._connection,
            self._script,
            self._downloader,
            self._steps,
            self._notice,
            self._body,
        ]
        self._guarded(self._show)()

    @property
    def game(self) -> RaceGame:
        """The game being edited, for `kit.play`. Raises `ValueError` if it cannot be played."""
        if fault := self._drafts.current.fault:
            raise fault
        return self._drafts.current.game

    def close(self) -> None:
        if clock := self.__dict__.pop("_clock", None):
            clock.cancel()
            self._close_board()
            for part in (*self.children, self._view, self._name, *self._uploads.values()):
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
        """Run a callback in the page's language, and show any error."""
        with use_language(self._language), guard(self._notice.alert, "workshop.problem", EXPECTED):
            yield

    def _guarded(self, action: Callable[..., None]) -> Callable[..., None]:
        def run(*values: Any) -> None:
            with self._guard():
                action(*values)

        return run

    def _receive(self, message: dict[str, Any]) -> None:
        """Act on a page's first message, or on a language that was picked on the board.

        As on a board, the link's language outranks the caller's, which outranks the device's.
        """
        language = closest_language([message.get("picked"), message.get("linked")])
        if not language and self._follows_browser:
            language = closest_language(message.get("languages"))
        if language and language != self._language:
            self._drafts.translate(language)
            self._language = language
        if not self._drafts.is_begun and isinstance(draft := message.get("draft"), str):
            with suppress(GameFileError):  # left by a later release, perhaps
                self._drafts.put(game_file.read(draft.encode(errors="replace")))
        self._guarded(self._show)()

    def _press(self, *press: Any) -> None:
        self._notice.clear()
        before, asks_why = (self._step, self._comparison), False
        match press:
            case ("why",) | ("go", "play" | "test" | "keep") if self._drafts.current.fault:
                self._go("change")
                asks_why = True
            case "go", step if step in STEPS:
                self._go(step)
            case "against", against if against in OPPONENTS:
                self._against = against
                self._go("play")
            case "sign", sign if sign in SIGNS:
                self._sign = sign
            case "guess", guess if guess in test.GUESSES and self._step == "test":
                self._compare(guess)
            case ("save",) if self._step == "keep":
                self._download("txt", game_file.text_of(self._drafts.current).encode("utf-8-sig"))
            case "print", paper if paper in PAPERS and self._step == "keep":
                pdf, warnings = save.printed(self._drafts.current, paper)
                self._download("pdf", pdf, *warnings)
            case _ if self._step in ("start", "change"):
                self._drafts.edit(*press)
                self._store_draft()
                self._go("change")
        self._show()
        if asks_why:
            self._script.send({"why": True})
        elif (self._step, self._comparison) != before:
            self._script.send({"stepped": True})

    def _go(self, step: str) -> None:
        invention = self._drafts.current
        if invention.fault and step != "start":
            step = "change"  # where the fault is explained
        self._clock.cancel()
        self._close_board()
        self._comparison = None
        if step == "play":
            given = invention.options | {"against": self._against, "language": self._language}
            self._board = BoardWidget(self._table_for(invention, given), given)
        if step == "keep":
            self._name.value = invention.name
        self._step = step

    def _table_for(self, invention: Invention, given: dict[str, Any]) -> Table[Any]:
        """The race that was left, unless it is over or was set for another game or opponent."""
        setting = invention.game, invention.options, self._against
        # A new board calls the next children, who must not be credited with the counts so far.
        is_recorded = not invention.changed_signs and (default_home() / FILE_NAME).exists()
        if is_recorded or not self._race or self._race[0] != setting or self._race[1].state.over:
            self._race = setting, table_for(invention.game, Options().changed(**given))
        return self._race[1]

    def _close_board(self) -> None:
        if self._board:
            self._body.children = []
            self._board.close()
            self._board = None

    def _compare(self, guess: str) -> None:
        self._guess, self._comparison = (
            guess,
            (comparison := Comparison(self._drafts.current, self._analysis_of)),
        )
        self._clock.run("comparison", lambda: comparison.run(self._show), self._show)

    def _rename(self) -> None:
        self._drafts.current = self._drafts.current.named(self._name.value)
        self._store_draft()
        if warning := self._name_warning():
            self._notice.alert(warning)
        else:
            self._notice.clear()

    def _name_warning(self) -> str:
        """A sentence if the name in the box is too long to be kept whole, or else nothing."""
        if len(tidy_name(self._name.value)) <= MAX_NAME:
            return ""
        return say("workshop.name_cut", most=MAX_NAME, name=self._drafts.current.name)

    def _store_draft(self) -> None:
        invention = self._drafts.current
        # A stray tap on another game must not wipe out what was there before a reload.
        if not invention.fault and self._drafts.is_own:
            self._script.send({"draft": game_file.text_of(invention)})

    def _load(self, data: bytes, _name: str) -> None:
        self._drafts.switch_to(game_file.read(data))
        self._store_draft()
        self._press("go", "change")

    def _refuse_upload(self, _reason: str) -> None:
        with self._guard():
            self._notice.alert(say("workshop.error.upload"))

    def _download(self, suffix: str, data: bytes, *warnings: str) -> None:
        name = f"{game_file.file_stem(self._drafts.current)}.{suffix}"
        self._downloader.save(name, data)
        sentences = say("workshop.saved", file=name), self._name_warning(), *warnings
        self._notice.inform(" ".join(filter(None, sentences)))

    def _show(self) -> None:
        invention, step, status = self._drafts.current, self._step, ""
        self._steps.html = self._step_buttons()
        self._connection.warning = Connection.words()
        parts: list[Any] = [self._view]
        if step == "start":
            own = invention if self._drafts.is_own else None
            self._view.html = start.html(own, self._drafts.aside)
            parts.append(self._upload())
        elif step == "change":
            self._view.html = own_games(self._drafts.aside) + change.html(
                invention, self._sign, can_undo=self._drafts.can_undo
            )
            status = change.summary(invention)
        elif step == "play":
            parts = [self._board]
        elif step == "keep":
            self._name.description, self._name.placeholder = (
                say("workshop.name"),
                say("workshop.unnamed"),
            )
            self._view.html = save.html(invention)
            parts.insert(0, self._name)
        elif self._comparison:
            self._view.html = test.results(invention, self._comparison, self._guess)
            status = (
                " ".join(test.verdicts(invention, self._comparison))
                if self._comparison.is_done
                else ""
            )
        else:
            self._view.html = test.question(invention)
        self._body.children = parts
        self._script.status, self._script.language = status, self._language

    def _step_buttons(self) -> str:
        usable = STEPS[:2] if self._drafts.current.fault else STEPS
        steps = (
            tile(
                icon(s), say(f"workshop.step.{s}"), "go", s, on=s == self._step, enabled=s in usable
            )
            for s in STEPS
        )
        opponents = (
            tile(opponent(o), say(f"workshop.against.{o}"), "against", o, on=o == self._against)
            for o in OPPONENTS
        )
        against = div("kit-against", *opponents) if self._step == "play" else ""
        return f'<nav aria-label="{words("workshop.title")}">{"".join(steps)}</nav>{against}'

    def _upload(self) -> Upload:
        """The button that opens a file: one for each language, as it is labelled only once."""
        if self._language not in self._uploads:
            self._uploads[self._language] = Upload(
                self._guarded(self._load),
                self._refuse_upload,
                label=say("workshop.open"),
                accept=".txt,text/plain",
                limit=UPLOAD_LIMIT,
            )
        return self._uploads[self._language]
