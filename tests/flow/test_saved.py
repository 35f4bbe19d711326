"""After a reload, a new board sets the game out again from what the tab has saved."""

import json
import random
from pathlib import Path

import pytest

from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.families import puzzle_for, quiz_for, restore_table, scene_of, table_for
from kit.scene.scene import WIDE
from kit.table.menu import Menu
from kit.table.options import Options
from kit.table.picker import Picker, child
from kit.table.targets import AGAIN, DONE, MENU, NOTHING, PILE, SHOW_ME, Target, die, pip
from tests.sittings import GAMES, STOPS, computers_taps, right_taps, tile

FORMAT_1 = json.loads(Path(__file__).with_name("kept_format_1.json").read_text())


def reloaded(table):
    return restore_table(json.loads(json.dumps(table.save())), table.options)


def space(number):
    return Target("space", number)


@pytest.mark.parametrize("against", ["friend", "computer"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_comes_back_at_any_point_with_the_same_cards_to_come(game, against):
    chance = random.Random(f"{game}{against}")
    table = table_for(game, Options(against=against, rows=1, questions=False), seed=5)
    table.start_again()
    while not table.state.over:
        entries = len(table.sitting.entries)
        table.tap(table.activity.right_tap())
        computers_taps(table)
        if entries != len(table.sitting.entries) and (table.state.over or chance.random() < 0.15):
            again = reloaded(table)
            assert (again.sitting.seed, again.game) == (table.sitting.seed, table.game)
            assert again.sitting.entries == table.sitting.entries
            assert (again.prompt(), again.computer.colour) == (
                table.prompt(),
                table.computer.colour,
            )


def test_a_game_keeps_the_rules_with_which_it_began():
    table = table_for(3, Options(small_cards=True), seed=1, position="B:2:0:")
    table.draw()
    table.set_options(small_cards=False, both_finish=True)
    assert (reloaded(table).game, reloaded(table).options) == (table.game, table.options)


def test_a_lost_turn_a_check_and_a_puzzle_come_back():
    race = table_for(8, Options(), seed=1, position="B:3,20:0,0:")
    race.forfeit()
    check = quiz_for(4, seed=2)
    while len(check.stars) < 2:
        check.tap(check.activity.right_tap())
    assert reloaded(race).state == race.state
    assert (reloaded(check).stars, reloaded(check).tasks) == (check.stars, check.tasks)
    assert reloaded(puzzle_for("checkers", 3)).number == 3


def test_a_page_comes_back_to_its_game_its_options_and_its_undo(page_for):
    page = page_for(hello={"link": "?game=4&position=B:2:0:1&help=guided"})
    page.tap(pip(0), NOTHING, space(3), DONE)
    again = page_for(hello={"link": "?game=4&position=B:2:0:1", "kept": page.kept})
    assert (str(again.state), again.table.options.help) == ("R:3:0:", "guided")
    again.click("undo")
    assert str(again.state) == "B:2:0:1"


def test_the_menu_comes_back_as_the_menu(page_for):
    page = page_for()
    page.tap(tile(3))
    page.command("menu")
    page.wait(1)
    assert isinstance(page_for(hello={"kept": page.kept}).table, Menu)


def test_a_game_kept_in_format_1_opens(page_for):
    assert str(page_for(hello={"kept": FORMAT_1}).state) == "B:0,9:0,7:2+1"


@pytest.mark.parametrize("field", sorted(FORMAT_1["sitting"]))
def test_damage_to_what_was_kept_never_troubles_the_child(page_for, field):
    for junk in (None, "x", "*;move 9 from 0", -1, 1e400, [[]], [1e400] * 2, {"a": 1}):
        damaged = FORMAT_1 | {"sitting": FORMAT_1["sitting"] | {field: junk}}
        page = page_for(hello={"kept": damaged, "still": True})
        assert page.table.targets()


def test_a_reload_keeps_the_children_and_neither_loses_nor_doubles_a_try(page_for):
    records = Records()
    records.add([Pupil("Ana", "Ana", ""), Pupil("Ben", "Ben", "")])
    page = page_for(hello={"link": "?game=4&position=B:2:0:2"})
    page.tap(child(0), child(1), space(3), DONE)
    again = page_for(hello={"kept": page.kept})
    assert not isinstance(again.table, Picker)
    while again.table.sitting.moves < 5:
        again.tap(again.table.activity.right_tap())
    sittings = records.evidence()
    assert len({stored.sitting for stored in sittings}) == 1
    (blue,) = (stored for stored in sittings if stored.tries[0].slip)
    blues_tries = [made for made in again.table.sitting.first_tries() if made.colour == "blue"]
    assert [seen.slip for seen in blue.tries] == [made.slip for made in blues_tries]
    assert len(blues_tries) > 1


def test_a_page_that_forgets_a_slip_cannot_take_it_out_of_the_records(page_for):
    records = Records()
    records.add([Pupil("Ana", "Ana", ""), Pupil("Ben", "Ben", "")])
    page = page_for(hello={"link": "?game=4&position=B:2:0:2"})
    page.tap(child(0), child(1), space(3), DONE)
    page.kept["sitting"] |= {"tries": [], "inputs": ""}
    page_for(hello={"kept": page.kept}).tap(space(3), space(4), DONE)
    assert [seen.slip for seen in records.evidence()[0].tries] == ["too_few"]


def what_shows(table):
    """The prompt, the picture and the first tries. A placed row's numerals go at a reload."""
    scene = scene_of(table, WIDE)
    counted = ("count", "light", "numeral") if table.game_id in (1, 2) else ()
    stamps = [stamp for stamp in scene.stamps if not stamp.key.startswith(counted)]
    here = table.game.notation(table.state)
    tries = [made for made in table.sitting.first_tries() if made.position == here]
    return table.prompt(), table.cues(), [s.art for s in stamps], [s.pose for s in stamps], tries


@pytest.mark.parametrize(
    "opened",
    [
        *(lambda game=game: table_for(game, Options(rows=1, flick=True), seed=3) for game in STOPS),
        lambda: table_for(8, Options(flick=True, help="alone"), seed=1, position="B:14,20:15,20:"),
        *(lambda game=game: quiz_for(game, seed=1) for game in (1, 5, "checkers", "tic-tac-toe")),
        lambda: puzzle_for("checkers", 2),
    ],
)
@pytest.mark.slow
def test_a_reload_after_any_tap_shows_what_was_showing(opened):
    table, chance = opened(), random.Random(1)
    for _ in range(45):
        strays = [t for t in table.targets() if t not in (AGAIN, MENU, SHOW_ME)] or [NOTHING]
        roll, stray = chance.random(), chance.choice(strays)
        if roll < 0.6:
            table.tap(table.activity.right_tap())
        elif roll < 0.85:
            table.tap(chance.choice([stray, DONE]))
        elif roll < 0.9:
            table.undo()
        elif held := next(filter(table.activity.draggable, table.targets()), None):
            for kind, target in (("lift", held), ("carry", stray), ("drop", stray)):
                table.gesture(kind, target)
        else:
            table.gesture("flick", PILE)
        assert what_shows(reloaded(table)) == what_shows(table), table.save()


def test_a_reload_keeps_a_half_counted_move_and_that_the_board_was_leading(page_for):
    page = page_for(hello={"link": "?game=4&position=B:2:0:3"})
    page.tap(space(3), DONE, space(3), DONE, space(3))
    again = page_for(hello={"kept": page.kept})
    assert (again.table.activity.steps, again.table.activity.help) == ([space(3)], "together")
    again.tap(space(4), space(5), DONE)
    assert str(again.state) == "R:5:0:"


def test_a_reload_gives_back_no_lost_turn_and_turns_no_reminder_into_one():
    table = table_for(8, Options(questions=False), seed=1, position="B:3,20:0,0:")
    table.tap(PILE)
    assert reloaded(table).prompt().key == "penalty.reminder"
    table.undo()
    table.tap(PILE)
    again = reloaded(table)
    again.tap(die(0))
    again.tap(DONE)
    assert str(again.state) == "R:3,20:0,0:"


def test_taps_that_would_now_end_the_move_are_dropped():
    table = table_for(4, Options(), seed=1, position="B:2:0:3")
    for target in (space(5), DONE):  # a skip, which is right only for a child who plays alone
        table.tap(target)
    table.set_options(help="alone")
    assert str(reloaded(table).state) == "B:2:0:3"


def test_a_game_saved_in_mid_count_opens(page_for):
    saved = json.loads(Path(__file__).with_name("kept_format_1_mid_count.json").read_text())
    page = page_for(hello={"kept": saved})
    assert (str(page.state), page.table.activity.steps) == ("B:2:0:3", [space(3), space(4)])


@pytest.mark.parametrize(
    "junk", ["carry space 3", "fly space 1", "tap", "tap space x", "lift space 9", 7, ["tap"]]
)
def test_damaged_taps_never_trouble_the_child(page_for, junk):
    damaged = FORMAT_1 | {"sitting": FORMAT_1["sitting"] | {"inputs": junk}}
    assert str(page_for(hello={"kept": damaged}).state) == "B:0,9:0,7:2+1"


@pytest.mark.parametrize(
    ("name", "position", "caption", "steps"),
    [
        ("lottery", "B:0:0:", "Blue, ", None),
        ("picked", "B:0:0:", "Blue, ", None),
        ("guided", "B:2:0:3", "Drive and count!", [space(3)]),
        ("sum", "R:0,8:0,3:", "Red, your turn to throw.", None),
    ],
)
def test_a_game_that_was_saved_before_the_card_could_be_counted_goes_on(
    page_for, name, position, caption, steps
):
    kept = json.loads(Path(__file__).with_name("kept_format_2_openings.json").read_text())[name]
    page = page_for(hello={"kept": kept})
    assert (str(page.state), getattr(page.table.activity, "steps", None)) == (position, steps)
    assert page.shown["caption"].startswith(caption)
    list(right_taps(page.table))
    assert page.state.over
