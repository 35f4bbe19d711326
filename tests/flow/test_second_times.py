"""What must hold at a change of options, a reload, a second tab or tablet, and the next day."""

import copy
import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from kit.classroom.family_report import report_on
from kit.classroom.records import Records, RecordsError
from kit.progress import standing
from kit.table.menu import WHO, Menu
from kit.table.picker import EVERYONE, GUEST, PLACEMENT, child
from kit.table.quiz.table import QuizTable
from kit.table.targets import AGAIN, DONE, MENU, NEXT, NOTHING, WITH_COMPUTER, Target
from tests.adults.teacher.test_noting import tap
from tests.homes import go_on, has_moved, play_on
from tests.schools import DAY, NAMES
from tests.sittings import tile

BEAR, FISH = 3, 12


def helps(page):
    """The help at the table, by the picture in each car."""
    return {picture: page.table.help_for(c) for c, picture in page.table.pictures.items()}


def controls(page):
    page.panel()
    return {b["label"]: b["value"] for b in page.shown["panel"] if b.get("name") == "help"}


def count_once(page):
    made = len(page.table.sitting.attempts)
    while len(page.table.sitting.attempts) == made:
        page.tap(page.table.activity.right_tap())


def is_counting(picture):
    return lambda t: (
        t.pictures.get(t.activity.player) == picture and "move" in t.activity.shortcuts()
    )


@pytest.fixture
def siblings(device):
    """A game of a brother who plays Alone, and his sister who plays Guided."""
    page = device.open()
    for picture, help in ((BEAR, "guided"), (FISH, "alone")):
        page.add_child(picture, age=5)
        page.choose("help", help)
        page.command("grown_ups")
    page.tap(tile(4), child(0))
    play_on(page, has_moved(3))
    return page


@pytest.mark.parametrize(
    ("game", "option", "value"),
    [(3, "small_cards", True), (3, "both_finish", True), ("checkers", "rows", 1)],
)
def test_rules_that_change_before_the_first_card_lose_no_try(school, game, option, value):
    tablet = school.tablet(1, link=f"?game={game}").pick("Ana", "Ben")
    tablet.choose(option, value)
    tablet.command("grown_ups")
    for _ in range(5):
        count_once(tablet)
    school.settle()
    assert sum(len(seen.tries) for seen in school.records.evidence()) == 5


def test_siblings_each_keep_their_own_help_after_a_reload_and_on_the_next_day(device, siblings):
    own = {BEAR: "guided", FISH: "alone"}
    assert helps(siblings) == helps(siblings.reloaded()) == own
    page = device.open()
    page.tap(WHO, child(0), tile(4))
    assert page.table.sitting.moves == 3 and helps(page) == own
    page.command("menu", "menu")
    page.tap(tile(3), GUEST)
    play_on(page, has_moved(1))
    assert helps(page) == {BEAR: "guided"} and sorted(page.table.childrens_help.values()) == [
        "guided"
    ]


def test_each_sibling_has_a_control_for_help_which_says_whose_it_is(device, siblings):
    sister, _ = siblings.home.records
    play_on(siblings, is_counting(BEAR))
    assert controls(siblings) == {"Help for Child 2": "alone", "Help for Child 1": "guided"}
    siblings.send("option", name="help", value="count")
    assert helps(siblings) == {BEAR: "count", FISH: "alone"}
    play_on(siblings, is_counting(FISH))
    siblings.control("help", "alone", sister)
    page = device.open()
    page.tap(WHO, child(0))
    assert controls(page) == {"Help": "alone"} and "Settings for Child 1" in page.texts()


def test_settings_chosen_on_the_map_hold_for_a_half_played_game_and_the_next(device):
    page = device.open()
    page.tap(tile(3))
    play_on(page, has_moved(3))
    (colour,), position = page.table.pictures, page.shown["position"]
    page.command("menu", "menu")
    page.choose("help", "alone")
    page.command("grown_ups")
    page.tap(WITH_COMPUTER, tile(3), then=0.26)
    table = page.table
    assert page.shown["position"] == position
    assert (table.help_for(colour), table.computer.is_playing) == ("alone", True)
    assert not table.computer.plays(colour)
    page.command("menu", "menu")
    assert page.table.with_computer and controls(page) == {"Help": "alone"}


