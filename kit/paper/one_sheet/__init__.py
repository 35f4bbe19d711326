"""A game on one sheet, with nothing to cut or glue."""

from kit.paper.pdf.sheets import SIDEWAYS, Sheets
from kit.rules.base import GameId
from kit.rules.race.fields import NINE_GAMES
from kit.words import say

GAMES: tuple[GameId, ...] = ("first-steps", *NINE_GAMES, "number-line")


def add_one_sheet(sheets: Sheets, game: GameId) -> None:
    """Add the one page on which a pair plays `game`, which is one of `GAMES`."""
    sheets.headed_page(str(game), say("paper.small_parts"), SIDEWAYS)
