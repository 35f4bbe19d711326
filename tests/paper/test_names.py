"""A name prints whole, or the teacher is told. The fonts here are bars of known heights."""

import subprocess
import sys

import pytest

from kit import paper
from kit.paper.pdf.lettering import REGULAR, TextFitter
from kit.paper.pdf.letters import NoFontError, clusters
from kit.paper.pdf.sheets import Sheets
from kit.progress.evidence import Child
from kit.scene.palette import INK
from kit.scene.shapes import Box
from tests.pdfs import make_font, marks, pages, words

pytestmark = pytest.mark.slow

ALEF, BET, BEH = "\u05d0", "\u05d1", "\u0628"
JOINING = """
languagesystem arab dflt;
feature init { sub beh by first; } init;
feature medi { sub beh by middle; } medi;
feature fina { sub beh by last; } fina;
"""


@pytest.fixture
def bars(font_folder):
    def simple(name, heights):
        names = {letter: f"g{ord(letter)}" for letter in heights}
        make_font(font_folder / name, {names[c]: h for c, h in heights.items()}, names)

    simple("latin.ttf", {"a": 110, "b": 120, "1": 130, "2": 140, "(": 150, ")": 160, "é": 170})
    simple("hebrew.ttf", {ALEF: 210, BET: 220})
    simple("chinese.otf", {"王": 310, "明": 320})
    simple("devanagari.ttf", {"\u0915": 510, "\u093f": 520})
    simple("bitmaps.ttf", {"🚗": 0})
    simple("LastResort.ttf", {"김": 900})
    forms = {"beh": 400, "first": 410, "middle": 420, "last": 430}
    make_font(font_folder / "arabic.ttf", forms, {BEH: "beh"}, JOINING)
    (font_folder / "damaged.ttf").write_bytes(b"not a font")
    (font_folder / "empty.otf").touch()


def printed_heights(name):
    """The bars on the page, from left to right."""
    sheets = Sheets("a4", "test")
    sheets.page()
    sheets.write(name, Box(0, 0, 190, 20), 10)
    boxes = sorted(box for fill, box in marks(pages(sheets.finish())[0]) if fill == INK)
    return [round(box.height * 100) for box in boxes]


@pytest.mark.parametrize(
    ("name", "heights"),
    [
        ("王明", [310, 320]),
        (ALEF + BET, [220, 210]),
        (BEH * 3, [430, 420, 410]),
        (f"{BEH}{BEH}\u200c{BEH}", [400, 430, 410]),  # Persian's non-joiner
        ("\u0915\u093f", [520, 510]),  # the vowel is written before its consonant
        (f"ab {ALEF}{BET} 王", [110, 120, 220, 210, 310]),
        (f"{ALEF}{BET} ab", [110, 120, 220, 210]),
        (f"{ALEF}{BET} (12)", [150, 130, 140, 160, 220, 210]),
        (f"\u2067{ALEF}{BET}\u2069", [220, 210]),
        ("e\u0301王", [170, 310]),
    ],
)
def test_letters_are_joined_ordered_and_found_in_whichever_font_has_them(bars, name, heights):
    assert printed_heights(name) == heights


@pytest.mark.parametrize("name", ["김", "🚗", "王小明"])
def test_a_stand_in_a_blank_or_a_missing_letter_does_not_count_as_printed(bars, name):
    with pytest.raises(NoFontError):
        printed_heights(name)


def test_only_the_children_whose_names_failed_are_named_and_once_each(bars):
    names = ["Zoë =1+1 <b>(&", "王明", "王小明", "김", "W" * 400]
    printed = paper.files("a4", [Child(str(n), name, name, n) for n, name in enumerate(names)])
    assert [w.split()[2] for w in printed.warnings] == names[2:]
    assert ["no font" in w for w in printed.warnings] == [True, True, False]
    texts = [words(page) for page in pages(printed.files["certificates.pdf"])]
    assert names[0] in texts[0] and names[1] in texts[1] and "王" not in texts[2]
    assert texts[4].count("W") == 400 + 1  # and "Well done!"


WITHOUT_HARFBUZZ = """
import sys
sys.modules["uharfbuzz"] = sys.modules["bidi"] = None
from kit import paper, rules
from kit.inventing.invention import Invention
from kit.inventing.shared_game import SharedGame
from kit.paper.hand_out import hand_out
from kit.paper.invented import invented_pdf
from kit.progress.evidence import Child
from kit.words import use_language

children = [Child(name, name, name, 0) for name in ("Zo\\xeb", "\\u738b")]
for language in ("en", "es", "fr"):
    with use_language(language):
        hand_out("https://example.org", SharedGame(rules.game(3)), "a4", on_binder=True)
        (child,) = paper.files("a4", children).warnings
        _, (game,) = invented_pdf(Invention.of(9).named("\\u738b"), "a4")
    assert "\\u738b" in child and "uharfbuzz" in child and "uharfbuzz" in game
"""


def test_without_harfbuzz_all_is_printed_but_the_names_that_need_it(pytestconfig):
    subprocess.run([sys.executable, "-c", WITHOUT_HARFBUZZ], check=True, cwd=pytestconfig.rootpath)


def test_a_font_that_is_installed_after_a_warning_is_found(font_folder):
    children = [Child("1", "王", "王", 0)]
    assert paper.files("a4", children).warnings
    make_font(font_folder / "new.otf", {"wang": 500}, {"王": "wang"})
    assert not paper.files("a4", children).warnings


@pytest.mark.parametrize(
    "name",
    [
        "Al",
        "Anne-Sophie de la Tour d'Auvergne-Lauraguais",
        "W" * 90,
        "王明" * 30,
        f"{BEH * 4} " * 12,
    ],
)
@pytest.mark.parametrize(("width", "height"), [(47, 6), (48, 44), (215, 32)])
def test_a_name_is_wrapped_or_shrunk_and_never_cut(bars, name, width, height):
    block = TextFitter().fit(name, width, height, 12, REGULAR)
    assert "".join(line.text for line in block.lines).replace(" ", "") == name.replace(" ", "")
    assert block.height <= height + 1e-9
    assert max(line.width for line in block.lines) * block.size <= width + 1e-9
    assert block.size >= 1.4


def test_a_long_name_breaks_between_its_words():
    block = TextFitter().fit("Maximilian Alexander", 48, 44, 12, REGULAR)
    assert [line.text for line in block.lines] == ["Maximilian", "Alexander"]


def test_a_letter_keeps_its_marks_and_fused_consonants_stay_together():
    assert clusters("क्षत्रिय") == ["क्ष", "त्रि", "य"]
