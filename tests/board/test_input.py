"""Taps, drags and keys, as the page sends them."""

import random

import pytest

from kit.table.leaving import STAY, Leaving
from kit.table.targets import DONE, MAT, MIX, NOTHING, PILE, SHOW_ME, Target, box, cell, square
from tests.sittings import EVERY_GAME, GRID_GAMES, right_taps, tile


def space(number, colour=""):
    return Target("space", number, colour)


def test_a_double_tap_on_the_pile_shuffles_and_does_not_also_draw(page_for):
    page = page_for(3)
    page.tap(NOTHING, MIX, square(1), NOTHING)
    page.tap(PILE, PILE, then=0.1)
    assert (page.table.shuffled_at, page.state.faces) == ([0], ())


def test_a_double_tap_on_done_is_one_miss_and_two_children_on_it_are_one_tap(page_for):
    page = page_for(4, position="B:2:0:2")
    page.tap(space(3))
    for dx in (-30, 30, 30):
        page.send("tap", at=page.at(DONE, dx), seconds=page.clock.time)
    assert page.table.activity.misses == 1


def test_taps_during_an_animation_all_count(page_for):
    page = page_for(5, position="B:2:0:6")
    page.tap(*map(space, range(3, 9)), DONE, then=0.01)
    assert str(page.state) == "R:8:0:"


def test_a_near_miss_counts_and_a_far_one_brings_the_hand(page_for):
    page = page_for(4, position="B:2:0:")
    page.send("tap", at=page.at(PILE, dx=-52 - 60), seconds=0)
    assert (page.table.pointing, page.state.faces) == (True, ())
    page.send("tap", at=page.at(PILE, dx=-52 - 20), seconds=1)
    assert page.state.faces


def test_a_drag_counts_each_space_that_it_passes_and_can_back_up(page_for):
    page = page_for(4, position="B:2:0:3")
    page.drag(space(2), space(6), space(5))
    assert page.table.activity.steps == [space(3), space(4), space(5)]
    page.tap(DONE)
    assert str(page.state) == "R:5:0:"


def test_cars_can_be_dragged_from_box_to_mat_to_track(page_for):
    page = page_for(1, position="B:2:0:1")
    page.drag(box("blue"), MAT)
    page.tap(DONE)
    page.drag(MAT, space(3, "blue"))
    assert str(page.state) == "R:3:0:"


@pytest.mark.parametrize(
    ("flick", "lasted", "lost"), [(True, 0.05, True), (True, 1, False), (False, 0.05, False)]
)
def test_only_a_hard_flick_with_the_option_on_throws_the_dice_off(page_for, flick, lasted, lost):
    page = page_for(8, position="B:0,0:0,0:", flick=flick)
    page.drag(PILE, space(5), lasted=lasted)
    assert (page.table.activity.prompt().key == "penalty.off_board") == lost
    assert bool(page.state.faces) != lost


def test_show_me_plays_a_turn_and_leaves_the_game_as_it_was(page_for):
    page = page_for(4, position="B:2:0:2")
    home = page.stamps()["car blue 0"].pose
    page.tap(SHOW_ME, then=2.6)
    assert "ghost" in page.stamps()
    assert page.stamps()["car blue 0"].pose.x > home.x + 100
    page.wait(4)
    assert ("ghost" in page.stamps(), page.stamps()["car blue 0"].pose) == (False, home)
    assert str(page.state) == "B:2:0:2"


def test_the_keyboard_starts_on_the_thing_to_do(page_for):
    page = page_for(4, position="B:2:0:2")
    page.press("ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter")
    page.press("Backspace")
    assert page.table.activity.steps == [space(3), space(4)]
    assert "focus" in page.stamps()


@pytest.mark.parametrize("name", EVERY_GAME | GRID_GAMES)
@pytest.mark.slow
def test_random_touches_raise_nothing_and_the_game_can_be_finished(page_for, name):
    chance = random.Random(name)
    room = chance.choice([(1366, 720), (390, 796), (768, 976)])
    against = chance.choice(["friend", "computer"])
    page = page_for(
        (EVERY_GAME | GRID_GAMES)[name], room=room, seed=1, against=against, hello={"still": True}
    )
    table = page.table
    for _ in range(400):
        here, there = ([chance.random(), chance.random()] for _ in range(2))
        roll = chance.random()
        if isinstance(page.table, Leaving):
            page.tap(STAY)
        elif page.table is not table:  # a tap went to the menu
            page.presenter.change(lambda: page.flow._start(table))
        elif roll < 0.35:
            page.tap(table.activity.right_tap(), then=0.26)
        elif roll < 0.75:
            page.send("tap", at=here, seconds=page.clock.time)
        elif roll < 0.85:
            start = page.at(chance.choice([*table.cues() * (not table.is_over), NOTHING]))
            page.send("drag", start=start, at=here)
            page.send(
                chance.choice(["drop", "cancel", "tap"]),
                start=start,
                at=there,
                seconds=0,
                lasted=0.1,
            )
        elif roll < 0.97:
            page.press(chance.choice(["ArrowRight", "ArrowUp", " ", "Enter", "Backspace"]))
        else:
            page.command(chance.choice(table.buttons))
        page.wait(chance.choice([0, 0, 0.1, 0.6]))
    list(right_taps(table))
    assert table.state.over


def test_the_arrows_follow_a_grid_and_leave_it_at_its_edge(page_for):
    page, visited = page_for("tic-tac-toe"), []
    page.tap(NOTHING)
    for key in ("Down", "Down", "Right", "Down", "Up", "Down", "Down"):
        page.press(f"Arrow{key}")
        visited.append(page.presenter.focus.target)
    assert visited == [*map(cell, (0, 3, 4, 7, 4, 7)), Target("hint")]

    page = page_for()
    page.press("ArrowUp", "ArrowUp")
    assert page.presenter.focus.target == tile(6)  # which is above Game 1 on the map
    page.press("ArrowRight")
    assert page.presenter.focus.target == tile(7)  # along the road

    page = page_for("checkers")  # Red is at the bottom, so the numbers fall to the right
    page.tap(NOTHING)
    page.press("ArrowRight", "ArrowRight")
    assert page.presenter.focus.target == cell(12)
    page.press("ArrowRight")
    assert page.presenter.focus.target == cell(11)
