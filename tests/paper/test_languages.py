"""The paper set in the other languages."""

import shutil
from io import BytesIO
from pathlib import Path

import pytest
import reportlab
from pypdf import PdfReader

from kit import paper
from kit.cli import main
from kit.paper.pdf.lettering import REGULAR, TextFitter
from kit.paper.plans import fonts as plan_fonts
from tests.pdfs import pages, words


@pytest.mark.slow
def test_a_french_set_after_an_english_one_shares_no_name_and_no_words(tmp_path):
    english = paper.files("a4").files
    main(["print", str(tmp_path / "set"), "--language", "fr"])
    french = {path.name: path.read_bytes() for path in (tmp_path / "set").iterdir()}
    assert len(french) == len(english)
    assert not french.keys() & english.keys()
    assert "Danger d\u2019étouffement" in words(pages(french["des-a-plier.pdf"])[0])
    assert "Les mathématiques" in words(pages(french["fiche-08-deux-des.pdf"])[0])
    assert {PdfReader(BytesIO(data)).root_object["/Lang"] for data in french.values()} == {"fr"}


def test_french_punctuation_stays_with_its_word():
    block = TextFitter().fit("aaa «\u00a0bbb\u00a0» ccc\u00a0!", 45, 100, 10, REGULAR)
    assert [line.text for line in block.lines] == ["aaa", "« bbb »", "ccc !"]


def test_a_plan_takes_an_installed_font_for_a_letter_that_helvetica_lacks(font_folder):
    for ours, installed in (("Vera", "DejaVuSans"), ("VeraBd", "DejaVuSans-Bold")):
        source = Path(reportlab.__file__).parent / "fonts" / f"{ours}.ttf"
        shutil.copy(source, font_folder / f"{installed}.ttf")
    assert plan_fonts.font_for("¿œ…?", plan_fonts.BOLD) == plan_fonts.BOLD
    assert plan_fonts.font_for("koło", plan_fonts.BOLD) == "dejavusans-bold.ttf"
    with pytest.raises(paper.PaperError, match="has the letters 王; remove them, or install"):
        plan_fonts.font_for("王", plan_fonts.REGULAR)
