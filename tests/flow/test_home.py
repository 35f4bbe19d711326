"""A child at home, from the first tap to the road opening, by a board's messages."""

from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.table.menu import WHO, Menu
from kit.table.picker import GUEST, PLACEMENT, Picker, child
from kit.table.quiz.table import QuizTable
from kit.table.targets import AGAIN, MENU, NEXT, Target
from kit.words import say
from tests.homes import go_on, has_moved, play_on
from tests.schools import DAY
from tests.sittings import tile


def play_until_passed(page, game):
    """Return the help of each game, and whether the map is celebrating."""
    helps = []
    for _ in range(6):
        if isinstance(page.table, Menu):
            page.tap(tile(game))
        play_on(page)
        helps += page.table.childrens_help.values()
        if getattr(go_on(page), "passed", None):
            return helps, True
    return helps, False


def test_the_first_game_needs_no_set_up_and_the_road_opens_on_the_second_day(device, calendar):
    page = device.open()
    assert (page.table.cues(), device.storage) == ((tile(1),), None)
    page = device.open(link="?game=1")
    helps, has_passed = play_until_passed(page, 1)
    assert helps[:2] == ["guided", "count"] and helps[-1] == "alone"
    assert not has_passed

    calendar.shift(DAY)
    page = device.open()
    assert 0.5 < page.table.driver.along[1] < 1
    helps, has_passed = play_until_passed(page, 1)
    assert has_passed and len(helps) == 1
    assert page.shown["caption"] == say("menu.passed") and "car 1" in page.stamps()
    page.wait(2)
    assert page.shown["caption"] == say("menu.opened") and page.sounds[-1] == "cheer"
    assert page.table.cues() == (tile(2),)
    assert device.open().table.driver.standing == 2
    assert page.problem == ""


def line_for_parent(page):
    """The line at the top of the panel. Until that is opened, only its button is marked."""
    closed = str(page.shown)
    page.panel()
    line = "".join(block["text"] for block in page.shown["panel"][:1] if block["kind"] == "news")
    page.command("grown_ups")
    assert page.shown["has_news"] == bool(line) and not (line and line[-20:] in closed)
    return line


def test_a_finished_game_earns_one_ornament_and_the_child_then_picks_a_picture(device):
    page = device.open()
    page.tap(tile(3))
    play_on(page)
    (colour,) = page.table.pictures
    assert page.table.ornaments == {colour: ("balloon",)} and f"gift {colour}" in page.stamps()
    assert line_for_parent(page).startswith("Your child · To try: Stand on a stair")
    page = device.open(kept=page.kept)  # a reload
    page.wait(2)
    page.tap(MENU)
    assert page.shown["caption"] == say("home.picture")
    page.tap(Target("picture", 4))
    assert page.shown["caption"] == say("home.age")
    page.tap(Target("age", 6))
    assert device.open().table.driver[:3] == (4, ("balloon",), 4)


def test_next_comes_only_once_the_win_has_been_seen_and_leads_a_guest_to_the_next_game(page_for):
    page = page_for(3, position="B:9:0:1")
    page.tap(Target("space", 10, "blue"), Target("done"))
    assert page.table.targets() == (AGAIN, MENU)
    page.wait(2)
    assert page.table.cues() == (NEXT,)
    page.tap(NEXT)
    assert page.table.game_id == 4


def test_a_half_played_game_waits_at_its_stop_after_the_tab_has_closed(device):
    page = device.open()
    page.tap(tile(4))
    play_on(page, has_moved(3))
    position, id = page.shown["position"], page.home.driver
    seen = len(page.tries(id))
    page = device.open()
    assert page.table.cues() == (tile(4),)
    page.tap(tile(4))
    assert page.shown["position"] == position and len(page.tries(id)) == seen
    play_on(page)
    assert len(page.home.record(id).evidence) == 1 and len(page.tries(id)) > seen
    assert device.storage["games"] == {}


def test_only_the_childs_own_colour_counts_and_not_a_step_that_an_adult_makes(device):
    page = device.open()
    page.tap(tile(3))
    play_on(page, has_moved(6))
    (colour,) = page.table.pictures
    own = [made for made in page.table.sitting.first_tries() if made.colour == colour]
    assert 0 < len(page.tries(page.home.driver)) == len(own) < len(page.table.sitting.attempts)

    page = device.open()
    page.tap(tile(5))
    play_on(page, lambda t: t.activity.player in t.pictures and "move" in t.activity.shortcuts())
    moves = page.table.sitting.moves
    while page.table.sitting.moves == moves:
        page.command("done" if page.table.activity.right_tap().kind == "done" else "move")
    assert page.tries(page.home.driver)[-1].help == "shown"


