"""The garage: who is led there, what it asks, and what it keeps."""

from random import Random

import pytest

from kit.families import scene_of, table_for
from kit.progress import standing
from kit.scene.garage import sets
from kit.scene.scene import TALL, WIDE
from kit.scene.shapes import Box
from kit.table.garage.ladder import Ladder
from kit.table.garage.table import Garage
from kit.table.garage.tasks import MECHANIC, GarageTask, TaskTable, car
from kit.table.leaving import LEAVE
from kit.table.menu import Menu
from kit.table.options import Options
from kit.table.quiz.table import Marked
from kit.table.targets import AGAIN, DONE, MENU, NEXT, NOTHING, Target, answer
from kit.words import say
from tests.homes import go_on, play_on
from tests.schools import DAY
from tests.sittings import tile

TOUCH, BRING, MORE, WHICH = (Target("activity", n) for n in range(4))


def garage(position):
    """Return a garage that poses one task, past the help that a newcomer gets."""
    table = table_for("first-steps", Options(), position=position)
    assert not table.activity.is_led
    return table


def seen(table):
    return [(t.skill, t.help, t.asked, t.given, t.slip) for t in table.sitting.attempts]


def in_garage(device, age=3):
    page = device.open()
    page.tap(tile(1), Target("age", age))
    return page


def bring(page, count):
    """Bring so many cars, or as many as are shown when it is done together, and go on."""
    if not page.table.activity.is_led:
        page.tap(*map(car, range(count)), DONE)
    while not isinstance(page.table.activity, Marked):
        activity = page.table.activity
        page.wait(1) if activity.pause else page.tap(activity.right_tap())
    page.tap(NEXT)


@pytest.mark.parametrize(("age", "game"), [(3, "first-steps"), (4, "first-steps"), (5, 3)])
def test_the_first_child_is_asked_their_age_and_starts_there(device, age, game):
    assert in_garage(device, age).table.game_id == game


def test_bring_me_shows_no_number_and_never_stops_the_child():
    pictures = {
        tuple(stamp.art for stamp in scene_of(garage(f"bring:{n}"), TALL).stamps)
        for n in (1, 4, 10)
    }
    assert len(pictures) == 1
    table = garage("bring:10")
    for target in (*map(car, range(12)), car(3), DONE):
        table.tap(target)
    assert seen(table) == [("take", "alone", 10, 11, "took_too_many")]


def test_a_miss_is_counted_aloud_and_then_done_together(page_for):
    page = page_for(garage("bring:2"))
    page.tap(car(5), car(0), car(7), DONE)
    page.wait(8)
    assert "1 2 3 3 cars! Look: you have too many cars. Try again." in " ".join(page.said)
    assert page.said[-1] == "Let's do it together. Bring me 2 cars."
    page.tap(car(0), car(1), car(2), DONE)
    assert seen(page.table)[-1] == ("take", "guided", 2, 2, None)


def test_each_touched_car_is_numbered_once_and_the_last_is_the_total(page_for):
    page = page_for(garage("scattered:3"))
    page.tap(car(2), car(0), car(2), car(1))
    assert page.said[-4:] == ["1", "2", "We counted that one. Find a grey one.", "3. 3 cars!"]


def test_the_mechanic_says_it_again(page_for):
    page = page_for(garage("bring:4"))
    for _ in range(2):
        page.tap(car(0), MECHANIC)
        page.wait(3)
    assert page.said == ["Bring me 4 cars."] * 2


def test_after_a_miss_both_sets_are_counted_aloud(page_for):
    page = page_for(garage("more:2,3"))
    page.tap(answer(0))
    page.wait(10)
    assert page.said[:7] == ["1", "2", "2 cars!", "1", "2", "3", "3 cars!"]


def test_a_choice_has_no_glow_and_no_hand_and_its_place_is_no_clue(page_for):
    places, ranks = [], []
    for seed in range(300):
        task = GarageTask("how_many", "which:5", seed=seed)
        options = TaskTable(task, Options(), None).activity.options
        places.append(options.index(5))
        ranks.append(sorted(options).index(5))
    assert all(70 < each.count(n) < 130 for each in (places, ranks) for n in range(3))
    page = page_for(garage("more:3,5"))
    page.wait(60)
    assert not [key for key in page.stamps() if key.startswith(("hand", "glow"))]
    page.tap(answer(0))
    assert seen(page.table) == [("who_has_more", "alone", 5, 3, "wrong_more")]


