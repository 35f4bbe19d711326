"""Which files there are, and what goes into each."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from kit.course.course import LESSONS
from kit.paper import Paper, dice, duels, keepsakes, observation, race_boards, race_pieces
from kit.paper.names import Names
from kit.paper.plan_pages import plan_file_name, plan_pdfs
from kit.paper.sheets import Sheets
from kit.progress.evidence import Child, GameId
from kit.rules.race.fields import NINE_GAMES
from kit.words import current_language, say
from kit.words.file_names import stem

GAME_SET: dict[str, Callable[[Sheets], None]] = {
    **{f"board-{n}": partial(race_boards.add_race_board, name=n) for n in race_boards.BOARDS},
    "cards": race_pieces.add_cards,
    "tray": race_pieces.add_tray,
    "cars-and-prizes": race_pieces.add_cars_and_prizes,
    "dice": dice.add_dice,
    "checkers": duels.add_checkers,
    "tic-tac-toe": duels.add_tic_tac_toe,
}
CLASS_SET = {
    "observation-sheets": observation.add_observation_sheets,
    "name-cards": keepsakes.add_name_cards,
    "certificates": keepsakes.add_certificates,
}


def everything(paper: Paper, children: Sequence[Child]) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """The files, and the warnings."""
    names, files = Names(), dict(_for_any_class(paper, current_language()))
    for name, add in CLASS_SET.items():
        sheets = Sheets(paper, say(f"paper.title.{name}"), names.letterer)
        add(sheets, children, names)
        files[_file_name(name)] = sheets.finish()
    return files, names.warnings


def by_lesson() -> dict[str, tuple[str, ...]]:
    """Each lesson's plan and then the files that its game is played with, by its title."""
    return {
        lesson.title: (plan_file_name(lesson.file_stem), *map(_file_name, _played_with(lesson.id)))
        for lesson in LESSONS
    }


def _played_with(game: GameId) -> tuple[str, ...]:
    if isinstance(game, str):
        return (game,) if game in GAME_SET else ()
    board = next(name for name, games in race_boards.BOARDS.items() if game in games)
    chance = ("dice",) if NINE_GAMES[game].dice else ("cards", "tray")
    return f"board-{board}", *chance, "cars-and-prizes"


def _file_name(name: str) -> str:
    return f"{stem(f'file.{name}')}.pdf"


@cache
def _for_any_class(paper: Paper, language: str) -> dict[str, bytes]:
    """`language` is the one that is being spoken, and keeps the cache's entries apart."""
    files = {}
    for name, add in GAME_SET.items():
        sheets = Sheets(paper, say(f"paper.title.{name}"))
        add(sheets)
        files[_file_name(name)] = sheets.finish()
    return files | plan_pdfs(paper)
