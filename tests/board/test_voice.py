"""What is said aloud. The browser tests hold how it is spoken."""

import re

import pytest

from kit.table.race.counting import Counting
from kit.table.targets import BACK, DONE, NOTHING, PILE, SHOW_ME, Target, box


def spaces(*numbers):
    return [Target("space", number) for number in numbers]


def heard(page, *targets):
    page.said.clear()
    page.tap(*targets)
    return list(page.said)


def test_in_count_the_voice_echoes_each_tap_and_never_says_when_to_stop(page_for):
    page = page_for(4, position="B:2:0:2")
    assert heard(page, *spaces(3, 4, 5)) == ["1", "2", "3"]
    assert heard(page, BACK) == []
    assert heard(page, DONE) == ["Red, take a card."]


def test_in_guided_the_voice_leads_all_but_the_total(page_for):
    page = page_for(4, position="B:2:0:3", help="guided")
    page.tap(SHOW_ME, NOTHING)  # which brings the prompt round again
    assert page.said[-1].endswith("Start with 1.")
    assert heard(page, *spaces(3, 4, 5)) == [
        "1, and next comes 2.",
        "2, and then?",
        "3! That's all. Tap the green button.",
    ]


def test_in_alone_the_count_is_silent(page_for):
    page = page_for(4, position="B:2:0:2", help="alone")
    assert heard(page, *spaces(3, 4)) == []
    assert heard(page_for(1, position="B:0:0:2", help="alone"), box("blue"), box("blue")) == []


def test_the_voice_says_the_numerals_that_the_board_shows(page_for):
    page = page_for(4, position="B:5:0:2", counting="spaces")
    assert heard(page, *spaces(6, 7)) == ["6", "7"]
    page = page_for(5, position="B:1:0:6", double_three="threes")
    assert "".join(heard(page, *spaces(2, 3, 4, 5, 6, 7))) == "123123"


def test_the_last_car_placed_is_counted_before_the_next_prompt(page_for):
    page = page_for(2, position="B:0:0:2")
    assert heard(page, box("blue"), box("blue")) == ["1", "2"]
    page.tap(DONE)
    assert heard(page, *spaces(1, 2)) == ["1", "2! Red, take a card."]


def test_a_demo_gives_no_number_away(page_for):
    page = page_for(4, position="B:2:0:3")
    page.said.clear()
    page.tap(SHOW_ME, then=8)
    assert page.said[0] == "Watch the hand. Then it is your turn."
    assert not re.search(r"\d", "".join(page.said))


def test_the_pointing_hand_repeats_nothing(page_for):
    page = page_for(4, position="B:2:0:")
    page.tap(PILE)
    page.said.clear()
    page.wait(60)
    assert page.said == []


@pytest.mark.parametrize("help", ["guided", "count"])
@pytest.mark.parametrize("game", [1, 3, 5, 7, 8])
def test_every_prompt_is_spoken_and_no_total_comes_before_the_childs(page_for, game, help):
    page = page_for(game, seed=2, help=help, questions=False, hello={"still": True})
    table, totals = page.table, 0
    while not table.state.over and len(table.sitting.entries) < 30:
        before = table.activity
        said = " ".join(heard(page, before.right_tap()))
        now = table.activity
        assert now is before or page.shown["caption"] in said
        if isinstance(now, Counting) and not now.passing and now.counted < len(now.trip.route):
            totals += 1
            assert str(len(now.trip.route)) not in re.findall(r"\d+", said)
    assert totals > 5
