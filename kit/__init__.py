"""The 1,2,3 kit: board games that teach children of 3 to 7 to count.

The names in `__all__` are public, and keep working in every later release. All else may change.
"""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from kit import rules

if TYPE_CHECKING:
    from kit.board.picture import Picture
    from kit.views.board import Board
    from kit.views.teacher import TeacherPage
    from kit.views.workshop import Workshop

__all__ = ["check", "menu", "picture", "play", "puzzle", "rules", "teacher", "workshop"]

_P = ParamSpec("_P")
_T = TypeVar("_T")


def _briefly(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """A teacher who mistypes should see the sentence, and not pages of the kit's insides."""

    @wraps(function)
    def checked(*arguments: _P.args, **options: _P.kwargs) -> _T:
        try:
            return function(*arguments, **options)
        except ValueError as mistake:
            raise mistake.with_traceback(None) from None

    return checked


def _in(language: str | None) -> dict[str, Any]:
    return {} if language is None else {"language": language}


# The functions import what they need, so that `from kit import rules` loads no widgets.


@_briefly
def play(
    game: Any, /, *, seed: int | None = None, position: str | None = None, **options: Any
) -> "Board":
    """A board on which to play `game`: 1 to 9, "checkers", "tic-tac-toe" or a `rules.game`.

    `game` may also be the path of a file that the workshop saved.
    `seed` fixes the cards and the dice. `position` starts from a position such as "B:3:5:2".
    With `against="computer"`, `level` is 1, 2 or 3; with no level, the child picks one.
    The race games take `help` ("guided", "count" or "alone"), `counting` ("steps" or "spaces"),
    `double_three` ("six" or "threes"), and the switches `numerals`, `questions`, `flick`,
    `small_cards`, `both_finish` and `miscounts`. Checkers takes `rows` (1, 2 or 3).
    `language` is "en", "fr" or "es"; with none, the board follows the browser.
    `whiteboard=True` is for two teams, with buttons along the bottom and nothing recorded.
    Anything else raises `ValueError`, in one sentence.
    """
    from kit.families import opened, table_for
    from kit.table.options import Options
    from kit.views.board import Board
    from kit.words import use_language

    with use_language(options.get("language")):
        game, its_own = opened(game)
    options = its_own | options
    table = table_for(game, Options().changed(**options), seed=seed, position=position)
    return Board(table, options)


@_briefly
def menu(**options: Any) -> "Board":
    """A board that opens on the picture menu. It takes the options of `play`."""
    from kit.table.options import Options
    from kit.views.board import Board

    Options().changed(**options)  # refused before any widget is made
    return Board(None, options)


@_briefly
def puzzle(game: Any, /, number: int = 1, *, language: str | None = None) -> "Board":
    """A board with a puzzle of "checkers" or "tic-tac-toe". Solving it leads on to the next."""
    from kit.table.duel.puzzles import PuzzleTable
    from kit.views.board import Board

    return Board(PuzzleTable(game, number), _in(language))


@_briefly
def picture(game: Any, /, position: str | None = None, **options: Any) -> "Picture":
    """A still picture of `game` as it is set out, or of `position` with its move counted out."""
    from kit.board.picture import Picture
    from kit.families import opened, table_for
    from kit.table.options import Options
    from kit.words import use_language

    with use_language(options.get("language")):
        game, its_own = opened(game)
    options = its_own | options
    return Picture(table_for(game, Options().changed(**options), seed=0, position=position))


@_briefly
def check(game: Any, /, *, seed: int | None = None, language: str | None = None) -> "Board":
    """A board with "Ready for the next game?": a few picture tasks on what is new in `game`."""
    from kit.table.options import Options
    from kit.table.quiz.table import QuizTable
    from kit.views.board import Board

    game_id = getattr(game, "id", None) or rules.game(game).id
    return Board(QuizTable(game_id, Options(), seed=seed), _in(language))


@_briefly
def teacher(*, language: str | None = None) -> "TeacherPage":
    """The teacher's page: the roster, the class view, exports and the paper sets."""
    from kit.views.teacher import TeacherPage

    return TeacherPage(language=language)


@_briefly
def workshop(*, language: str | None = None) -> "Workshop":
    """The workshop: change a race game by pictures, then play it, test it, save it or print it."""
    from kit.views.workshop import Workshop

    return Workshop(language)
