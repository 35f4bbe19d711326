"""The 1,2,3 kit: board games that teach children of 3 to 7 to count.

The names in `__all__` are public, and keep working in every later release. All else may change.
"""

import warnings
from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from kit import rules

if TYPE_CHECKING:
    from pandas import DataFrame

    from kit.board.picture import Picture
    from kit.classroom.tries import TryRow
    from kit.course.exercises import Verdict
    from kit.players import Player
    from kit.views.board import BoardWidget
    from kit.views.link import Link
    from kit.views.match import MatchResult
    from kit.views.materials.deck import Deck
    from kit.views.materials.dice import Dice
    from kit.views.materials.replay import Replay
    from kit.views.materials.row import Row
    from kit.views.materials.tally import Tally
    from kit.views.materials.track import Track
    from kit.views.teacher import Teacher
    from kit.views.workshop import Workshop

__all__ = [
    "check",
    "deck",
    "dice",
    "exercise",
    "knower_level",
    "link",
    "match",
    "menu",
    "picture",
    "play",
    "player",
    "puzzle",
    "replay",
    "row",
    "rules",
    "study",
    "tally",
    "teacher",
    "track",
    "tries",
    "workshop",
]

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
    game: Any,
    *,
    seed: int | None = None,
    position: Any = None,
    name: str | None = None,
    **options: Any,
) -> "BoardWidget":
    """Return a board on which to play `game`: 1 to 9, "checkers", "tic-tac-toe" or a `rules.game`.

    `game` may also be "first-steps", or the path of a file that the workshop saved.
    `seed` fixes the cards and the dice. `position` is a state, or a text such as "B:3:5:2".
    With `against="computer"`, `level` is 1, 2 or 3; with no level, the child picks one.
    `against` may also be a player of your own: a function of a game and a state.
    The race games take `help` ("guided", "count" or "alone"), `counting` ("steps" or "spaces"),
    `double_three` ("six" or "threes"), and the switches `numerals`, `questions`, `flick`,
    `small_cards`, `both_finish` and `miscounts`. Checkers takes `rows` (1, 2 or 3).
    `language` is "en", "fr" or "es"; with none, the board follows the browser.
    `whiteboard=True` is for two teams, with buttons along the bottom and nothing recorded.
    With a `name`, or with changed rules, a class's tries are recorded but judge nobody.
    Anything else raises `ValueError`, in one sentence.
    """
    from kit.families import table_for
    from kit.inventing.named_file import load_if_a_path
    from kit.players.own import checked
    from kit.table.options import Options, check_names
    from kit.views.board import BoardWidget
    from kit.words import use_language

    check_names(options, "seed", "position", "name")
    with use_language(options.get("language")):
        game, its_own = load_if_a_path(game)
    options = its_own | options
    own = checked(options["against"]) if callable(options.get("against")) else None
    if own and options.get("level") is not None:
        raise ValueError("level is for against='computer'; leave it out for a player of your own.")
    options |= {"against": "computer"} if own else {}
    table = table_for(game, Options(**options), seed=seed, position=position)
    if own:
        table.computer.take_player(own)
    if name is not None:
        table.record_under(name)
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
def check(
    game: Any,
    *,
    positions: Any = None,
    name: str | None = None,
    seed: int | None = None,
    language: str | None = None,
) -> "BoardWidget":
    """Return a board with the quiz "Ready for the next game?", on what is new in `game`.

    `positions` is a list of your own tasks, such as ["B:2:4:3"]. `results` has each first try.
    With a `name`, every child has the same tasks, which are recorded under it and judge nobody.
    """
    from kit.families import game_for, quiz_for
    from kit.views.board import BoardWidget

    quiz = quiz_for(game, seed=0 if name and seed is None else seed)
    if positions is not None:
        quiz.pose(game_for(game), positions)
    elif game_for(game) != quiz.game:
        sentence = f"A changed game has no quiz of its own; this is the unchanged Game {game.id}'s."
        warnings.warn(sentence, stacklevel=3)
    if name is not None:
        quiz.record_under(name)
    return BoardWidget(quiz, _language_option(language))


@_without_traceback
def teacher(*, language: str | None = None) -> "Teacher":
    """Return the teacher's page: the roster, the class view, exports and the paper sets."""
    from kit.views.teacher import Teacher

    return Teacher(language)


@_without_traceback
def knower_level(pairs: Iterable[tuple[int, int]]) -> int | str:
    """Return 0 to 5 or "CP" for a child's `(asked, given)` pairs in the task "give me N"."""
    from kit.progress.away import knower_level

    return knower_level(pairs)


