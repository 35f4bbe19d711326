"""A child leaves a table by themselves, and no stray or repeated tap leaves it or chooses."""

import random

import pytest

from kit import rules
from kit.families import quiz_for
from kit.table.leaving import LEAVE, STAY
from kit.table.menu import WHO, Menu
from kit.table.picker import Picker
from kit.table.targets import DONE, MENU, NEXT, NOTHING, Target
from kit.words import say
from tests.homes import has_moved, play_on
from tests.sittings import tile

ROOMS = [(1366, 720), (820, 1092), (390, 796)]
each_room = pytest.mark.parametrize("room", ROOMS, ids=str)


@each_room
@pytest.mark.parametrize("game", [2, 4, 9, "checkers"])
def test_two_houses_lead_to_the_map_where_the_game_waits(device, game, room):
    page = device.open(room=room)
    page.tap(tile(game))
    play_on(page, has_moved(2))
    position = page.shown["position"]
    assert "way out" in page.stamps()
    page.tap(LEAVE, then=1)
    assert page.said[-1] == say("leaving.ask")
    page.tap(MENU)
    assert isinstance(page.table, Menu)
    page.tap(tile(game))
    assert page.shown["position"] == position


def test_a_quiz_can_be_left_too(page_for):
    page = page_for(quiz_for(3))
    page.tap(LEAVE, MENU, then=1)
    assert isinstance(page.table, Menu)


@each_room
@pytest.mark.parametrize("answer", ["stay", "the same spot", "nothing", "too soon", "none"])
def test_anything_but_the_large_house_comes_back_to_the_same_count(page_for, answer, room):
    page = page_for(4, position="B:2:0:3", room=room)
    page.tap(Target("space", 3))
    table, small_house = page.table, page.at(LEAVE)
    page.tap(LEAVE, then=0.3 if answer == "too soon" else 1)
    assert page.table is not table
    if answer == "the same spot":
        page.press_at(small_house)
    elif answer != "none":
        page.tap({"stay": STAY, "nothing": NOTHING, "too soon": MENU}[answer])
    page.wait(11 if answer in ("too soon", "none") else 0)
    assert page.table is table and table.activity.steps == [Target("space", 3)]


def test_a_child_who_drums_on_the_screen_never_leaves(page_for):
    page, chance = page_for(9, room=(390, 796), still=True), random.Random(1)
    play_on(page, has_moved(2))
    for _ in range(40):
        page.tap(LEAVE, then=0.3)
        page.press_at([chance.random(), chance.random()])
        page.wait(10 * (page.table is not page.board.table))
        assert page.table is page.board.table


def test_the_computer_waits_while_the_child_decides(page_for):
    page = page_for(4, position="B:2:0:1", against="computer")
    page.tap(Target("space", 3), DONE, LEAVE, then=0.1)
    page.wait(8)
    assert str(page.state) == "R:3:0:"
    page.tap(STAY, then=3)
    assert page.state.turn == "blue"


def test_two_switches_reach_both_houses(page_for):
    page = page_for(4, position="B:2:0:3")
    for house in (LEAVE, MENU):
        for _ in range(8):
            if not (page.presenter.focus and page.presenter.focus.target == house):
                page.press(" ")
        page.press("Enter")
        page.wait(1)
    assert isinstance(page.table, Menu)


@pytest.mark.parametrize(("game", "whiteboard"), [(rules.game(4, length=6), False), (4, True)])
def test_a_changed_game_and_a_whiteboard_have_no_small_house(page_for, game, whiteboard):
    page = page_for(game, position="B:2:0:3", whiteboard=whiteboard)
    assert "way out" not in page.stamps() and "tray" in page.stamps()


@each_room
@pytest.mark.parametrize("seconds", [0.3, 3])
def test_more_taps_on_the_arrow_choose_no_picture(device, room, seconds):
    page = device.open(room=room)
    page.tap(tile(2))
    play_on(page)
    arrow = page.at(NEXT)
    for _ in range(4):
        page.press_at(arrow, seconds)
    assert page.shown["caption"] == say("home.picture")


def test_more_taps_on_a_picture_choose_no_age_until_the_finger_rests(device):
    page = device.open(room=(390, 796))
    page.tap(WHO)
    picture = page.at(Target("picture", 8))
    for _ in range(5):
        page.press_at(picture, 0.5)
    assert page.shown["caption"] == say("home.age")
    page.wait(1)
    page.press_at(picture)
    assert not isinstance(page.table, Picker)


def test_taps_on_done_neither_skip_the_win_nor_hold_it_up(page_for):
    page = page_for(4, position="B:9:0:1")
    page.tap(Target("space", 10))
    done = page.at(DONE)
    for _ in range(8):
        page.press_at(done)
    assert page.table.is_over and "cheer blue" in page.stamps()