def test_a_game_whose_cards_a_link_has_fixed_is_no_childs(device):
    page = device.open(link="?game=3&seed=1")
    play_on(page, has_moved(2))
    page = device.open(link="?game=3&seed=1", kept=page.kept)
    play_on(page)
    assert not (device.storage or {}).get("children")


def test_a_small_childs_settings_stay_out_of_her_brothers_game(device):
    page = device.open()
    sister = page.add_child(3, age=3)
    page.choose("small_cards", True)
    page.choose("help", "guided")
    page.command("grown_ups")
    brother = page.add_child(12, age=7)
    assert page.table.cues() == (tile(5),)
    page.choose("help", "alone")
    page.wait(1)

    page = device.open()
    page.tap(tile(5))
    assert isinstance(page.table, Picker) and page.shown["caption"] == say("picker.2")
    page.tap(child(0))
    play_on(page, has_moved(4))
    table = page.table
    assert 3 in table.rules.deck
    assert {table.pictures[c]: table.help_for(c) for c in table.pictures} == {
        3: "guided",
        12: "alone",
    }
    assert {made.help for made in page.tries(sister) if made.skill == "count"} <= {"guided"}
    assert {made.help for made in page.tries(brother)} == {"alone"}

    page = device.open()
    page.tap(WHO, child(0), tile(1), GUEST)
    assert set(page.table.rules.deck) == {1, 2}


def test_a_child_who_keeps_to_one_slip_gets_a_practice_and_then_the_offer_of_an_easier_game(
    device, calendar
):
    page = device.open()
    child = page.add_child(0, age=5)
    page.flow.children.note(child, {"ready first-steps": True})  # or the garage comes first
    page.choose("help", "count")
    page.command("grown_ups")
    page.tap(tile(3))
    plans = []
    while not isinstance(page.table, Menu) or page.table.lit == 3:
        if isinstance(page.table, Menu):
            page.tap(tile(3))
        play_on(page, slip="too_many")
        page.tap(*page.table.cues())
        if isinstance(page.table, QuizTable):
            plans.append(page.table.plan.slip)
            go_on(page, slip="too_many")
        calendar.shift(DAY)
        assert len(plans) < 8
    assert set(plans) == {"too_many"}  # and no pit stop, which would be harder
    assert (page.table.cues(), page.shown["caption"]) == ((tile(2),), say("menu.easier"))
    assert page.table.driver.standing == 3
    (watch,) = (text for text in page.texts() if text.startswith("Slip to watch"))
    assert "One bump, one number" in watch


def test_a_placement_drive_puts_the_car_on_the_road_and_the_adult_can_move_it(device):
    page = device.open()
    page.tap(WHO, Target("picture", 0), PLACEMENT)
    assert page.table.title() == say("task.title.placement")
    assert go_on(page).driver.standing == 9
    page.control("standing", 2)
    assert page.table.driver.standing == device.open().table.driver.standing == 2


def test_a_device_holds_eight_children_with_eight_pictures(device):
    page = device.open()
    for picture in range(8):
        page.add_child(picture, age=4)
    page.tap(WHO)
    assert isinstance(page.table, Picker)
    assert page.table.targets() == (*map(child, range(8)), MENU)
    page.tap(child(2))
    page.control("picture")
    assert [target.number for target in page.table.targets()[:2]] == [2, 8]


def test_in_a_class_each_child_has_their_own_map_and_the_device_keeps_nothing(device):
    Records().add([Pupil("Ana", "Ana"), Pupil("Ben", "Ben")])
    ana, ben = Records().children()
    Records().overrule(ben.id, 4, True)
    page = device.open()
    assert page.table.driver is None
    page.tap(WHO, child(1))
    assert (page.table.driver.picture, page.table.cues()) == (ben.picture, (tile(5),))
    page.tap(tile(3))
    assert page.shown["caption"] == say("picker.2")
    page.tap(child(0))
    play_on(page)
    assert line_for_parent(page) == ""
    go_on(page)
    kinds = {(seen.child, seen.kind) for seen in Records().evidence()}
    assert kinds == {(each.id, kind) for each in (ana, ben) for kind in ("play", "check")}
    assert (page.table.driver, device.storage, page.problem) == (None, None, "")


def test_a_class_that_is_loaded_in_mid_game_does_not_take_that_games_tries(device):
    page = device.open()
    page.tap(tile(2))
    Records().add([Pupil("Ana", "Ana")])
    page.board.follow_store()
    play_on(page)
    assert page.home.record(page.home.driver).evidence and not Records().evidence()


def test_the_line_after_a_game_says_which_child_and_which_game_it_means(device):
    page = device.open()
    page.add_child(4, age=5)
    page.add_child(5, age=5)
    page.control("name", "Zoé")
    page.command("grown_ups")
    page.tap(tile(3), child(0))
    play_on(page, slip="too_many")
    assert line_for_parent(page).startswith("Zoé · ") and "Game 3" in line_for_parent(page)
