"""The scene for whatever is on the board."""

from typing import Any

from kit.scene.duel.compose import duel_scene
from kit.scene.menu import menu_scene
from kit.scene.picker import picker_scene
from kit.scene.quiz.compose import check_scene
from kit.scene.race.compose import race_scene
from kit.scene.scene import Scene, Size
from kit.table.duel.table import DuelTable
from kit.table.menu import Lobby, Menu
from kit.table.picker import Picker
from kit.table.quiz.table import QuizTable
from kit.table.race.table import RaceTable
from kit.table.table import Table

Screen = Table[Any] | Lobby


def scene_of(screen: Screen, size: Size) -> Scene:
    if isinstance(screen, QuizTable):
        return check_scene(screen, size)
    if isinstance(screen, RaceTable):
        return race_scene(screen, size)
    if isinstance(screen, DuelTable):
        return duel_scene(screen, size)
    if isinstance(screen, Picker):
        return picker_scene(screen, size)
    assert isinstance(screen, Menu)
    return menu_scene(screen, size)
