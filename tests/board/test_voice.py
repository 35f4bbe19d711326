"""What is said aloud. The browser tests hold how it is spoken."""

import re
from collections import defaultdict

import pytest

from kit import rules
from kit.table.prompts import TOPICS, shortened
from kit.table.targets import BACK, DONE, NOTHING, PILE, SHOW_ME, Target, box, pip
from kit.words import say, use_language


def spaces(*numbers):
    return [Target("space", number) for number in numbers]


def heard(page, *targets, then=0.3):
    page.said.clear()
    page.tap(*targets, then=then)
    return list(page.said)


def test_in_count_the_voice_echoes_each_tap_and_never_says_when_to_stop(page_for):
    page = page_for(4, position="B:2:0:2")
    assert heard(page, *spaces(3, 4, 5)) == ["1", "2", "3"]
    assert heard(page, BACK) == []
    assert heard(page, DONE) == ["Red, take a card."]


def test_in_guided_the_card_is_counted_first_and_ends_on_the_total(page_for):
    page = page_for(1, position="B:0:0:2", help="guided")
    assert heard(page, pip(1), pip(0), then=2) == [
        "1",
        "2! 2 cars!",
        "Get 2. Tap your box for each car. Then tap the green button.",
    ]
    assert heard(page, box("blue"), box("blue")) == ["1", "2! That's all! Tap the green button."]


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
    assert heard(page, *spaces(1, 2)) == ["1", "2! All parked! Red, take a card."]


@pytest.mark.parametrize("help", ["count", "alone"])
def test_a_demo_counts_aloud_and_the_move_is_then_helped(page_for, help):
    page = page_for(4, position="B:2:0:3", help=help)
    assert heard(page, SHOW_ME, then=8) == ["Watch the hand.", "1", "2", "3", "Now you try!"]
    page.tap(*spaces(3, 4, 5), DONE)
    assert [made.help for made in page.table.sitting.attempts] == ["shown"]


def numerals(page, kind):
    return sum(stamp.key.startswith(kind) for stamp in page.presenter.scene.stamps)


@pytest.mark.parametrize("help", ["count", "alone"])
@pytest.mark.parametrize(
    ("game", "taps", "kind", "ending"),
    [
        (4, spaces(3), "count", "3! 3 spaces! Look: your car goes further. Try again."),
        (1, [box("blue")], "recount", "3! 3 cars! Look: you need more cars. Try again."),
    ],
)
def test_after_a_slip_each_numeral_appears_as_it_is_said(page_for, help, game, taps, kind, ending):
    page = page_for(game, position="B:2:0:3", help=help, hello={"still": True})
    page.tap(*taps)
    page.said.clear()
    page.tap(DONE, then=0)
    for _ in range(50):
        assert numerals(page, kind) == len(page.said) - 1
        page.wait(0.1)
    assert page.said == ["Let's count.", "1", "2", ending]


def test_a_new_try_cuts_the_boards_count_short(page_for):
    page = page_for(4, position="B:2:0:3")
    page.tap(*spaces(3), DONE, then=1.1)
    page.wait(1.1)
    assert page.said[-2:] == ["1", "2"]
    assert heard(page, *spaces(3), then=5) == ["1"]


def asked(page_for, game, key, **options):
    """Return a page that has just asked a question, and what it said since the last draw."""
    for seed in range(20):
        page = page_for(game, seed=seed, hello={"still": True}, **options)
        while not page.state.over:
            target = page.table.activity.right_tap()
            if target == PILE or (target == DONE and page.table.rules.fill):
                page.said.clear()
            page.tap(target)
            if page.table.prompt().key == key:
                return page, " ".join(page.said)
    raise AssertionError("Nobody was asked.")


@pytest.mark.parametrize("counting", ["steps", "spaces"])
@pytest.mark.parametrize("help", ["guided", "count"])
def test_no_number_runs_into_how_many_and_a_wrong_answer_is_counted_aloud(page_for, help, counting):
    page, said = asked(page_for, 1, "ask.how_many", help=help, counting=counting)
    assert "how many" in said and not re.search(r"\d", said)
    cars = page.state.cars(page.table.activity.player)[0].distance
    wrong = next(t for t in page.table.targets() if t != page.table.activity.right_tap())
    first, *numbers, last = heard(page, wrong, then=9)
    assert (first, numbers) == ("Let's count.", [str(n) for n in range(1, cars)])
    assert last.startswith(f"{cars}! {cars} cars!")


def test_the_dice_are_asked_about_before_any_number_is_said(page_for):
    page, said = asked(page_for, 8, "ask.dice_sum", help="count")
    assert (said, len(page.state.faces)) == ("How many dots are there altogether?", 2)


def test_the_pointing_hand_repeats_nothing(page_for):
    page = page_for(4, position="B:2:0:")
    page.tap(PILE)
    page.said.clear()
    page.wait(60)
    assert page.said == []


def test_a_prompt_shrinks_once_managed_and_grows_for_a_child_who_is_lost(page_for):
    whole = "Drive and count! Tap each space. Then tap the green button."
    page = page_for(rules.game(4, deck=(1,) * 12), position="B:0:0:", questions=False)

    def turn(*taps):
        said = heard(page, PILE)
        page.tap(*taps, DONE)
        return said

    assert [turn(*spaces(1)), turn(*spaces(1))] == [[whole], [whole]]
    assert turn(*spaces(2)) == ["Drive and count!"]
    assert heard(page, PILE, then=60) == ["Drive and count!", whole]  # idle
    page.tap(*spaces(2), DONE)
    assert heard(page, PILE, NOTHING, NOTHING) == ["Drive and count!", whole]  # stray taps
    page.tap(*spaces(3, 4), DONE, *spaces(3), DONE)  # Blue slips
    assert [turn(*spaces(3)), turn(*spaces(4))] == [["Drive and count!"], [whole]]


@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_a_shrunken_prompt_is_a_few_words_and_names_no_button(language):
    with use_language(language):
        for key, topic in TOPICS.items():
            whole = say(key, player="blue", n=2)
            short = shortened(key, whole, {topic})
            assert len(short) < len(whole), key
            assert len(re.findall(r"\w{2,}", short)) <= (12 if topic == "stay" else 6), short
            assert not re.search("button|bouton|botón", short)


@pytest.mark.parametrize("against", ["friend", "computer"])
@pytest.mark.parametrize("help", ["guided", "count"])
@pytest.mark.parametrize("game", [1, 3, 5, 7, 8])
def test_in_a_turn_no_prompt_is_said_twice_and_no_number_before_it_is_counted(
    page_for, game, help, against
):
    options = {"help": help, "against": against, "level": 1, "questions": False}
    page = page_for(game, seed=2, hello={"still": True}, **options)
    table, turns = page.table, defaultdict(list)
    while len(table.sitting.entries) < 12 and not table.state.over:
        page.said.clear()
        if table.computer.has_the_turn:
            page.wait(0.3)
        else:
            page.tap(table.activity.right_tap())
        turns[len(table.sitting.entries)] += page.said
    for entries in range(1, len(table.sitting.entries)):
        prompts = [words for words in turns[entries] if not words[0].isdigit()]
        assert len(prompts) == len(set(prompts)), prompts
        drawn = table.sitting.entries[entries - 1]
        if drawn.by is None and not table.computer.plays(drawn.after.state.turn):
            assert not re.search(r"\d|\b(one|two|three|six)\b", turns[entries][0])
    assert len(turns) > 6
