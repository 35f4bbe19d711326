"""What a child meets on sitting down: the goal of a new game, the first card, and short prompts."""

import pytest

from kit import rules
from kit.table.targets import AGAIN, NOTHING, PILE, WITH_COMPUTER
from tests.homes import has_moved, play_on
from tests.sittings import GAMES, tile

WHOLE = "Drive and count! Tap each space. Then tap the green button."


def is_introducing(page):
    return "introduction" in page.stamps()


@pytest.mark.parametrize("language", ["en", "fr", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_each_game_says_and_shows_its_goal_and_rule_in_under_15_seconds(page_for, game, language):
    page, pictures = page_for(game, language=language, both_finish=game == 9), set()
    while is_introducing(page):
        keys = (stamp.key for stamp in page.presenter.scene.stamps)
        pictures |= {key.split()[1] for key in keys if key.startswith("introduction ")}
        page.wait(0.5)
        assert page.clock.time < 15
    assert len(pictures) == len(page.said) - 1 >= 2


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        (1, {}, ["race cars of your own?", "Fill your track", "pretzel"]),
        (9, {}, ["two laps", "win the trophy"]),
        (3, {"both_finish": True}, ["until you have both finished"]),
    ],
)
def test_the_words_of_the_book(page_for, game, options, words):
    page = page_for(game, **options)
    page.wait(15)
    assert [each for each in words if each not in " ".join(page.said)] == []


def test_a_link_opens_it_wholly_in_its_language(page_for):
    page = page_for(hello={"link": "?game=9&language=fr"})
    page.wait(15)
    assert [words.split()[:2] for words in page.said[:2]] == [["La", "grande"], ["Le", "premier"]]


def test_a_tap_skips_it_and_plays_nothing_and_a_guest_has_it_once(page_for):
    page = page_for("tic-tac-toe")
    page.send("tap", at=[0.5, 0.5], seconds=1)
    assert not is_introducing(page) and not page.table.sitting.entries
    play_on(page)
    page.tap(AGAIN)
    assert not is_introducing(page) and not page.table.sitting.entries


def test_changed_rules_and_a_given_position_have_none(page_for):
    assert not is_introducing(page_for(rules.game(9, laps=3)))
    assert not is_introducing(page_for(3, position="B:0:0:"))


def test_a_reload_neither_loses_it_nor_brings_it_back(device):
    page = device.open()
    page.tap(tile(3))
    page = page.reloaded()
    assert is_introducing(page)
    page.tap(NOTHING)
    page = page.reloaded()
    assert page.shown["caption"].startswith("Who starts?")


@pytest.mark.parametrize("game", range(1, 10))
def test_against_the_computer_the_second_tap_from_the_map_turns_a_card(device, game):
    page = device.open()
    page.add_child(3, 5)
    page.tap(WITH_COMPUTER)
    page.tap(tile(game), then=15)
    page.tap(PILE)
    assert page.state.faces and not page.table.computer.plays(page.state.turn)


def first_prompt(device, child, game):
    """Open a new tab, and return whether the game is introduced, and what its first card brings."""
    page = device.open(link="?against=computer&help=count")
    page.flow.children.drive(child)
    page.tap(tile(game))
    was_introduced = is_introducing(page)
    page.table.sitting.seed = 1  # whose first card is a 3
    page.tap(*[NOTHING] * was_introduced, PILE)
    return page, (was_introduced, page.said[-1])


def test_what_is_new_and_what_is_managed_follow_each_childs_record(device):
    page = device.open()
    sister, brother = page.add_child(3, 5), page.add_child(4, 5)
    page, met = first_prompt(device, sister, 3)
    assert met == (True, WHOLE)
    page.send("option", name="against", value="friend")
    play_on(page)
    assert first_prompt(device, sister, 3)[1] == (False, "Drive and count!")
    assert first_prompt(device, sister, 4)[1] == (True, WHOLE)
    assert first_prompt(device, brother, 3)[1] == (True, WHOLE)


def test_a_guests_prompts_stay_short_after_a_reload(page_for):
    page = page_for(hello={"link": "?game=3&seed=1&questions=false"})
    play_on(page, has_moved(2))
    again = page_for(hello={"kept": page.kept})
    again.tap(PILE)
    assert again.said[-1] == "Drive and count!"
