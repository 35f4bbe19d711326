"""An invented game's PDF, read back."""

from dataclasses import replace

import pytest

from kit import rules
from kit.inventing.game_file import example
from kit.inventing.invention import Invention
from kit.inventing.summary import rules_in_words
from kit.paper.invented import invented_board, invented_pdf
from kit.paper.pdf import fonts
from kit.paper.sizes import CAR, SCALE
from kit.table.targets import space
from kit.words import use_language
from tests.inventing.games import EXTREMES
from tests.pdfs import MM, marks, pages, words


@pytest.fixture(autouse=True)
def no_fonts_of_this_computer(monkeypatch):
    monkeypatch.setattr(fonts, "folders", list)


def test_the_number_line_is_printed_with_its_rules_board_spinner_and_cars():
    data, warnings = invented_pdf(example("number-line").named("Zoë <b>"), "a4")
    first, *others = map(words, pages(data))
    assert "Zoë <b>" in first and "Say the number of each space" in first and not warnings
    titles = ("sheet 1 of 2", "sheet 2 of 2", "Dice", "Cars")
    assert all(title in text for title, text in zip(titles, others, strict=True))


@pytest.mark.parametrize(("cards", "sheets"), [(9, 1), (10, 2)])
def test_every_card_of_the_deck_has_a_place(cards, sheets):
    data, _ = invented_pdf(Invention.of(3).with_rule("deck", [1] * cards), "letter")
    assert sum(words(page).startswith("Cards") for page in pages(data)) == sheets


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "paper"), [("most of everything", "letter"), ("one-sided die", "a4")]
)
def test_an_extreme_game_stays_on_its_pages_and_keeps_all_of_its_rules(name, paper):
    invention = Invention(EXTREMES[name].id, EXTREMES[name].rules)
    with use_language("fr"):
        printed, told = pages(invented_pdf(invention, paper)[0]), rules_in_words(invention)
    assert all(" ".join(text.split()) in words(printed[0]) for text in told.values())
    for page in printed:
        width, height = (float(side) / MM - 5 for side in page.mediabox[2:])
        for _, box in marks(page):
            assert min(box.x, box.y) > 5 and box.right < width and box.bottom < height


@pytest.mark.parametrize("changes", [{}, {"cars": 4}, {"pits": [18, 19]}, {"length": 30}])
def test_the_paper_cars_fit_in_a_bay_that_covers_no_pit(changes):
    game = rules.game(8, **changes)
    cells = invented_board(game.rules).track.cells
    bay = cells[space(game.rules, "blue", 0)].outline.bounds
    assert bay.width * SCALE >= game.rules.cars * CAR.width
    assert bay.height * SCALE >= 2 * CAR.height
    pits = (cell.outline.bounds for place, cell in cells.items() if place.kind == "pit")
    assert not any(bay.overlaps(pit) for pit in pits)


def test_a_name_that_no_font_has_leaves_a_line_and_a_warning():
    data, (warning,) = invented_pdf(replace(example("number-line"), name="車"), "a4")
    assert "a line to write it on" in warning and "Invented by" in words(pages(data)[0])


@pytest.mark.parametrize(
    ("number", "said", "unsaid"),
    [
        (1, "fill all 10 spaces", "Flagman"),
        (2, "your own side", "Flagman"),
        (8, "If you can use both dice, you must", "your own side"),
        (5, "flat tire", "is full"),
        (7, "A space with 2 cars is full", "laps"),
        (9, "A car drives 2 laps", "card"),
    ],
)
def test_the_printed_rules_are_those_of_the_game(number, said, unsaid):
    text = " ".join(rules_in_words(Invention.of(number)).values())
    assert said in text and unsaid not in text


@pytest.mark.parametrize(
    ("language", "throw"), [("en", "throw"), ("fr", "lancer"), ("es", "lánza")]
)
def test_a_player_with_one_car_and_two_dice_is_told_to_throw(language, throw):
    with use_language(language):
        _, turn, _ = rules_in_words(Invention.of(8).with_rule("cars", 1)).values()
    assert throw in turn
