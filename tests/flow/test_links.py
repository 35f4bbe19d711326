"""A link that carries a changed game or a quiz, and one that has something wrong in it."""

import json
import time
import zlib
from base64 import b32encode
from contextlib import suppress
from random import Random

import pytest

import kit
from kit import rules
from kit.inventing.shared_game import SharedGame, read_word
from kit.table.menu import Menu
from kit.table.targets import AGAIN
from tests.homes import has_moved, play_on
from tests.inventing.games import LARGEST, LONGEST_NAME

#: Families keep links, so this one must always open.
FORMAT_1 = (
    "own1pdnkwvskj7ge2vnsgllfdssjzvfs7skqwizdfucrzibqwksf4u"
    "pv5lneuokjyx42k6jjtfyocqus4scmjywvnkqfad4qwetm"
)


def word(parts):
    packed = zlib.compress(parts if isinstance(parts, bytes) else json.dumps(parts).encode())
    return f"own1{b32encode(packed).decode().rstrip('=').lower()}"


def query(game, **more):
    return "?" + kit.link(game, address="example.org", **more).partition("?")[2]


@pytest.mark.parametrize(
    "sent", [FORMAT_1, FORMAT_1.upper(), f"{FORMAT_1[:30]}%0D%0A{FORMAT_1[30:]})."]
)
def test_a_link_of_the_first_format_opens_however_a_message_has_wrapped_it(sent, device):
    page = device.open(link=f"?game={sent}")
    assert page.table.game == rules.game(3, length=20)
    assert (page.shown["name"], page.table.options.counting) == ("Zoë", "spaces")
    assert page.problem == ""


@pytest.mark.parametrize(
    "game",
    [
        LARGEST,
        rules.game(1, length=8, cars=10),
        rules.game(1, fill=False),
        rules.game(5, track="straight", deck=[1, 2]),
        rules.game(8, deck=[1], room=None),
        rules.game("checkers", rows=1, first="yellow"),
    ],
)
def test_any_game_arrives_as_it_was_sent_whatever_the_device_remembers(game, device):
    memory = {"format": 1, "options": {"small_cards": True, "both_finish": True, "rows": 2}}
    page = device.open(link=query(game, name=LONGEST_NAME), memory=memory)
    for each in (page, page.reloaded()):
        assert (each.table.game, each.shown["name"], each.problem) == (game, LONGEST_NAME, "")


def test_a_shared_game_outlives_a_reload_is_played_again_and_is_no_childs(device):
    game = rules.game(4, length=12)
    page = device.open(link=query(game))
    play_on(page, has_moved(3))
    reached, page = page.state, page.reloaded()
    assert (page.table.game, page.state) == (game, reached)
    play_on(page)
    page.tap(AGAIN)
    assert (page.table.game, str(page.state), page.home.records) == (game, "B:0:0:", {})


@pytest.mark.parametrize(
    ("game", "positions"),
    [
        (4, ["B:2:4:3", "B:5:1:2"]),
        (rules.game(8, length=30), ["B:1,25:0,0:1+2", "B:3,4:0,28:2+1"]),
        ("checkers", ["B:W18,30:B14", "B:W30:B1"]),
    ],
)
def test_a_quiz_poses_her_tasks_and_goes_on_after_a_reload(game, positions, device):
    page = device.open(link=query(game, positions=positions, name="Before"))
    assert str(page.state) == positions[0]
    play_on(page, lambda quiz: quiz.number == 2)
    page = page.reloaded()
    assert (str(page.state), page.table.stars) == (positions[1], [True])
    play_on(page)
    page.tap(AGAIN)
    assert (str(page.state), page.shown["name"]) == (positions[0], "Before")


