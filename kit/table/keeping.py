"""A sitting as plain data, which a page keeps so that a new kernel can set the game out again.

It holds the seed and the moves, and the table is rebuilt by playing them. So whatever a page sends
back, the result is a position that the rules allow.
"""

from dataclasses import astuple
from typing import Any

from kit.families import table_for
from kit.rules.checkers.game import CheckersGame
from kit.table.duel.puzzles import PuzzleTable
from kit.table.duel.table import DuelTable
from kit.table.menu import GAMES
from kit.table.options import Options
from kit.table.quiz.table import QuizTable
from kit.table.race.opening import Lottery
from kit.table.race.table import RaceTable
from kit.table.sitting import Attempt
from kit.table.table import Table

MOST_ENTRIES = 3000
MOST_TRIES = 20
_DRAW, _FORFEIT = "*", "forfeit"


def kept(table: Table[Any]) -> dict[str, Any]:
    """A half-made move is left out. The tries at it stay, or a reload would wipe out a slip."""
    if isinstance(table, PuzzleTable):
        return {"game": table.game_id, "puzzle": table.number}
    position = table.game.notation(table.state)
    tries = [astuple(made) for made in table.sitting.first_tries() if made.position == position]
    common = {"game": table.game_id, "seed": table.sitting.seed, "tries": tries[-MOST_TRIES:]}
    if isinstance(table, QuizTable):
        return common | {"stars": list(table.stars)}
    assert isinstance(table, RaceTable | DuelTable)
    return common | {
        "position": table.position_as_given,
        "computer": [table.computer.colour, table.computer.level_picked],
        **(_kept_race(table) if isinstance(table, RaceTable) else _kept_duel(table)),
    }


def restored(data: Any, options: Options) -> Table[Any]:
    """Raises `ValueError` for anything that `kept` could not have made."""
    try:
        game = GAMES[GAMES.index(data["game"])]
        if "puzzle" in data:
            return PuzzleTable(game, data["puzzle"])
        table = _check(game, data, options) if "stars" in data else _game(game, data, options)
        table.sitting.attempts += [_attempt(*made) for made in data["tries"][:MOST_TRIES]]
    except (AttributeError, LookupError, OverflowError, TypeError) as error:
        raise ValueError(f"This is not a sitting: {error!r}.") from None
    return table


def _kept_race(table: RaceTable) -> dict[str, Any]:
    played, given = table.rules, table.game_as_given.rules
    return {
        # The options may have changed since the game began.
        "rules": {"small_cards": played.deck != given.deck, "both_finish": played.both_finish},
        "moves": ";".join(
            "&".join(entry.actions if entry.by else (_DRAW, *entry.actions[:-1]))
            for entry in table.sitting.entries
        ),
        "lottery": isinstance(table.activity, Lottery),
        "shuffled": list(table.shuffled_at),
        "reminded": sorted(table.reminded),
    }


def _kept_duel(table: DuelTable) -> dict[str, Any]:
    game = table.game
    return {
        "rules": {"rows": game.rules.rows} if isinstance(game, CheckersGame) else {},
        "moves": ";".join(entry.actions[0] for entry in table.sitting.entries),
        "first": table.sitting.start.state.turn,
    }


def _check(game: int | str, data: Any, options: Options) -> QuizTable:
    table = QuizTable(game, options, seed=data["seed"])
    table.stars = [bool(star) for star in data["stars"][: len(table.tasks)]]
    table.turn_to_next()
    return table


def _game(game: int | str, data: Any, options: Options) -> Table[Any]:
    at_the_start = options.changed(**data["rules"])
    table = table_for(game, at_the_start, seed=data["seed"], position=data["position"])
    moves = data["moves"].split(";") if data["moves"] else []
    if len(moves) > MOST_ENTRIES:
        raise ValueError("This sitting is longer than any game.")
    colour, level = data["computer"]
    table.computer.colour = table.computer.colours[table.computer.colours.index(colour)]
    table.computer.level_picked = options.changed(level=level).level
    if isinstance(table, RaceTable):
        _replay_race(table, data, moves)
    elif isinstance(table, DuelTable):
        _replay_duel(table, data, moves)
    table.options = options
    if not data.get("lottery"):
        table.go_on()
    return table


def _replay_race(table: RaceTable, data: Any, moves: list[str]) -> None:
    table.shuffled_at = [int(draws) for draws in data["shuffled"][:MOST_ENTRIES]]
    table.reminded = set(data["reminded"]) & set(table.computer.colours)
    for move in moves:
        first, *rest = texts = move.split("&")
        if first == _DRAW:
            table.draw(_action(table, table.state, rest[0]).die if rest else None)
        elif first == _FORFEIT:
            table.forfeit()
        else:
            state, actions = table.state, []
            for text in texts[:2]:
                actions.append(_action(table, state, text))
                state = table.game.apply(state, actions[-1])
            table.play(*actions)


def _replay_duel(table: DuelTable, data: Any, moves: list[str]) -> None:
    if table.state.turn != data["first"]:
        table.start_again()  # the sides take turns to start
        table.sitting.seed = data["seed"]
    for move in moves:
        table.play(_action(table, table.state, move))


def _action(table: Table[Any], state: Any, text: str) -> Any:
    return {str(action): action for action in table.game.actions(state)}[text]


def _attempt(colour: str, position: str, help: str, slip: Any, skill: str, turn: int) -> Attempt:
    return Attempt(str(colour), str(position), str(help), slip and str(slip), str(skill), int(turn))
