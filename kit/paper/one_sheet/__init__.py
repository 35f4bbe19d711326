"""A game on one sheet, with nothing to cut or glue."""

from dataclasses import replace

from kit.paper.one_sheet import frame, tracks
from kit.paper.one_sheet.garage import add_garage
from kit.paper.one_sheet.spinner import spinner
from kit.paper.pdf.sheets import Sheets
from kit.rules.base import GameId
from kit.rules.race.fields import NINE_GAMES, Rules
from kit.scene.shapes import Box
from kit.words import say

GAMES: tuple[GameId, ...] = ("first-steps", *NINE_GAMES, "number-line")
NUMBER_LINE = replace(NINE_GAMES[4], deck=(), dice=((1, 1, 2, 2),), exact=False)


def add_one_sheet(sheets: Sheets, game: GameId) -> None:
    """Add the one page on which a pair plays `game`, which is one of `GAMES`."""
    if game not in GAMES:
        raise ValueError(f"There is no sheet for the game {game!r:.40}.")
    if game == "first-steps":
        add_garage(sheets)
        return
    rules = NINE_GAMES[game] if isinstance(game, int) else NUMBER_LINE
    title = say(f"game.{game}.title" if isinstance(game, int) else f"sheet.title.{game}")
    is_loop = rules.track == "loop"
    frame.start_page(sheets, game if isinstance(game, int) else 1, 150 if is_loop else 95)
    frame.add_title(sheets, title, say(f"sheet.need.{rules.cars}"))
    steps = say(f"sheet.rules.{game}").splitlines()
    (_add_loop if is_loop else _add_straight)(sheets, rules, steps)


def _add_straight(sheets: Sheets, rules: Rules, steps: list[str]) -> None:
    sheets.draw(tracks.straight(rules, Box(3, 23, 253, 69)))
    sheets.draw(spinner(rules, 0, 41.5).at(45, 139))
    for number, row in enumerate(Box(96, 99, 163, 68).rows(1, 1, 1, 1), 1):
        frame.add_step(sheets, number, steps[number - 1], row, 4.3)
    frame.add_how_to_spin(sheets, Box(96, 170, 163, 11))


def _add_loop(sheets: Sheets, rules: Rules, steps: list[str]) -> None:
    sheets.draw(tracks.loop(rules, Box(2, 19, 255, 129)))
    # A longer step gets a wider column, so that all four are in one size of type.
    columns = Box(0, 152.5, 259, 27).columns(*(len(step) + 45 for step in steps), gap=3)
    for number, column in enumerate(columns, 1):
        frame.add_step(sheets, number, steps[number - 1], column, 3.4)
    frame.add_how_to_spin(sheets, Box(140, 181.5, 119, 8.5))
