"""The one table that joins each family's games to its tables and its scenes.

Nothing else asks which family a game is of. A new family is a new row of `FAMILIES`.
"""

import copy
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from kit import rules
from kit.players import Strategy
from kit.progress import placement
from kit.progress.steps import PitStop, Practice
from kit.rules.base import Game, GameId
from kit.rules.garage import FIRST_STEPS, FirstSteps
from kit.rules.race.fields import NINE_GAMES
from kit.rules.race.game import RaceGame
from kit.scene.checkers import board as checkers_board
from kit.scene.checkers import compose as checkers
from kit.scene.garage import compose as garage
from kit.scene.introduction import add_introduction
from kit.scene.menu.compose import menu_scene
from kit.scene.picker import picker_scene
from kit.scene.race import compose as race
from kit.scene.race import quiz as race_quiz
from kit.scene.race import tile as race_tile
from kit.scene.scene import Scene, Size
from kit.scene.shapes import Art
from kit.scene.tictactoe import board as tictactoe_board
from kit.scene.tictactoe import compose as tictactoe
from kit.table.checkers.quiz import CheckersQuiz
from kit.table.checkers.table import CheckersPuzzles, CheckersTable
from kit.table.garage.table import Garage
from kit.table.introduction import Introduction
from kit.table.menu import Menu
from kit.table.options import Options
from kit.table.picker import Picker
from kit.table.quiz.table import QuizTable
from kit.table.quiz.tasks import TaskPlan
from kit.table.race.placement import Placement
from kit.table.race.quiz import RaceQuiz
from kit.table.race.table import RaceTable
from kit.table.screen import Screen
from kit.table.table import Table
from kit.table.tictactoe.quiz import TicTacToeQuiz
from kit.table.tictactoe.table import TicTacToePuzzles, TicTacToeTable


class Mode(NamedTuple):
    """A class of screen, and the function that draws it."""

    screen: Any
    scene: Callable[[Any, Size], Scene]


@dataclass(frozen=True)
class Family:
    games: tuple[Game[Any, Any], ...]  # as they are on the menu
    tile: Callable[[Any], Art]  # draws one of them for the menu, in a box 280 by 210
    play: Mode
    quiz: Mode | None = None
    puzzles: Mode | None = None


FAMILIES = [
    Family(
        tuple(RaceGame(fields, number) for number, fields in NINE_GAMES.items()),
        race_tile.tile,
        Mode(RaceTable, race.race_scene),
        Mode(RaceQuiz, race_quiz.quiz_scene),
    ),
    Family(
        (rules.game("checkers"),),
        checkers_board.tile,
        Mode(CheckersTable, checkers.game_scene),
        Mode(CheckersQuiz, checkers.quiz_scene),
        Mode(CheckersPuzzles, checkers.puzzle_scene),
    ),
    Family(
        (rules.game("tic-tac-toe"),),
        tictactoe_board.tile,
        Mode(TicTacToeTable, tictactoe.game_scene),
        Mode(TicTacToeQuiz, tictactoe.quiz_scene),
        Mode(TicTacToePuzzles, tictactoe.puzzle_scene),
    ),
    Family((FirstSteps(),), garage.tile, Mode(Garage, garage.garage_scene)),
]


def game_ids() -> tuple[GameId, ...]:
    return tuple(game.id for family in FAMILIES for game in family.games)


def look_up(asked: Any) -> tuple[Family, Game[Any, Any]]:
    """Return the family and the unchanged game that `asked` is, names, or was made from.

    Raises `ValueError`, in one sentence, if there is no such game.
    """
    name = getattr(asked, "id", asked)
    plain = str(name).strip().lower().replace("_", "-").replace(" ", "-")
    for family in FAMILIES:
        for game in family.games:
            if str(game.id) == plain:
                return family, game
    return look_up(rules.game(name))


def game_for(asked: Any) -> Game[Any, Any]:
    """Return the game that `asked` is or names, with any changes that it has."""
    _, unchanged = look_up(asked)
    game: Game[Any, Any] = asked if type(asked) is type(unchanged) else unchanged
    return game


def changes_in(game: Any) -> str:
    """Return how a game differs from its original, as `rules.game` takes it: "length=6"."""
    unchanged: Any = look_up(game)[1]
    if game == unchanged:
        return ""
    own, usual = asdict(game.rules), asdict(unchanged.rules)
    return ", ".join(f"{name}={own[name]!r}" for name in own if own[name] != usual[name])


