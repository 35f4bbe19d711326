"""Two keys play everything, and the live region tells what happened and what can be done."""

import pytest

from kit.families import quiz_for
from kit.table.targets import DONE, PILE, Target, cell
from tests.sittings import GAMES, STOPS, tile

STILL = {"still": True}


def choose(page, wanted):
    """Returns how many presses of "next" it took."""
    for presses in range(16):
        if page.presenter.focus and page.presenter.focus.target == wanted:
            page.press("Enter")
            return presses
        page.press(" ")
    raise AssertionError(f"Two keys cannot reach {wanted} in {page.table.state}.")


def play_by_two_keys(page, is_over):
    presses = []
    while not is_over():
        screen = page.table
        assert all(screen.in_play.name_of(target) for target in screen.targets())
        if screen.activity.pause is not None:
            page.wait(8)
        else:
            presses.append(choose(page, screen.activity.right_tap()))
    return presses


@pytest.mark.parametrize("game", STOPS)
@pytest.mark.slow
def test_two_keys_play_a_whole_game_from_the_menu(page_for, game):
    help = ("count", "alone", "guided")[STOPS.index(game) % 3]
    page = page_for(help=help, rows=1, hello=STILL)
    choose(page, tile(game))
    page.table.sitting.seed = 3
    presses = play_by_two_keys(page, lambda: page.table.is_over)
    assert sum(presses) < len(presses)


@pytest.mark.parametrize("game", GAMES)
def test_two_keys_finish_a_quiz(page_for, game):
    page = page_for(quiz := quiz_for(game, seed=1), hello=STILL)
    play_by_two_keys(page, lambda: quiz.is_over)
    assert all(quiz.stars)


def test_two_keys_leave_the_stopping_to_the_child(page_for):
    page = page_for(4, position="B:2:0:2")
    page.press("Enter", "Enter", "Enter", " ", "Enter")
    assert page.table.activity.miss.slip == "too_many"


def test_the_live_region_tells_the_news_and_no_more(page_for):
    page = page_for(4, position="B:2:4:", seed=1)
    assert page.shown["narration"] == "Blue: space 2. Red: space 4. Blue, take a card."
    page.tap(PILE)
    (card,) = page.state.faces
    assert page.shown["narration"].startswith(f"The card shows: {card}. Drive and count!")
    page.press("Enter")
    assert page.shown["narration"] == "The car is now at: space 3. Selected: space 4, Red's car."
    page.tap(*(Target("space", 3 + n) for n in range(1, card)), DONE)
    assert page.shown["narration"] == f"Blue: space {2 + card}. Red, take a card."
    page.command("say_again")
    assert "Red: space 4." in page.shown["narration"]


def test_the_live_region_tells_a_jump(page_for):
    page = page_for("checkers", position="B:W14,28:B9")
    assert "row 4, column 3, Yellow's piece" in page.shown["narration"]
    page.tap(cell(9), cell(18))
    assert page.shown["narration"].startswith(
        "Red jumped from row 3, column 2 to row 5, column 4, and took 1 piece."
    )
