"""The workshop's page: its five steps, and what each press does."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, Final

from kit.board import bar
from kit.board.board import Board, Message
from kit.families import table_for
from kit.inventing import game_file
from kit.inventing.analysis import Analysis
from kit.inventing.comparison import Comparison
from kit.inventing.game_file import GameFileError
from kit.inventing.invention import FACES, MAX_NAME, SIGNS, Invention, explained, tidy_name
from kit.inventing.mends import mends
from kit.pages.host import Host
from kit.pages.page import Page
from kit.pages.templates import TEMPLATES, render
from kit.pages.workshop import choices, drawings, faults, plots
from kit.pages.workshop.drafts import Drafts
from kit.pages.workshop.sharing import Sharing
from kit.pages.workshop.shelf import MOST_GAMES, Shelf
from kit.paper import PAPERS, Paper, PaperError
from kit.rules.race import variants
from kit.rules.race.fields import FLAT, NINE_GAMES
from kit.scene import palette
from kit.scene.art import inventing, pieces
from kit.table.options import Options
from kit.table.race.table import RaceTable
from kit.table.table import Table
from kit.words import closest_language, say

STEPS: Final = ("start", "change", "play", "test", "keep")
OPPONENTS: Final = ("friend", "computer")
GUESSES: Final = ("quicker", "same", "slower", "unsure")
MOST_BYTES: Final = 10**6
TEMPLATES.globals |= {
    "drawings": drawings,
    "pictures": inventing,
    "pieces": pieces,
    "plots": plots,
    "palette": palette,
    "FACES": FACES,
}


class WorkshopPage(Page):
    """Everything that an inventor does, with no code. What is played here is never recorded."""

    name = "workshop"
    expected = (GameFileError, PaperError)
    problem = "workshop.problem"

    def __init__(
        self, send: Callable[[Message], None], host: Host, language: str | None = None
    ) -> None:
        self.drafts, self.shelf = Drafts(), Shelf(send)
        self.sharing = Sharing(send, host)
        super().__init__(send, host, language)
        self.step, self.sign, self.against, self.guess = "start", "track", "friend", "unsure"
        self.comparison: Comparison | None = None
        self.board: Board | None = None
        self.boards_opened = 0
        self._race: tuple[object, Table[Any] | None] = None, None  # its setting, and its table
        self._analysis_of = lru_cache(maxsize=8)(Analysis)  # so that the origin is played only once

    def open(self, browser: Message) -> None:
        self.shelf.load(browser.get("inventions"), browser.get("places"))
        self.sharing.open(browser)
        if self.drafts.is_begun:
            return
        if not browser.get("kept") and (named := self.shelf.games.get(str(browser.get("play")))):
            self.drafts.put(named)
            self._go("play")
        else:
            for draft in game_file.read_kept([browser.get("draft")], 1):
                self.drafts.put(draft)
            match browser.get("kept"):  # by this tab, before a reload
                case [step, text, aside, *race] if step in STEPS:
                    for draft in game_file.read_kept([text], 1):
                        self.drafts.current, self.drafts.is_begun = draft, True
                        self.drafts.aside = tuple(game_file.read_kept(aside, MOST_GAMES))
                        self._restore_race(draft, race)
                        self._go(step)

    def receive(self, message: Message) -> None:
        if message.get("type") != "board":
            super().receive(message)
        elif self.board:
            self.board.receive(message["message"])
            if self.board.language != self.language:  # it was picked in the board's panel
                super().receive({"type": "press", "press": ["language", self.board.language]})

    def set_language(self, *wanted: object) -> None:
        if language := closest_language(list(wanted)):
            self.drafts.translate(language)
            self.language = language

    def close(self) -> None:
        super().close()
        self._close_board()

    def most_bytes(self, action: str) -> int:
        return MOST_BYTES

    def press(self, *press: Any) -> None:
        invention, is_keeping = self.drafts.current, self.step == "keep"
        match press:
            case ("why",) | ("go", "play" | "test" | "keep") if invention.fault:
                self._go("change")
                self.focus("why")
            case "go", step if step in STEPS:
                self._go(step)
            case "against", against if against in OPPONENTS:
                self.against = against
                self._go("play")
            case "sign", sign if sign in SIGNS:
                self.sign = sign
            case "guess", guess if guess in GUESSES and self.step == "test":
                self.guess = guess
                self.comparison = comparison = Comparison(invention, self._analysis_of)
                self.clock.run("comparison", lambda: comparison.run(self.show), lambda: None)
                self.focus("go", "test")
            case "name", str(name), _ if is_keeping:
                self._rename(name)
            case "address", str(text), _:
                self.sharing.set_address(text)
            case ("replace",) if is_keeping and invention.name:
                self.shelf.put(invention)
            case "remove", str(name):
                self.shelf.remove(name)
            case ("not_stored",):
                self.shelf.games.pop(invention.name, None)
                self.alert(say("workshop.kept.not_stored"))
            case ("save",) if is_keeping:
                self._download("txt", (game_file.text_of(invention).encode("utf-8-sig"), ()))
            case "print", paper if paper in PAPERS and is_keeping:
                self.make(partial(_printed, invention, paper), partial(self._download, "pdf"))
            case "open", bytes(data), _:
                self._edit(partial(self.drafts.switch_to, game_file.read(data, to_mend=True)))
            case "named", name if name in self.shelf.games:
                self._edit(partial(self.drafts.switch_to, self.shelf.games[name]))
            case _ if self.step in ("start", "change") and press != ("close",):
                self._edit(partial(self.drafts.edit, *press))

    def html(self) -> str:
        invention = self.drafts.current
        return render(
            "workshop/page",
            page=self,
            invention=invention,
            rules=invention.rules,
            fault=invention.fault,
            steps=STEPS,
            signs=SIGNS,
            opponents=OPPONENTS,
            guesses=GUESSES,
            papers=PAPERS,
            nine=NINE_GAMES,
            examples=game_file,
            origin=Invention.of(invention.origin),
            choices=choices,
            variants=variants,
            flat=FLAT,
            faults=faults,
            mends=mends(invention),
            explain=explained,
            blank_bar=bar.blank,
        )

    def _edit(self, change: Callable[[], None]) -> None:
        change()
        self._store_draft()
        self._go("change")

    def _go(self, step: str) -> None:
        invention = self.drafts.current
        if invention.fault and step != "start":
            step = "change"  # where the fault is explained
        self.clock.cancel("comparison")
        self._close_board()
        self.comparison, self.shelf.being_named = None, ""
        if step == "play":
            self._open_board(invention)
        if step == "keep" and self.drafts.is_own:
            self.shelf.offer(invention)
            self.shelf.being_named = ""
        if step != self.step:
            self.step = step
            self.focus("go", step)
        self._keep()

    def _keep(self) -> None:
        if self.step != "start" and not self.drafts.current.fault:
            invention, aside = self.drafts.current, list(map(game_file.text_of, self.drafts.aside))
            kept: list[object] = [self.step, game_file.text_of(invention), aside]
            if table := self._race_of(invention):
                kept += [self.against, table.save()]
            self.send({"type": "keep", "kept": kept})

    def _restore_race(self, invention: Invention, kept: list[Any]) -> None:
        """Take up the race that `_keep` described, unless there was none or it is damaged."""
        with suppress(AttributeError, LookupError, OverflowError, TypeError, ValueError):
            against, saved = kept
            options = Options().changed(**invention.options, against=against)
            table = RaceTable.restore(invention.game, saved, options)
            self.against = against
            self._race = self._setting(invention), table

    def _setting(self, invention: Invention) -> object:
        return invention.game, invention.options, self.against

    def _race_of(self, invention: Invention) -> Table[Any] | None:
        """The race that was left, unless it is over or was for another game or opponent."""
        setting, table = self._race
        return (
            table
            if table and setting == self._setting(invention) and not table.state.over
            else None
        )

    def _open_board(self, invention: Invention) -> None:
        given = invention.options | {"against": self.against, "language": self.language}
        table = self._race_of(invention) or table_for(invention.game, Options().changed(**given))
        self._race = self._setting(invention), table
        self.board = Board(self._pass_on, table, given, on_change=self._keep)
        self.boards_opened += 1

    def _pass_on(self, message: Message) -> None:
        # An invented game has the number of its origin, to which the map's car would move.
        if not (message["type"] == "remember" and "game" in message["settings"]):
            self.send({"type": "board", "message": message})

    def _close_board(self) -> None:
        if self.board:
            self.board.close()
            self.board = None

    def _rename(self, name: str) -> None:
        self.drafts.current = invention = self.drafts.current.named(name)
        self._store_draft()
        self._keep()
        self.shelf.offer(invention)
        if len(tidy_name(name)) > MAX_NAME:
            self.alert(say("workshop.name_cut", most=MAX_NAME, name=invention.name))

    def _store_draft(self) -> None:
        # A stray tap on another game must not wipe out what was there before a reload.
        if not self.drafts.current.fault and self.drafts.is_own:
            self.send({"type": "draft", "text": game_file.text_of(self.drafts.current)})

    def _download(self, suffix: str, made: tuple[bytes, tuple[str, ...]]) -> None:
        name = f"{game_file.file_stem(self.drafts.current)}.{suffix}"
        self.download(name, made[0])
        self.inform(" ".join((say("workshop.saved", file=name), *made[1])))


def _printed(invention: Invention, paper: Paper) -> tuple[bytes, tuple[str, ...]]:
    try:
        from kit.paper.invented import invented_pdf
    except ImportError as error:  # as in JupyterLite's kernel
        raise PaperError(say("workshop.print.missing")) from error
    return invented_pdf(invention, paper)