def test_a_game_against_the_computer_is_still_that_on_the_next_day(device):
    page = device.open()
    page.tap(WITH_COMPUTER, tile(3))
    while not page.table.sitting.moves:
        page.tap(page.table.activity.right_tap() if page.table.targets() else NOTHING)
    page.wait(0.1)
    page = device.open()
    page.tap(tile(3))
    assert page.table.sitting.moves and page.table.computer.is_playing


def test_when_a_sibling_is_erased_in_mid_game_a_guest_takes_over(device, siblings):
    (sister, brother), table = siblings.home.records, siblings.table
    before = len(siblings.tries(brother))
    for name in ("erase", "really_erase"):
        siblings.control(name, child=sister)
    siblings.command("grown_ups")
    assert siblings.table is table and sister not in json.dumps([device.storage, siblings.kept])
    page = device.open()
    page.tap(tile(4))
    assert (page.table.sitting.moves, helps(page)) == (3, {FISH: "alone"})
    play_on(page)
    assert len(page.tries(brother)) > before and device.storage["games"] == {}


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_game_that_a_second_tab_finishes_loses_and_doubles_nothing(device, is_reloaded):
    first = device.open()
    first.tap(tile(3))
    play_on(first, has_moved(2))
    second = device.open()
    second.tap(tile(3))
    play_on(second)
    id, stored = second.home.driver, copy.deepcopy(device.storage)
    (colour,) = second.table.pictures
    made = [*first.table.sitting.attempts, *second.table.sitting.attempts]
    if is_reloaded:
        first = first.reloaded()
    first.hear_other_tabs()
    assert isinstance(first.table, Menu) and device.storage == stored
    assert len(device.open().tries(id)) == sum(each.colour == colour for each in made)


def test_two_tabs_with_a_child_each_keep_both_games(device):
    first = device.open()
    ids = first.add_child(BEAR, age=3), first.add_child(FISH, age=3)
    first.tap(tile(1), GUEST)
    second = device.open()
    second.tap(WHO, child(0), tile(3), GUEST)
    play_on(second)
    first.hear_other_tabs()
    play_on(first)
    assert [device.open().home.record(id).evidence[0].game for id in ids] == [3, 1]


@pytest.mark.parametrize("is_at_home", [False, True])
def test_a_count_that_is_made_again_after_a_reload_and_an_undo_is_one_first_try(
    device, request, is_at_home
):
    if is_at_home:
        page = device.open()
        page.tap(tile(4))
    else:
        school = request.getfixturevalue("school")
        page = school.tablet(1, link="?game=4").pick("Ana", "Ben")

    def stored():
        if is_at_home:
            return page.tries(page.home.driver)
        school.settle()
        return [made for seen in school.records.evidence() for made in seen.tries]

    while not stored():
        count_once(page)
    before, page = stored(), page.reloaded()
    page.click("undo")
    count_once(page)
    assert stored() == before


def pass_game_3(page, calendar):
    while page.table.driver.standing == 3:
        page.tap(tile(3))
        play_on(page)
        go_on(page)
        page.wait(2)
        calendar.shift(DAY)


def test_an_older_file_does_not_undo_a_move_of_the_car_and_a_later_one_does(device, calendar):
    page = device.open()
    page.add_child(BEAR, age=5)
    pass_game_3(page, calendar)
    older = json.dumps(device.storage)
    page.control("standing", 2)
    later = json.dumps(device.storage)
    page.control("file", older)
    assert page.table.driver.standing == 2
    device.storage = json.loads(older)
    page = device.open()
    page.control("file", later)
    assert page.table.driver.standing == 2