def table_for(
    game: Any, options: Options, *, seed: int | None = None, position: Any = None
) -> Table[Any]:
    """Set out a game or its name. Raises `ValueError` for a wrong game, seed or position."""
    family, unchanged = look_up(game)
    played = game_for(game)
    is_changed = played != unchanged
    if type(position) is type(played.start()):
        played, position = family.play.screen.game_for(played, position), str(position)
    table: Table[Any] = family.play.screen(played, options, seed=seed, position=position)
    table.is_changed = is_changed
    return table


def quiz_for(game: Any, options: Options | None = None, *, seed: int | None = None) -> QuizTable:
    """Set out a game's quiz. A game with changed rules gets that of its original."""
    family, unchanged = look_up(game)
    if family.quiz is None:
        raise ValueError(f"Game {unchanged.id} has no quiz.")
    quiz: QuizTable = family.quiz.screen(unchanged, options, seed=seed)
    return quiz


def class_check(name: str, game: Any, positions: str) -> QuizTable:
    """Set out the check that a teacher has set. Raises `ValueError` if it cannot be done."""
    quiz = quiz_for(game, seed=0)
    quiz.set_for_class(name, positions.split())
    return quiz


def tasks_for(
    step: PitStop | Practice,
    options: Options | None = None,
    *,
    seed: int | None = None,
) -> QuizTable:
    """Set out a pit stop or a practice."""
    family, game = look_up(step.game)
    if family.quiz is None:
        raise ValueError(f"Game {game.id} has no tasks.")
    if isinstance(step, PitStop):
        plan = TaskPlan(step.skills, numbers=step.numbers)
    else:
        plan = TaskPlan(slip=step.slip)
    tasks: QuizTable = family.quiz.screen(game, options, seed=seed, plan=plan)
    return tasks


def placement_drive(
    options: Options | None = None,
    *,
    age: int | None = None,
    seed: int | None = None,
) -> Placement:
    """Set out a placement drive, whose first task is from the game at which `age` starts."""
    first = placement.starting_game(age)
    first = first if isinstance(first, int) else 1
    return Placement(placement.next_task, placement.placed, first, options, seed=seed)


def restore_table(saved: Any, options: Options) -> Table[Any]:
    """Return the table whose `save` gave `saved`."""
    if "placement" in saved:
        first, seed = saved["placement"], saved["seed"]
        drive = Placement(placement.next_task, placement.placed, first, options, seed=seed)
        drive.resume(saved)
        return drive
    family, game = look_up(saved["game"])
    is_quiz = "stars" in saved and game.id != FIRST_STEPS
    mode = family.puzzles if "puzzle" in saved else family.quiz if is_quiz else family.play
    if mode is None:
        raise ValueError(f"Game {game.id} cannot have saved this.")
    table: Table[Any] = mode.screen.restore(game, saved, options)
    return table


def puzzle_for(game: Any, number: int = 1) -> Table[Any]:
    """Set out one of a game's puzzles."""
    family, unchanged = look_up(game)
    if family.puzzles is None:
        others = " or ".join(repr(game.id) for f in FAMILIES if f.puzzles for game in f.games)
        raise ValueError(f"Game {unchanged.id} has no puzzles; choose {others}.")
    puzzle: Table[Any] = family.puzzles.screen(unchanged, number)
    return puzzle


def strategy_of(game: Any) -> Strategy:
    """Return how the computer plays `game`."""
    if look_up(game)[1].id == FIRST_STEPS:
        raise ValueError("First steps has no opponent; choose another game.")
    strategy: Strategy = look_up(game)[0].play.screen.strategy
    return strategy


def scene_of(screen: Screen, size: Size) -> Scene:
    if isinstance(introduction := screen.activity, Introduction):
        waiting = copy.copy(screen)
        waiting.activity = introduction.behind
        add_introduction(scene := scene_of(waiting, size), introduction.page)
        return scene
    modes = (mode for f in FAMILIES for mode in (f.play, f.quiz, f.puzzles) if mode)
    drive = Mode(Placement, race_quiz.quiz_scene)
    others = Mode(Menu, _menu_scene), Mode(Picker, picker_scene)
    scenes: dict[type, Callable[[Any, Size], Scene]] = dict((*modes, drive, *others))
    # A quiz's task is a game's table with changes, and is drawn as that game when it is alone.
    return next(scenes[kind] for kind in type(screen).__mro__ if kind in scenes)(screen, size)


def _menu_scene(menu: Menu, size: Size) -> Scene:
    return menu_scene(menu, size, tile_of)


def tile_of(name: GameId) -> Art:
    family, game = look_up(name)
    return family.tile(game)
