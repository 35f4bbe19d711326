"""Pieces slide, and a still picture sends nothing."""

from kit.table.targets import PILE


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
    page.drawn.clear()
    page.tap(PILE, then=5)
    (draw,) = page.drawn
    assert "flight" not in str(draw)
    assert page.stamps()["card 1"].squeeze == 1


def test_an_idle_child_gets_a_nudge_and_then_the_board_goes_quiet(page_for):
    page = page_for(3, position="B:2:0:")
    page.wait(5)
    assert not any(key.startswith("hand") for key in page.stamps())
    page.wait(5)
    assert any(key.startswith("hand") for key in page.stamps())
    page.wait(60)
    assert page.clock.due == {}