def test_a_child_at_home_has_a_report_as_one_in_a_class_has(device, calendar):
    page = device.open()
    id = page.add_child(BEAR, age=5)
    pass_game_3(page, calendar)
    report = report_on(page.flow.children.today.present[id], page.home.record(id))
    assert (report.next_game, report.tries) == (4, len(page.tries(id)))
    assert report.can_do[0].case == ("count", 3)


def test_a_reload_in_the_first_childs_pit_stop_keeps_the_second_childs(siblings):
    play_on(siblings)
    siblings.tap(NEXT)
    page, drivers = siblings, []
    while isinstance((page := page.reloaded()).table, QuizTable):
        drivers += page.table.pictures.values()
        play_on(page)
        page.tap(MENU)
    assert sorted(drivers) == [BEAR, FISH]


def test_a_reload_keeps_a_new_childs_screens_and_a_half_made_pick(device):
    page = device.open()
    page.add_child(BEAR, age=3)
    page.tap(WHO, Target("new_child"))
    page = page.reloaded()
    page.tap(Target("picture", FISH))
    page = page.reloaded()
    page.tap(Target("age", 7), tile(5))
    page = page.reloaded()
    page.tap(GUEST)
    play_on(page, has_moved(1))
    assert list(helps(page)) == [FISH] and standing(page.home.record(page.home.driver)) == 5


def test_in_a_class_a_child_can_take_a_placement_drive_or_be_placed_by_the_teacher(
    page_for, school
):
    page = page_for()
    page.tap(WHO)
    page.pick("Ben").panel()
    page.send("child", name="placement", id=school.ids["Ben"])
    go_on(page)
    school.teacher.press("Class", "Ana")
    school.teacher.press("Ana, Game 5")
    school.teacher.press("Start this child at Game 5")
    school.press("Start the lesson")
    games = {
        name: school.records.today().options_for(id)["game"] for name, id in school.ids.items()
    }
    assert games == dict.fromkeys(NAMES, 1) | {"Ana": 5, "Ben": 5}
    assert standing(school.records.record(school.ids["Ben"])) == 9


def test_a_placement_holds_from_the_moment_at_which_it_is_said(device):
    page = device.open()
    page.tap(WHO, Target("picture", 0), PLACEMENT)
    play_on(page, lambda table: table.is_over)
    page.wait(0.1)
    other = device.open()
    assert other.table.driver.standing == 9
    other.control("standing", 2)
    other.wait(0.1)
    page.reloaded().wait(0.1)
    assert device.open().table.driver.standing == 2


def test_in_a_new_tab_siblings_play_each_other_as_the_map_shows(device, siblings):
    siblings.command("menu", "menu")
    siblings.tap(WITH_COMPUTER, tile(4))
    assert siblings.table.computer.is_playing
    siblings.wait(0.1)
    page = device.open()
    page.tap(WHO, child(0), tile(4))
    assert set(page.table.pictures.values()) == {BEAR, FISH}


def test_a_child_who_is_loaded_with_a_picture_that_is_taken_is_named(device):
    page = device.open()
    page.add_child(BEAR, 4)
    page.control("file", Path(__file__).with_name("children_format_2.json").read_text())
    told = "Loaded 2 children. Zoé has a new picture, because another child here has theirs."
    assert told in page.texts()


def test_on_a_classs_map_the_settings_say_that_they_are_not_the_childs(page_for, school):
    page = page_for()
    page.tap(WHO)
    page.pick("Ben").panel()
    headings = [block["text"] for block in page.shown["panel"] if block["kind"] == "heading"]
    assert headings[:2] == ["Ben", "Settings for everyone on this device"]


# In a class


def pairs(school):
    """The groups that the teacher's page shows, once they are seen to be those that boards use."""
    names = {id: name for name, id in school.ids.items()}
    used = [" and ".join(map(names.get, group)) for group in school.shared.today().rules.groups]
    school.teacher.wait()
    shown = re.findall(r'aria-label="Game for (.*?)"', school.teacher.html)
    assert [group.replace("; ", " and ") for group in shown] == used
    return used