@_without_traceback
def tries(class_name: str | None = None) -> "list[TryRow]":
    """Return one class's first tries, or every class's, as rows that `pandas.DataFrame` takes."""
    from kit.classroom.records import Records, RecordsError
    from kit.classroom.tries import first_tries

    try:
        return first_tries(Records(), None if class_name is None else str(class_name))
    except RecordsError as error:
        raise ValueError(str(error)) from None


@_without_traceback
def study(
    class_name: str | None = None, *, file: Any = None, language: str | None = None
) -> "DataFrame":
    """Return `tries` as a pandas table, and print where they came from.

    They are from an exported `file`, or else from the records, or else of a simulated class.
    """
    from kit.course.study import table_of_tries
    from kit.words import use_language

    with use_language(language):
        return table_of_tries(class_name, file)


@_without_traceback
def workshop(*, language: str | None = None) -> "Workshop":
    """Return the workshop, where a race game is changed by pictures, played, tested and kept."""
    from kit.views.workshop import Workshop

    return Workshop(language)


@_without_traceback
def link(
    game: Any,
    *,
    positions: Any = None,
    name: str = "",
    address: str | None = None,
    language: str | None = None,
) -> "Link":
    """Return a link that opens `game`, changed or not. A notebook shows it with its QR code.

    With `positions`, as for `check`, it opens that quiz. `name` is shown above the board.
    `address` is where the kit is published: a site, or a link to Binder.
    """
    from kit import links
    from kit.views.link import Link
    from kit.words import current_language, use_language

    with use_language(language):
        word = links.shared_game(game, positions, name).word
        asked = links.LinkOptions(word, language and current_language())
        return Link(links.play_link(address, asked))


@_without_traceback
def deck(cards: Any, *, seed: int | None = None, language: str | None = None) -> "Deck":
    """Return a shuffled deck: a game's, or one with these faces, such as [1, 2, 2]."""
    from kit.views.materials.deck import Deck

    return Deck(cards, seed, language)


@_without_traceback
def dice(faces: Any, *, seed: int | None = None, language: str | None = None) -> "Dice":
    """Return dice in a cup: a game's, or one die for each list of faces, such as [[1, 2, 3]]."""
    from kit.views.materials.dice import Dice

    return Dice(faces, seed, language)


@_without_traceback
def track(
    length: int = 10, *, colour: str = "blue", seed: int | None = None, language: str | None = None
) -> "Track":
    """Return a track of `length` spaces, with a "blue" or "red" car that counting taps move."""
    from kit.views.materials.track import Track

    return Track(length, colour, seed, language)


@_without_traceback
def tally(
    source: Any,
    by: Callable[[Any], Any] | None = None,
    *,
    columns: Any = None,
    seed: int | None = None,
    language: str | None = None,
) -> "Tally":
    """Return a picture graph of a list, or one that grows with a deck, dice or a board.

    `by` is given each item, and returns its column, a list of columns, or None to leave it out.
    `columns` lists those to show from the start, even while they are empty.
    """
    from kit.views.materials.tally import Tally

    return Tally(source, by, columns, seed, language)


@_without_traceback
def replay(board: "BoardWidget", *, language: str | None = None) -> "Replay":
    """Return a slider through the game on `board`. It keeps up as the game goes on."""
    from kit.views.materials.replay import Replay

    return Replay(board, language)


@_without_traceback
def row(*parts: Any) -> "Row":
    """Return an `HBox` of parts that wraps on a narrow screen, and has a picture with no kernel."""
    from kit.views.materials.row import Row

    return Row(parts)


@_without_traceback
def exercise(function: Callable[..., Any], *, language: str | None = None) -> "Verdict":
    """Try an answer to a notebook's exercise, which is known by the function's name."""
    from kit.course.exercises import Verdict

    return Verdict(function, language)


@_without_traceback
def player(level: int) -> "Player":
    """Return one of the kit's players, for any game: 0 plays at random, and 3 is the best."""
    from kit.families import strategy_of
    from kit.players.own import at_level

    return at_level(level, strategy_of)


def match(
    game: Any,
    first: "Player",
    second: "Player",
    games: int = 1000,
    *,
    seed: int | None = None,
    language: str | None = None,
) -> "MatchResult":
    """Play `games` games between two players, who take turns to start, and return the result.

    A player is a function of a game and a state, which returns one of `game.actions(state)`.
    """
    from kit.players import PlayerError
    from kit.views.match import MatchResult

    result = _without_traceback(MatchResult)(game, (first, second), games, seed, language)
    try:
        result.play()
    except PlayerError as mistake:  # whose cause leads to the line at which the player failed
        raise mistake.with_traceback(None) from mistake.__cause__
    return result
