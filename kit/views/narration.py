"""The board in words, for a screen reader: what has happened, and what the keyboard is on."""

from typing import Any

from kit.rules.checkers.board import row_and_column
from kit.rules.checkers.game import CheckersState
from kit.rules.race.fields import FLAT
from kit.rules.race.position import COLOURS, Car
from kit.rules.tictactoe.game import TicTacToeState
from kit.scene.screens import Screen
from kit.table.check.duel import LIGHT_SQUARES
from kit.table.duel.table import DuelTable
from kit.table.menu import GAMES
from kit.table.picker import Picking
from kit.table.quiz.table import QuizTable
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.questions import Asking
from kit.table.race.table import RaceTable
from kit.table.targets import Target, place_of
from kit.words import say


class Narrator:
    """It tells only what has changed, or a count of three would be three paragraphs."""

    def __init__(self) -> None:
        self._told: list[str] = []

    def next(self, screen: Screen, prompt: str, focus: Target | None) -> str:
        facts = [*_facts(screen), prompt]
        news = [fact for fact in facts if fact not in self._told]
        self._told = facts
        if focus:
            news.append(say("tell.focus", name=name_of(focus, screen)))
        return " ".join(news)

    def everything(self) -> str:
        return " ".join(self._told)


def name_of(target: Target, screen: Screen) -> str:
    table, number = _in_play(screen), target.number
    match target.kind:
        case "game":
            return say(f"game.{GAMES[number]}.title")
        case "level":
            return say(f"option.level.{number}")
        case "verdict" | "opponent":
            return say(f"name.{target.kind}.{number}")
        case "square" | "die":
            return say(f"name.{target.kind}", number=number + 1)
        case "pile" if isinstance(table, RaceTable) and table.rules.dice:
            return say("name.cup")
        case "child" if isinstance(screen.activity, Picking):
            return screen.activity.tags[number].name
        case "answer" if isinstance(screen.activity, Asking):
            choice = screen.activity.question.choices[number]
            return say(f"colour.{choice}") if choice in COLOURS else str(choice)
        case "space" | "pit" if isinstance(table, RaceTable):
            return _place_and_cars(table, target)
        case "light":
            row, column = LIGHT_SQUARES[target]
            return say("name.cell", row=row + 1, column=column + 1)
        case "cell" if isinstance(table, DuelTable):
            return _cell_and_piece(table, number)
    return say(f"name.{target.kind}")


def _in_play(screen: Screen) -> Any:
    return screen.task_table if isinstance(screen, QuizTable) else screen


def _facts(screen: Screen) -> list[str]:
    table = _in_play(screen)
    if isinstance(table, RaceTable):
        return [*(_cars(table, colour) for colour in COLOURS), *_showing(table), *_count(table)]
    return _duel_facts(table) if isinstance(table, DuelTable) else []


def _cars(table: RaceTable, colour: str) -> str:
    cars = table.state.cars(colour)
    if table.rules.fill:
        return say("tell.placed", player=colour, n=cars[0].distance)
    places = ", ".join(_whereabouts(table, colour, car) for car in cars)
    return say("tell.cars", player=colour, places=places)


def _whereabouts(table: RaceTable, colour: str, car: Car) -> str:
    rules = table.rules
    if car.distance >= rules.goal:
        return say("name.home")
    place = _place(place_of(rules, colour, car))
    lap = (car.distance - 1) // rules.length + 1
    return say("name.lap", place=place, lap=lap) if lap > 1 else place


def _showing(table: RaceTable) -> list[str]:
    faces = [say("name.flat") if face == FLAT else str(face) for face in table.state.faces]
    key = "tell.dice" if table.rules.dice else "tell.card"
    return [say(key, faces=", ".join(faces))] if faces else []


def _count(table: RaceTable) -> list[str]:
    activity = table.activity
    if isinstance(activity, Driving) and activity.steps:
        return [say("tell.step", place=_place(activity.steps[-1]))]
    if isinstance(activity, Filling) and activity.taken:
        return [say("tell.taken", n=activity.taken - activity.placed)]
    return []


def _place(target: Target) -> str:
    return say(f"name.{target.kind}", number=target.number) if target.number else say("name.start")


def _place_and_cars(table: RaceTable, target: Target) -> str:
    cars = [
        say("name.car", player=colour)
        for colour in COLOURS
        for car in table.state.cars(colour)
        if not table.rules.fill and place_of(table.rules, colour, car) == target
    ]
    return ", ".join([_place(target), *cars])


def _duel_facts(table: DuelTable) -> list[str]:
    move: Any = table.lineup.last_move
    if move is None:
        pieces = (_cell_and_piece(table, number) for number in _pieces(table.state))
        return [say("tell.pieces", pieces=listed)] if (listed := "; ".join(pieces)) else []
    player, state = table.sitting.entries[-1].by, table.state
    if isinstance(state, TicTacToeState):
        return [say("tell.marked", player=player, place=_cell(state, move.cell))]
    start, end = (_cell(state, square) for square in (move.path[0], move.path[-1]))
    if move.captured:
        return [say("tell.jumped", player=player, start=start, end=end, n=len(move.captured))]
    return [say("tell.moved", player=player, start=start, end=end)]


def _pieces(state: CheckersState | TicTacToeState) -> dict[int, str]:
    if isinstance(state, TicTacToeState):
        return {n: say("name.piece", player=side) for n, side in enumerate(state.cells) if side}
    return {
        square: say("name.king" if piece.king else "name.piece", player=piece.colour)
        for square, piece in state.pieces().items()
    }


def _cell_and_piece(table: DuelTable, number: int) -> str:
    return ", ".join(filter(None, (_cell(table.state, number), _pieces(table.state).get(number))))


def _cell(state: CheckersState | TicTacToeState, number: int) -> str:
    """Checkers' rows are counted from Red's side, as its squares are."""
    if isinstance(state, TicTacToeState):
        row, column = divmod(number, 3)
    else:
        row, column = row_and_column(number)
    return say("name.cell", row=row + 1, column=column + 1)
