"""What is in the PDFs, read back from their bytes."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest

from kit import paper
from kit.paper.classroom.class_set import CLASS_SET
from kit.paper.contents import GAME_SET
from kit.paper.plans import kit_pdfs
from kit.paper.sizes import CARD, DIE_SIDE
from kit.progress.evidence import Child
from kit.progress.names import slip_name
from kit.progress.skills import SLIPS
from kit.scene import palette
from kit.scene.shapes import Box
from tests.pdfs import MM, marks, pages, words

pytestmark = pytest.mark.slow

PIECES = {"cards": 3, "tray": 1, "cars-and-prizes": 1, "dice": 1, "checkers": 1, "tic-tac-toe": 1}


@cache
def sheets(name, size="a4"):
    return pages(blank(size).files[f"{name}.pdf"])


@cache
def blank(size):
    return paper.files(size)


def filled(page, colour):
    return [box for fill, box in marks(page) if fill == colour]


def inside(boxes, area):
    return [box for box in boxes if area.distance(*box.centre) == 0]


@pytest.mark.parametrize(("size", "sides"), [("a4", [210, 297]), ("letter", [216, 279])])
def test_every_page_is_the_right_size_all_vector_and_inside_the_margins(size, sides):
    for name in (*GAME_SET, *CLASS_SET):
        data = blank(size).files[f"{name}.pdf"]
        for page in sheets(name, size):
            whole = Box(0, 0, float(page.mediabox.width) / MM, float(page.mediabox.height) / MM)
            assert sorted(round(side) for side in whole[2:4]) == sides
            assert b"/Subtype /Image" not in data and not re.search(
                rb"\bBI\b", page["/Contents"].get_data()
            )
            ink = Box.holding(corner for _, box in marks(page) for corner in box.corners)
            assert all(whole.grown(-9.9).distance(*corner) == 0 for corner in ink.corners), name


def test_the_lesson_plans_are_in_the_set_and_replace_nothing():
    plans = kit_pdfs("a4")
    assert plans.keys() <= blank("a4").files.keys()
    assert len(blank("a4").files) == len(plans) + len(GAME_SET) + len(CLASS_SET)


def test_a_piece_is_the_same_size_on_both_papers():
    a4, letter = (marks(sheets("cars-and-prizes", size)[0]) for size in paper.PAPERS)
    assert [box.width for _, box in a4] == pytest.approx([b.width for _, b in letter], abs=0.01)


def test_every_sheet_of_pieces_has_the_warning():
    for name, count in PIECES.items():
        for page in list(sheets(name))[-count:]:
            assert "CHOKING HAZARD" in words(page) and "under 3" in words(page)


def test_the_26_cards_have_their_bands_their_cars_and_varied_layouts():
    kinds, layouts = Counter(), set()
    for page in sheets("cards"):
        cars = filled(page, palette.GREY)
        edges = [box for fill, box in marks(page) if not fill and round(box.width) == 40]
        for band, card in marks(page):
            if card[2:4] == pytest.approx(CARD[2:4], abs=0.1):
                here = [car for car in inside(cars, card) if max(car[2:4]) > 10]
                kinds[band, len(here)] += 1
                layouts.add(tuple((round(c.x - card.x), round(c.y - card.y)) for c in here))
                assert len(inside(edges, card.rows(9, 1)[1])) == 1
    yellow = {(palette.YELLOW, cars): count for cars, count in enumerate((2, 6, 6, 6))}
    assert kinds == yellow | {(palette.WHITE, 6): 3, (palette.WHITE, 0): 3}
    assert Counter(map(len, layouts)) == {0: 1, 1: 4, 2: 4, 3: 4, 6: 1}


def test_the_dice_have_the_right_faces():
    page = sheets("dice")[0]
    for body, dot, expected in (
        (palette.WHITE, palette.INK, [1, 1, 2, 2, 3, 3]),
        (palette.PURPLE, palette.WHITE, [0, 1, 1, 1, 2, 3]),
    ):
        faces = [box for box in filled(page, body) if DIE_SIDE / 2 < box.width < DIE_SIDE]
        assert sorted(len(inside(filled(page, dot), face)) for face in faces) == expected


@pytest.mark.parametrize(
    ("name", "colours", "each"),
    [
        ("cars-and-prizes", ("blue", "red"), 10 + 1),  # and a square's stars
        ("checkers", ("red", "yellow"), 12 + 4 * 2),  # a King is two discs
        ("tic-tac-toe", ("red", "yellow"), 5),
    ],
)
def test_each_side_has_all_its_pieces(name, colours, each):
    for colour in colours:
        assert len(filled(sheets(name)[-1], palette.PLAYER[colour])) == each


def test_each_join_names_the_sheet_on_its_other_side():
    first, second, third, fourth = map(words, sheets("board-games-5-8-and-9"))
    assert "Glue sheet 2" in first and "Glue sheet 3" in first and "Cut along" not in first
    assert "of sheet 1" in second and "Glue sheet 4" in second
    assert "of sheet 1" in third and "Glue sheet 4" in third
    assert "of sheet 2" in fourth and "of sheet 3" in fourth and "Glue sheet" not in fourth


def test_each_game_has_an_observation_sheet_with_its_slips():
    for page, slips in zip(sheets("observation-sheets"), SLIPS.values(), strict=True):
        assert all(slip_name(slip).lower() in words(page).lower() for slip in slips)


def test_a_class_that_overflows_a_sheet_loses_nobody():
    children = [Child(str(n), f"Pupil {n:02} Smith", f"Pupil {n:02}", n) for n in range(31)]
    printed = paper.files("letter", children)
    assert printed.warnings == ()
    for name, times in (("observation-sheets", 12), ("name-cards", 1), ("certificates", 1)):
        text = " ".join(map(words, pages(printed.files[f"{name}.pdf"])))
        assert [text.count(child.name) for child in children] == [times] * 31


def test_write_makes_the_folder_and_leaves_other_files_alone(tmp_path):
    folder = tmp_path / "new" / "set"
    paper.write(folder, "a4", ())
    (folder / "notes.txt").write_bytes(b"mine")
    printed = paper.write(folder, "letter", ())
    found = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert found == printed.files | {"notes.txt": b"mine"}


def test_bad_input_gets_one_sentence(tmp_path):
    with pytest.raises(paper.PaperError, match="no paper size “a3”"):
        paper.files("a3")
    (tmp_path / "file").write_text("mine")
    with pytest.raises(paper.PaperError, match="is a file, not a folder"):
        paper.write(tmp_path / "file")
    (tmp_path / "cards.pdf").mkdir()
    with pytest.raises(paper.PaperError, match=r"cards\.pdf could not be written"):
        paper.write(tmp_path)
    assert not list(tmp_path.glob("*.part"))


def test_importing_the_package_loads_no_pdf_library():
    code = "import sys, kit.paper; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