@pytest.mark.parametrize("counts", [(2, 1), (3, 2), (6, 4), (10, 9)])
@pytest.mark.parametrize("size", [WIDE, TALL], ids=str)
def test_size_and_spacing_point_to_the_larger_set_half_the_time(counts, size):
    rooms, larger, covers, spans = list(Box(0, 0, *size).parts(1, 1)), 0, 0, 0
    for seed in range(200):
        more, fewer = sets.to_compare(rooms, counts, Random(seed))
        larger += more[0].scale > fewer[0].scale
        covers += len(more) * more[0].scale ** 2 > len(fewer) * fewer[0].scale ** 2
        spans += span(more) > span(fewer)
    assert 80 < larger < 120 and 80 < covers < 120
    assert 80 < spans < 120 or counts == (2, 1)  # one car spans nothing


def span(poses):
    return max(abs(a.x - b.x) + abs(a.y - b.y) for a in poses for b in poses)


def test_the_ladder_asks_the_level_or_one_above_and_less_after_a_miss():
    chance, ladder = Random(1), Ladder()
    for _ in range(2000):
        asked, is_right = ladder.number, chance.random() < 0.8
        assert asked - ladder.level in (0, 1) and 1 <= asked <= 10
        ladder = ladder.after(asked, is_right=is_right)
        assert is_right or ladder.number <= max(1, asked - 1)


def test_a_child_who_is_always_right_climbs_to_ten_and_moves_on(device, calendar):
    page, asked = in_garage(device), []
    for _ in range(9):
        page.tap(BRING)
        while not page.table.is_over:
            asked += page.table.task_table.state.numbers
            bring(page, asked[-1])
        page.tap(MENU)
        go_on(page)
        page.wait(5)
        calendar.shift(DAY)
        page = device.open(link="?game=first-steps")
    assert sorted(set(asked)) == [*range(1, 11)] and asked == sorted(asked)
    assert standing(page.home.record(page.home.driver)) == 1


def test_a_reload_keeps_the_task_and_records_no_try_twice(device):
    page = in_garage(device)
    page.tap(BRING)
    bring(page, 1)
    page.tap(car(3), car(4))
    page = page.reloaded()
    assert page.table.activity.brought == [3, 4]
    page.tap(DONE)
    page = page.reloaded()
    assert [(t.help, t.given) for t in page.tries(page.home.driver)] == [
        ("guided", 1),
        ("alone", 2),
    ]


def test_a_child_can_leave_an_activity(device):
    page = in_garage(device)
    page.tap(TOUCH)
    page.tap(LEAVE, then=1)
    page.tap(MENU)
    assert isinstance(page.table, Menu)


def test_what_is_earned_can_be_taken_off_and_put_on_and_outlasts_a_reload(device):
    page = in_garage(device)
    page.tap(TOUCH)
    play_on(page)
    page.tap(AGAIN)
    for worn in ((), ("balloon",)):
        page.tap(Target("ornament", 0))
        page = page.reloaded()
        assert page.table.ornaments == {"blue": worn}


def test_a_child_who_misses_most_of_a_first_game_is_led_to_the_garage_at_once(device):
    page = device.open(link="?game=1")
    page.choose("help", "count")
    page.command("grown_ups")
    play_on(page, slip="took_too_many")
    page.tap(NEXT, Target("picture", 3))
    assert isinstance(page.table, Garage)
    assert standing(page.home.record(page.home.driver)) == "first-steps"
    page.wait(1)
    page = device.open()
    assert any("To try: Put out a pile of socks, and ask for" in text for text in page.texts())


def test_secure_steps_lead_on_to_the_spaces_and_to_where_the_car_will_land(device, calendar):
    page = device.open()
    child = page.add_child(0, age=5)
    for _ in range(8):
        page = device.open(link="?game=3")
        page.wait(20)
        page.tap(NOTHING)
        play_on(page)
        go_on(page)
        if say("introduction.count_on") in page.said:
            break
        assert {made.counting for made in page.tries(child)} <= {"steps", None}
    known = page.home.record(child).knowledge
    assert known.has("count") and "spaces" in {made.counting for made in page.tries(child)}
    assert [made.help for made in page.tries(child) if made.skill == "count_on"] == ["alone"] * 3
    page = device.open(link="?game=3")
    page.wait(20)
    assert say("introduction.count_on") not in page.said
