"""What is sent to the browser: little, and nothing once the picture is still."""

import random

import pytest

from kit.scene.art import pieces
from kit.scene.scene import Pose, Stamp
from kit.table.targets import AGAIN, DONE, MENU, NOTHING, PILE, SHOW_ME

FRAME_BYTES = 10_000


@pytest.mark.parametrize("game", range(1, 10))
def test_no_frame_sends_more_than_10_kb(page_for, game):
    chance = random.Random(game)
    room, help = [((1024, 720), "count"), ((390, 796), "guided")][game % 2]
    page = page_for(game, room=room, seed=game, help=help, numerals=game > 4)
    for _ in range(400):
        if page.table.state.over:
            break
        right = page.table.activity.right_tap()
        strays = [t for t in page.table.targets() if t not in (AGAIN, MENU, SHOW_ME)]
        page.tap(right if chance.random() < 0.8 else chance.choice([*strays, right]), then=0.3)
    page.wait(3)
    assert len(page.frames) > 200
    assert 2000 < max(page.frames) <= FRAME_BYTES


@pytest.mark.parametrize(
    ("game", "position", "taps"),
    [(1, "B:0:0:3", 6), (2, "B:9:9:1", 1), (5, "B:2:0:6", 9), (7, "B:4,10:9,9:6", 0)],
)
def test_nor_does_the_busiest_slip_or_show_me(page_for, game, position, taps):
    page = page_for(game, position=position, numerals=True)
    for _ in range(taps):
        page.tap(page.table.activity.shortcuts()["move"])
    page.wait(3)
    page.tap(DONE, then=4)
    if SHOW_ME in page.table.targets():
        page.tap(SHOW_ME, then=15)
    assert max(page.frames) <= FRAME_BYTES


def test_a_card_turns_and_a_car_slides(page_for):
    page = page_for(3, position="B:2:0:", seed=1)
    page.tap(PILE, then=0.1)
    assert page.stamps()["card 1"].squeeze < 1
    page.wait(1)
    places = [page.stamps()["car blue 0"].pose.x]
    for seconds in (0.1, 1):
        page.tap(page.table.activity.trip.route[0], then=seconds)
        places.append(page.stamps()["car blue 0"].pose.x)
    assert places == sorted(set(places))


def test_under_reduced_motion_a_tap_is_one_frame(page_for):
    page = page_for(3, position="B:2:0:", seed=1, hello={"still": True})
    page.tap(PILE, then=5)
    assert len([size for size in page.frames if size]) <= 2  # the canvas, then the adult's buttons
    assert page.stamps()["card 1"].squeeze == 1


def test_an_idle_child_gets_a_nudge_and_then_the_board_goes_quiet(page_for):
    page = page_for(3, position="B:2:0:")
    page.wait(5)
    assert not any(key.startswith("hand") for key in page.stamps())
    page.wait(5)
    assert any(key.startswith("hand") for key in page.stamps())
    page.wait(60)
    assert page.clock.due == {}


@pytest.mark.parametrize("game", [1, 5, 8, "checkers", "tic-tac-toe"])
def test_nor_does_any_frame_of_a_game_against_the_computer(page_for, game):
    chance = random.Random(1)
    page = page_for(game, seed=1, against="computer", miscounts=True)
    for _ in range(150):
        if page.table.state.over:
            break
        page.tap(chance.choice([*page.table.cues(), *page.table.cues(), NOTHING]), then=1)
    page.wait(4)
    assert 2000 < max(page.frames) <= FRAME_BYTES


def test_too_much_for_one_frame_arrives_whole_over_several(page_for):
    page = page_for(9, position="B:24,40:21,40:", whiteboard=True, hello={"still": True})
    cars = [Stamp(f"extra {n}", pieces.car(), Pose(30 * n, 60)) for n in range(30)]
    stamps, painter = [*page.stamps().values(), *cars], page.host.painter
    page.frames = [0]
    while not painter.paint(page.stage._scene.backdrop, stamps):
        page.frames.append(0)
    assert list(page.stamps().values()) == stamps
    assert len(page.frames) > 1
    assert max(page.frames) <= FRAME_BYTES
