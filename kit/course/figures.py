"""Draws the plans' figures: the board's own scenes, trimmed for a page."""

from collections.abc import Sequence
from typing import Any

from kit.course.lengths import INVENTED
from kit.course.lessons import INVENTING, Lesson
from kit.families import game_for, scene_of, table_for
from kit.rules.base import GameId
from kit.rules.race.game import RaceGame
from kit.scene import palette
from kit.scene.garage.compose import layout_for
from kit.scene.scene import WIDE, Scene, Size, Stamp
from kit.scene.shapes import Art, Box, Shape, art
from kit.table.garage.table import Garage
from kit.table.options import Options
from kit.table.race.table import RaceTable
from kit.table.table import Table

_LEFT_OUT = ("button", "corner", "name", "stars")


def for_the_card(lesson: Lesson) -> Scene:
    """The card's figure, with its move counted out."""
    game = INVENTED["short"] if lesson.id == INVENTING else game_for(lesson.id)
    return _trimmed(table_for(game, Options(), seed=0, position=lesson.card_position).posed())


def for_the_talk(lesson: Lesson) -> Scene:
    return to_talk_about(3 if lesson.id == INVENTING else lesson.id, lesson.talk_position)


def to_talk_about(game_id: GameId, position: str) -> Scene:
    """A position, with its move left for the children to find."""
    game = game_for(game_id)
    # A child who plays alone is not shown why there is no move.
    options = Options(help="alone" if isinstance(game, RaceGame) else "count")
    return _trimmed(table_for(game, options, seed=0, position=position))


def _trimmed(table: Table[Any]) -> Scene:
    """With no buttons, no players' corners, and no scenery to use up ink."""
    scene = scene_of(table, WIDE)
    if isinstance(table, Garage):
        return _cropped(layout_for(WIDE).stage.grown(6), art(), scene.stamps)
    board = scene.board or art()
    stamps = [stamp for stamp in scene.stamps if not stamp.key.startswith(_LEFT_OUT)]
    if not isinstance(table, RaceTable):
        return _cropped(Box(0, 0, WIDE.height, WIDE.height), board, stamps)
    boxes = [board.bounds, *(s.bounds for s in stamps if s.bounds.y < board.bounds.bottom)]
    top, bottom = min(box.y for box in boxes) - 8, max(box.bottom for box in boxes) + 8
    return _cropped(Box(0, top, WIDE.width, bottom - top), board, stamps)


def _cropped(frame: Box, board: Art, stamps: Sequence[Stamp]) -> Scene:
    moved = [
        stamp._replace(pose=stamp.pose._replace(x=stamp.pose.x - frame.x, y=stamp.pose.y - frame.y))
        for stamp in stamps
        if not frame.distance(*stamp.bounds.centre)
    ]
    size = Size(round(frame.width), round(frame.height))
    page = Shape(Box(0, 0, *size), palette.WHITE)
    return Scene(size, art(page, board.at(-frame.x, -frame.y)), moved)