def test_a_word_that_is_cut_or_mistyped_never_opens_another_game():
    sent = SharedGame(rules.game(3, length=20), "Zoë", "spaces")
    for n in range(3, len(FORMAT_1)):
        with pytest.raises(ValueError, match="cut short or changed"):
            read_word(FORMAT_1[:n])
        with suppress(ValueError):  # a few bits are only padding
            assert read_word(f"{FORMAT_1[:n]}q{FORMAT_1[n + 1 :]}") == sent


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (FORMAT_1[:-3], "Copy the whole link again"),
        (f"{FORMAT_1[:-3]}&language=fr", "Copiez de nouveau"),
        (FORMAT_1.replace("own1", "own2"), "A newer kit"),
        ("own1" + "a" * 10**6, "too long"),
        (word(b"[" * 400_000), "cut short or changed"),
        (word([3]), "cut short or changed"),
        (word({"game": 3, "length": 10**9}), "from 2 to 30"),
        (word({"game": 3, "deck": [0]}), "Nobody could win"),
        (word({"game": 3, "ramps": 2}), "no rule called 'ramps'"),
        (word({"game": "/etc/game.txt"}), "There is no game"),
        (word({"game": 4, "positions": ["B:0:0:1"] * 11}), "1 to 10 positions"),
    ],
    ids=lambda value: value[:20],
)
def test_a_link_that_cannot_be_followed_says_why_at_once_over_the_menu(link, reason, device):
    began = time.process_time()
    page = device.open(link=f"?game={link}")
    assert time.process_time() - began < 1
    assert reason in page.problem and len(page.problem) < 400
    assert isinstance(page.table, Menu)


def test_whatever_a_word_holds_the_board_never_fails(device):
    chance = Random(1)
    names = ["name", "counting", "positions", "deck", "dice", "pits", "rows", "first", "track"]
    values = [None, -1, 2, 1.5, "", "\ud800<b>", [], [[]], [{}], {"a": 1}, ["B:0:0:1"], True]
    for _ in range(150):
        game = chance.choice([1, 8, "checkers", "tic-tac-toe", *values[:2]])
        page = device.open(
            link="?game=" + word({"game": game, chance.choice(names): chance.choice(values)})
        )
        assert not page.problem or page.problem.startswith("This link could not be followed.")
        assert "\ud800" not in page.problem + page.shown["name"]


def test_what_the_kit_does_not_know_is_named_once_and_the_rest_is_followed(device):
    page = device.open(link="?game=3&length=20&amp;help=guided&Seed=4&fast")
    assert page.problem == (
        "For the grown-up: part of this link was left out. There is no option “length”. "
        "There is no option “Seed”; did you mean “seed”? There is no option “fast”. "
        "To send a game with changed rules, use the link that the workshop gives."
    )
    assert (page.table.game, page.flow.help_of(page.home.driver)) == (rules.game(3), "guided")
    assert page.reloaded().problem == ""


def test_what_hosts_and_mail_programs_add_is_passed_over(device):
    added = "token car redirects utm_source fbclid gclid msclkid mc_eid _hsenc igsh authuser ref"
    page = device.open(link=f"?game=3&reset&help=&{'=x&'.join(added.split())}=x&")
    assert (page.table.game, page.problem) == (rules.game(3), "")


def test_a_game_as_the_kit_has_it_keeps_its_plain_link():
    assert SharedGame(rules.game(3, length=10)).word == "3"


def test_in_a_class_a_links_named_quiz_is_recorded_under_its_name(school):
    link = query(4, positions=["B:2:4:3", "B:5:1:2"], name="before")
    tablet = school.tablet(1, link=link).pick("Ana")
    while not tablet.table.is_over:
        tablet.tap(tablet.table.activity.right_tap())
    school.settle()
    assert [row.study for row in kit.tries()] == ["before", "before"]


def test_the_classs_check_does_not_put_a_stock_game_in_the_place_of_a_links(school):
    school.records.set_setting("check", ["before", 4, "B:2:4:3"])
    tablet = school.tablet(1, link=query(3, name="Our race")).pick("Ana", "Ben")
    assert (tablet.table.game_id, tablet.shown["name"]) == (3, "Our race")
