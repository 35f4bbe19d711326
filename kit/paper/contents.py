"""Lists the files of the paper set, and what draws each."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from kit.course.lessons import LESSONS
from kit.paper import grid_games, one_sheet, plans
from kit.paper.classroom.class_set import file_name, with_names
from kit.paper.pdf.sheets import Sheets
from kit.paper.race import boards, dice, pieces
from kit.paper.sizes import Paper
from kit.progress.evidence import Child
from kit.rules.base import GameId
from kit.rules.race.fields import NINE_GAMES
from kit.words import current_language, say

#: The name of each game's one sheet.
ONE_SHEETS = {
    game: f"one-sheet-game-{game}" if game in NINE_GAMES else f"one-sheet-{game}"
    for game in one_sheet.GAMES
}
WITH_NO_LESSON = (ONE_SHEETS["number-line"],)
GAME_SET: dict[str, Callable[[Sheets], None]] = {
    **{name: partial(one_sheet.add_one_sheet, game=game) for game, name in ONE_SHEETS.items()},
    **{f"board-{n}": partial(boards.add_race_board, name=n) for n in boards.BOARDS},
    "cards": pieces.add_cards,
    "tray": pieces.add_tray,
    "cars-and-prizes": pieces.add_cars_and_prizes,
    "dice": dice.add_dice,
    "checkers": grid_games.add_checkers,
    "tic-tac-toe": grid_games.add_tic_tac_toe,
}


def everything(
    paper: Paper, children: Sequence[Child], lessons: Path | None
) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """Every PDF by its file's name, and the warnings."""
    # Hers come first, so that a mistake in one is reported at once.
    own, warnings = plans.own_pdfs(paper, lessons) if lessons else ({}, [])
    files = _game_set(paper, current_language()) | plans.kit_pdfs(paper) | own
    named, more = with_names(paper, children)
    return files | named, (*warnings, *more)


def by_lesson() -> dict[str, tuple[str, ...]]:
    """Each lesson's plan and then the files that its game is played with, by its title."""
    return {
        lesson.title: (plans.file_name(lesson.file_stem), *map(file_name, _played_with(lesson.id)))
        for lesson in LESSONS
    }


def _played_with(game: GameId) -> tuple[str, ...]:
    if isinstance(game, str):
        return tuple(name for name in (ONE_SHEETS.get(game, game),) if name in GAME_SET)
    board = next(name for name, games in boards.BOARDS.items() if game in games)
    chance = ("dice",) if NINE_GAMES[game].dice else ("cards", "tray")
    return ONE_SHEETS[game], f"board-{board}", *chance, "cars-and-prizes"


@cache
def _game_set(paper: Paper, language: str) -> dict[str, bytes]:
    """`language` is the current one, and keeps the cache's entries apart."""
    files = {}
    for name, add in GAME_SET.items():
        sheets = Sheets(paper, say(f"paper.title.{name}"))
        add(sheets)
        files[file_name(name)] = sheets.finish()
    return files
