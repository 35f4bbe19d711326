"""What reaches the whiteboard of a child's board: the game, and nothing of the child."""

import asyncio
import random
from functools import partial

import pytest

from kit.classroom.file_store import FileStore
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.families import restore_table, scene_of
from kit.flow.stores import Stores
from kit.progress.skills import GAMES
from kit.room.open_board import OpenBoard
from kit.room.whiteboard import Whiteboard
from kit.scene.art.animals import animal, helmet
from kit.scene.art.things import picture_of
from kit.scene.scene import WIDE
from kit.table.menu import WHO
from kit.table.picker import GUEST, child
from kit.table.targets import DONE, MENU, NOTHING, SHOW_ME
from tests.browser.lesson import is_counted_with_room_to_spare
from tests.pages import Page, TurnedClock


@pytest.fixture(autouse=True)
def a_class():
    Records().add([Pupil("Ana", "Ana"), Pupil("Ben", "Ben")])


class WatchedPage(Page):
    def _open(self, table, given):
        settings = {"table": table, "options": given, "clock": TurnedClock}
        self.opened = OpenBoard(self._receive, Stores(FileStore()), **settings)
        return self.opened.board


@pytest.fixture
def page_for(page_for):
    return partial(page_for, kind=WatchedPage)


def watching(page):
    whiteboard = Whiteboard()
    whiteboard.show_board("one", lambda: page.opened)
    return page.opened, whiteboard


def of_the_child(scene):
    """The stamps that have a name, a child's picture or a quiz's mark in them."""
    pictures = {art.shapes[0].outline for art in (picture_of(0), picture_of(1))}
    return [
        stamp.key
        for stamp in scene.stamps
        if stamp.label
        or "mark" in stamp.key.split()
        or pictures & {s.outline for s in stamp.art.shapes}
    ]


@pytest.mark.parametrize("game", [1, 3, 9, "checkers", "tic-tac-toe"])
@pytest.mark.slow
def test_no_name_picture_or_mark_in_a_game_or_its_quiz(page_for, game):
    page = page_for(game, seed=1)
    _, whiteboard = watching(page)
    for ways_in in ([child(0), child(1)], [child(0)]):
        assert of_the_child(page.board.scene) and not whiteboard.scene().stamps
        page.tap(*ways_in)
        for _ in range(14):
            if not page.table.state.over and not getattr(page.table, "is_over", False):
                page.tap(NOTHING if page.table.activity.pause else page.table.activity.right_tap())
            assert whiteboard.scene().stamps and not of_the_child(whiteboard.scene())
        assert of_the_child(page.board.scene)
        page.command("quiz", "quiz")


def test_the_drivers_wear_helmets_since_the_bear_is_a_childs_picture_too(page_for):
    page = page_for(3, position="B:2:4:")
    page.tap(child(0), child(1))
    outlines = {s.outline for stamp in watching(page)[1].scene().stamps for s in stamp.art.shapes}
    assert [head.shapes[0].outline in outlines for head in (helmet(), animal("blue"))] == [
        True,
        False,
    ]


def test_a_childs_map_is_not_shown(page_for):
    page = page_for()
    page.tap(WHO, child(0))
    assert page.table.driver and not watching(page)[1].scene().stamps


def test_a_replay_has_each_step_of_the_miscount_even_when_it_is_made_twice(page_for):
    page = page_for(3, seed=1, help="count")
    watched, tries = watching(page)[0], []

    def tap(target):
        page.tap(target)
        tries.extend(made for _, made in watched.new_tries() if made.slip)

    tap(child(0))
    tap(child(1))
    for _ in range(2):
        while not is_counted_with_room_to_spare(page.table):
            tap(NOTHING if page.table.activity.pause else page.table.activity.right_tap())
        card, last = len(page.table.activity.steps), page.table.activity.steps[-1]
        tap(last._replace(number=last.number + 1))
        tap(DONE)
        if len(tries) == 1:
            miscount = scene_of(restore_table(page.table.save(), page.table.options), WIDE)
    for made in tries:
        *counting, end = (restore_table(*step) for step in made.steps)
        assert [len(table.activity.steps) for table in counting] == list(range(card + 2))
        assert scene_of(end, WIDE).stamps == miscount.stamps
    assert len(tries) == 2


@pytest.mark.parametrize("game", GAMES)
def test_each_lessons_figures_can_be_shown(game):
    whiteboard = Whiteboard()
    for which in ("card", "talk"):
        whiteboard.show_figure(game, which)
        assert whiteboard.scene().stamps


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_any_slip_in_a_game_or_a_quiz_can_be_replayed(page_for, game):
    async def replay(steps):
        whiteboard = Whiteboard()
        whiteboard.show_replay("ana", steps)
        return whiteboard.scene()

    chance, page = random.Random(1), page_for(game, seed=1, help="alone")
    watched, slips = watching(page)[0], []
    for step in range(240):
        if step == 160:
            page.command("quiz", "quiz")
        screen = page.table
        targets = [t for t in screen.targets() if t not in (MENU, SHOW_ME, GUEST)] or [NOTHING]
        is_careful = screen.activity.is_a_turn and chance.random() < 0.6
        page.tap(screen.activity.right_tap() if is_careful else chance.choice(targets))
        slips += [made for _, made in watched.new_tries() if made.slip]
    assert slips
    for made in slips[:2] + slips[-2:]:
        assert len(made.steps) > 1 and not of_the_child(asyncio.run(replay(made.steps)))
