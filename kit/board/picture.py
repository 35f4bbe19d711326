"""A board as a picture and a text, which need no kernel and which nbval can compare."""

from collections import Counter
from dataclasses import fields
from typing import Any

from kit.players.puzzles import solutions
from kit.rules.race.game import RaceGame
from kit.rules.race.position import Pass, RaceState
from kit.scene.scene import WIDE
from kit.scene.screens import Screen, scene_of
from kit.scene.svg import svg
from kit.table.duel.puzzles import PuzzleTable
from kit.table.duel.table import DuelTable
from kit.table.menu import GAMES
from kit.table.quiz.table import QuizTable
from kit.table.race.table import RaceTable
from kit.table.table import Table
from kit.words import say, use_language


class Picture:
    """What `kit.picture` returns. A notebook shows it, and `str` gives its text."""

    def __init__(self, table: Table[Any]) -> None:
        with use_language(table.options.language):
            self._bundle = still_picture(table.posed(), width=460, buttons=False)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return dict(self._bundle)

    def __repr__(self) -> str:
        return self._bundle["text/plain"]


def still_picture(screen: Screen, *, width: int = 640, buttons: bool = True) -> dict[str, str]:
    """With no `buttons`, nobody takes the picture for a board that has stopped answering."""
    text, scene = "\n".join(_describe(screen)), scene_of(screen, WIDE)
    scene.stamps = [
        stamp for stamp in scene.stamps if buttons or not stamp.key.startswith("button")
    ]
    return {"text/plain": text, "image/svg+xml": svg(scene, text, width=width)}


def _describe(screen: Screen) -> list[str]:
    if isinstance(screen, QuizTable):
        return screen.describe()
    if isinstance(screen, RaceTable):
        return _describe_race(screen)
    if isinstance(screen, DuelTable):
        return _describe_duel(screen)
    return [say(f"game.{game}.title") for game in GAMES]


def _describe_duel(table: DuelTable) -> list[str]:
    lines = [
        say(f"game.{table.game_id}.title"),
        say("picture.position", position=table.state),
        say("picture.moves", moves=", ".join(map(str, table.game.actions(table.state)))),
    ]
    if isinstance(table, PuzzleTable):
        lines.append(say("picture.solutions", n=len(solutions(table.puzzle))))
    return lines


def _describe_race(screen: RaceTable) -> list[str]:
    game, state = screen.game, screen.state
    lines = [say(f"game.{game.id}.title"), _rules(game), say("picture.position", position=state)]
    if state.faces:
        first = game.actions(state)[0]
        if isinstance(first, Pass):
            lines.append(say(f"stuck.{first.reason.kind}"))
        lines.append(say("picture.endings", endings=" | ".join(sorted(_endings(game, state)))))
    return lines


def _rules(game: RaceGame) -> str:
    """The record, in the keywords of `rules.game`, with the deck as counts of each card."""
    values = {field.name: getattr(game.rules, field.name) for field in fields(game.rules)}
    values["deck"] = dict(Counter(game.rules.deck))
    return ", ".join(f"{name}={value}" for name, value in values.items() if value not in ((), {}))


def _endings(game: RaceGame, state: RaceState) -> set[str]:
    if not state.faces:
        return {game.notation(state)}
    return {end for act in game.actions(state) for end in _endings(game, game.apply(state, act))}