@pytest.fixture
def lesson(school):
    school.press("One game", "Start the lesson")
    assert pairs(school) == ["Ana and Dee", "Ben and Eve", "Cai and Fay"]
    return school


@pytest.mark.parametrize("link", ["", "?game=1"])
def test_one_picture_on_two_tablets_is_the_later_tablets_and_all_is_idle(school, link):
    if not link:
        school.press("Start the lesson")
    one, two = (school.tablet(number, link=link) for number in (1, 2))
    for tablet in (one, two):
        tablet.tap(*[EVERYONE] * (not link))
        tablet.pick("Ana")  # which fails unless the server comes to rest
    assert [len(each.table.activity.picked) for each in (one, two)] == [0, 1]
    assert "Ana" in two.called and "Ana" not in one.called


def test_a_pick_takes_nobody_from_a_game_and_a_new_game_does(school):
    one = school.tablet(1, link="?game=1").pick("Ana", "Ben")
    two = school.tablet(2, link="?game=1").pick("Ana")
    assert one.playing == ["Ana", "Ben"]
    assert (two.pick("Cai").playing, one.playing) == (["Ana", "Cai"], ["Ben"])


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_a_tablet_that_comes_back_goes_on_only_if_its_pair_has_not(lesson, has_moved_on):
    one = lesson.tablet(1).pick("Ana", "Dee")
    one.close()
    lesson.settle()
    two = lesson.tablet(2)
    assert two.called == ["Ana", "Dee"]
    if has_moved_on:
        two.pick("Ana", "Dee")
    one = lesson.tablet(1, one.kept)
    first, second = ["Ana", "Dee"], ["Ben", "Eve"]
    here, there = (two, one) if has_moved_on else (one, two)
    assert (here.playing, there.playing, there.called) == (first, [], second)


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize("ending", ["midnight", "End the lesson"])
def test_a_game_ends_with_its_day_or_its_lesson(calendar, lesson, ending, is_closed):
    tablet = lesson.tablet(1).pick("Ana", "Dee")
    count_once(tablet)
    if is_closed:
        tablet.close()
    if ending == "midnight":
        calendar.shift(DAY)
    else:
        lesson.press(ending)
    lesson.press("Start the lesson")
    tablet = lesson.tablet(1, tablet.kept) if is_closed else tablet
    assert not tablet.playing and len(tablet.called) == 2


def test_a_notebooks_game_takes_no_tap_on_the_next_day(calendar, school, page_for):
    page = page_for(4, position="B:2:0:1").pick("Ana", "Ben")
    page.tap(Target("space", 3))
    calendar.shift(DAY)
    page.tap(DONE)
    assert isinstance(page.table, Menu) and not school.records.evidence()


def test_those_whose_partners_are_absent_are_paired_until_the_partners_come(lesson):
    before = pairs(lesson)
    lesson.press("Dee", "Eve")
    assert pairs(lesson) == ["Cai and Fay", "Ana and Ben"]
    lesson.press("Dee", "Eve")
    assert pairs(lesson) == before


def test_two_children_who_are_added_in_mid_lesson_are_called_as_the_pair_that_shows(lesson):
    lesson.add("Gus", "Hal")
    lesson.settle()
    assert pairs(lesson)[3:] == ["Gus and Hal"]
    assert [lesson.tablet(number).called for number in (1, 2, 3, 4)][3] == ["Gus", "Hal"]


def test_a_second_press_that_was_meant_for_the_same_pair_or_lesson_does_nothing(lesson):
    tablet = lesson.tablet(1)
    for _ in range(2):
        lesson.order("end_turn", "tablet 1", lesson.ids["Ana"])
    assert tablet.called == ["Ben", "Eve"]
    first = lesson.records.today().lesson
    lesson.press("End the lesson", "Start the lesson")
    lesson.teacher.do("end", first)
    assert lesson.records.today().has_lesson


def test_the_end_of_a_lesson_uncovers_the_boards(lesson):
    tablet = lesson.tablet(1)
    lesson.order("pause", True)
    assert tablet.is_covered
    lesson.press("End the lesson")
    assert not tablet.is_covered and not lesson.tablet(2).is_covered


