"""The 1,2,3 kit: board games that teach children of 3 to 7 to count.

The names in `__all__` are public, and keep working in every later release. All else may change.
"""

import warnings
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from kit import rules

if TYPE_CHECKING:
    from kit.board.picture import Picture
    from kit.views.board import BoardWidget
    from kit.views.teacher import TeacherPage
    from kit.views.workshop import Workshop

__all__ = ["check", "menu", "picture", "play", "puzzle", "rules", "teacher", "workshop"]

_P = ParamSpec("_P")
_T = TypeVar("_T")


def _without_traceback(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Cut a `ValueError`'s traceback, so that a teacher who mistypes sees only the sentence."""

    @wraps(function)
    def checked(*arguments: _P.args, **options: _P.kwargs) -> _T:
        try:
            return function(*arguments, **options)
        except ValueError as mistake:
            raise mistake.with_traceback(None) from None

    return checked


def _language_option(language: str | None) -> dict[str, Any]:
    return {} if language is None else {"language": language}


# The functions import what they need, so that `from kit import rules` loads no widgets.


@_without_traceback
def play(
    game: Any, *, seed: int | None = None, position: Any = None, **options: Any
) -> "BoardWidget":
    """Return a board on which to play `game`: 1 to 9, "checkers", "tic-tac-toe" or a `rules.game`.

    `game` may also be the path of a file that the workshop saved.
    `seed` fixes the cards and the dice. `position` is a state, or a text such as "B:3:5:2".
    With `against="computer"`, `level` is 1, 2 or 3; with no level, the child picks one.
    The race games take `help` ("guided", "count" or "alone"), `counting` ("steps" or "spaces"),
    `double_three` ("six" or "threes"), and the switches `numerals`, `questions`, `flick`,
    `small_cards`, `both_finish` and `miscounts`. Checkers takes `rows` (1, 2 or 3).
    `language` is "en", "fr" or "es"; with none, the board follows the browser.
    `whiteboard=True` is for two teams, with buttons along the bottom and nothing recorded.
    Anything else raises `ValueError`, in one sentence.
    """
    from kit.families import table_for
    from kit.inventing.named_file import load_if_a_path
    from kit.table.options import Options, check_names
    from kit.views.board import BoardWidget
    from kit.words import use_language

    check_names(options, "seed", "position")
    with use_language(options.get("language")):
        game, its_own = load_if_a_path(game)
    options = its_own | options
    table = table_for(game, Options(**options), seed=seed, position=position)
    return BoardWidget(table, options)


@_without_traceback
def menu(**options: Any) -> "BoardWidget":
    """Return a board that opens on the picture menu. It takes the options of `play`."""
    from kit.table.options import Options
    from kit.views.board import BoardWidget

    Options(**options)  # refused before any widget is made
    return BoardWidget(None, options)


@_without_traceback
def puzzle(game: Any, number: int = 1, *, language: str | None = None) -> "BoardWidget":
    """Return a board with a puzzle of "checkers" or "tic-tac-toe", which leads to the next."""
    from kit.families import puzzle_for
    from kit.views.board import BoardWidget

    return BoardWidget(puzzle_for(game, number), _language_option(language))


@_without_traceback
def picture(game: Any, position: Any = None, **options: Any) -> "Picture":
    """Return a still picture of `game` at its start, or of `position` with its move counted."""
    from kit.board.picture import Picture
    from kit.families import table_for
    from kit.inventing.named_file import load_if_a_path
    from kit.table.options import Options, check_names
    from kit.words import use_language

    check_names(options, "position")
    with use_language(options.get("language")):
        game, its_own = load_if_a_path(game)
    options = its_own | options
    return Picture(table_for(game, Options(**options), seed=0, position=position))


@_without_traceback
def check(game: Any, *, seed: int | None = None, language: str | None = None) -> "BoardWidget":
    """Return a board with the quiz "Ready for the next game?", on what is new in `game`."""
    from kit.families import quiz_for
    from kit.views.board import BoardWidget

    quiz = quiz_for(game, seed=seed)
    if type(game) is type(quiz.game) and game != quiz.game:
        sentence = f"A changed game has no quiz of its own; this is the unchanged Game {game.id}'s."
        warnings.warn(sentence, stacklevel=3)
    return BoardWidget(quiz, _language_option(language))


@_without_traceback
def teacher(*, language: str | None = None) -> "TeacherPage":
    """Return the teacher's page: the roster, the class view, exports and the paper sets."""
    from kit.views.teacher import TeacherPage

    return TeacherPage(language=language)


@_without_traceback
def workshop(*, language: str | None = None) -> "Workshop":
    """Return the workshop, where a race game is changed by pictures, played, tested and kept."""
    from kit.views.workshop import Workshop

    return Workshop(language)