def test_the_teachers_page_turns_to_the_new_day_by_itself(calendar, lesson):
    lesson.press("Ana")
    calendar.shift(DAY)
    lesson.teacher.wait()
    assert "6 here, 0 absent" in lesson.teacher.text and "Start the lesson" in lesson.teacher.text


def test_a_spare_tab_calls_nobody_until_it_is_its_tablets_only_one(lesson):
    first, spare, other = lesson.tablet(1), lesson.tablet(1), lesson.tablet(2)
    assert (spare.called, other.called) == ([], ["Ben", "Eve"])
    first.close()
    lesson.settle()
    assert spare.called == ["Ana", "Dee"]


def test_with_everyone_absent_nobody_is_offered(lesson):
    tablet = lesson.tablet(1)
    lesson.press(*NAMES)
    assert tablet.table.targets() == (GUEST,)
    lesson.press("End the lesson")
    tablet.tap(tile(1))
    assert tablet.table.game_id == 1 and not tablet.playing


def test_after_the_clock_is_set_back_everyone_is_called_and_new_sittings_are_the_latest(
    calendar, school
):
    one = school.tablet(1, link="?game=1").pick("Ana", "Ben")
    count_once(one), count_once(one)
    school.settle()
    calendar.shift(-365 * DAY)
    tablets = [school.tablet(number, link="?game=3") for number in (2, 3, 4)]
    assert tablets[2].called == ["Ana", "Ben"]
    last = tablets[2].pick("Ana", "Ben")
    for _ in range(4):
        count_once(last)
    school.settle()
    school.teacher.press("Class", "Note tries")
    tap(school.teacher, "Ana", "2", "Right")
    sittings = school.records.evidence(school.ids["Ana"])
    assert [(seen.game, seen.kind) for seen in sittings][:2] == [(1, "play"), (3, "play")]
    assert sittings[2].kind == "paper"
    assert sittings[0].when - datetime.now().astimezone() > timedelta(360)


def test_a_full_disk_is_told_on_every_board_until_there_is_room_or_at_the_exit(school, monkeypatch):
    def fail(*_):
        raise RecordsError("The disk is full.")

    def fill_the_disk_and_count(patch):
        patch.setattr(Records, "update", fail)
        count_once(one)
        school.settle()

    one, idle = school.tablet(1, link="?game=1").pick("Ana", "Ben"), school.tablet(2)
    with monkeypatch.context() as patch:
        fill_the_disk_and_count(patch)
        late = school.tablet(3)
        assert all("The disk is full." in each.problem for each in (one, idle, late))
    school.settle()
    assert [each.problem for each in (one, idle, late)] == [""] * 3
    assert len(school.records.evidence()) == 1
    fill_the_disk_and_count(monkeypatch)
    with pytest.raises(RecordsError, match=r"^1 try could not .* by (Ana|Ben)\. The disk is full"):
        school.shared.close()


def test_playing_again_in_a_lesson_calls_the_next_pair(lesson):
    tablet = lesson.tablet(1).pick("Ana", "Dee")
    while not tablet.table.is_over:
        tablet.tap(tablet.table.activity.right_tap())
    tablet.tap(AGAIN)
    assert tablet.called == ["Ben", "Eve"]


def test_a_format_1_game_that_was_played_alone_is_not_taken_for_one_that_was_shown(device):
    page = device.open()
    seats = {"sitting": "old", "children": [page.add_child(BEAR, 5), None]}
    page.choose("help", "alone")
    page.wait(0.1)
    kept = json.loads(Path(__file__).with_name("kept_format_1_mid_count.json").read_text())
    kept["sitting"] |= {"tries": [], "inputs": "", "position": "B:8:0:3"}
    kept |= {"options": {"help": "alone"}, "seats": seats | {"colours": ["blue", "red"]}}
    page = device.open(kept=kept)
    page.tap(DONE)
    assert [made.help for made in page.tries(seats["children"][0])] == ["alone"]
