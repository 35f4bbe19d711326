"""The families' reports as they are printed."""

import subprocess
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
import zxingcpp
from PIL import Image

from kit import paper
from kit.classroom.family_report import MOST_COMMENT, FamilyReport, Shown
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.cli import main
from kit.progress.evidence import Child, Evidence, Try
from kit.progress.skills import GAMES, Case, cases_in
from kit.words import LANGUAGES
from tests.pdfs import make_font, pages, words
from tests.programs import needed
from tests.records import load

DAYS = date(2026, 9, 21), date(2026, 11, 30)
FULLEST = FamilyReport(
    Child("a", "Wilhelmina-Alexandra <b>Roy", "Wilhelmina-Alexandra", 0),
    None,
    ("Wwww mmmmm " * 60)[:MOST_COMMENT],
    DAYS,
    *(2400, 2000, 300, (1, 2, 3, 4)),
    (Shown(Case("count", 3), 9, 10), Shown(Case("how_many"), 9, 10)),
    *(5, Case("finish"), False, "france", "https://school.example/games/"),
)


def test_the_command_writes_a_page_for_each_child_in_their_familys_language(tmp_path, capsys):
    records = Records()
    load(records, {"Owls": [Pupil(n, n) for n in ("Ana", "Ben")], "Foxes": [Pupil("Cy", "Cy")]})
    ana, ben = (each.id for each in records.children())
    for day in (2, 3):
        tries = (Try("count", "alone", None, 1, 1),) * 4
        records.save(Evidence(str(day), ana, 3, "play", datetime(2026, 3, day, tzinfo=UTC), tries))
    records.set_note([ben], "language", "fr")
    records.set_note([ana], "comment", "Counts (with) care \\ =1+1")
    records.set_setting("curriculum", "common_core")
    main(["class", "report", "--class", "Owls", "--pdf", str(tmp_path / "a.pdf")])
    assert "Wrote 2 reports" in capsys.readouterr().out
    first, second = map(words, pages((tmp_path / "a.pdf").read_bytes()))
    for text in (
        "We saw 8 tries, on 2 days from 2 March 2026 to 3 March 2026.",
        "Ana can now move a car exactly one space.",
        *(
            "K.CC.B.4",
            "Game 3: Race to the Flagman",
            "Counts (with) care \\ =1+1",
            "Lay sheets of paper in a row",
        ),
    ):
        assert text in first
    assert "pas encore vu Ben" in second
    assert "Ben" not in first and "Ana" not in second and "scan" not in first


@pytest.mark.parametrize("cause", ["Load a class list first", "missing"])
def test_with_no_class_or_no_folder_the_command_says_so(tmp_path, capsys, cause):
    if cause == "missing":
        Records().add([Pupil("Ana", "Ana")])
    with pytest.raises(SystemExit, match="1"):
        main(["class", "report", "--pdf", str(tmp_path / "missing" / "a.pdf")])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_the_fullest_page_is_legible_and_no_text_lies_on_other_text(language, lines):
    games = {case: each for each in GAMES for case in cases_in(each)}
    for case, game in games.items():
        lines.clear()
        paper.reports([replace(FULLEST, language=language, next_game=game, next_case=case)])
        assert min(line[4] for line in lines) > 2.2 and max(line[2] for line in lines) <= 190.01
        for n, a in enumerate(lines):
            assert not any(
                a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for b in lines[:n]
            )


@pytest.mark.slow
def test_the_code_opens_the_next_game_in_the_familys_language_and_names_no_child(tmp_path):
    (tmp_path / "a.pdf").write_bytes(paper.reports([replace(FULLEST, language="es")], "letter")[0])
    subprocess.run(
        [needed("pdftoppm"), "-png", "-singlefile", "a.pdf", "a"], cwd=tmp_path, check=True
    )
    (code,) = zxingcpp.read_barcodes(Image.open(tmp_path / "a.png"))
    assert code.text == "https://school.example/games/?game=5&language=es#car=ca978112ca1b.0.5.300"


def test_a_comment_with_no_font_is_reported_and_leaves_lines_to_write_on():
    data, warnings = paper.reports([replace(FULLEST, comment="Secret \U0010fffd")])
    assert "comment on Wilhelmina-Alexandra <b>Roy" in warnings[0] and "Secret" not in words(
        pages(data)[0]
    )


def comment_lines(lines, comment):
    assert paper.reports([replace(FULLEST, comment=comment)])[1] == ()
    return [line for line in lines if 204 < line[3] < 239]


def test_a_comment_keeps_its_lines_and_loses_only_the_signs_that_no_font_has(lines):
    found = comment_lines(
        lines, "Well done \U0001fae8!\r\n\r\n- one \U0001f9d1\u200d\U0001f680\n- two"
    )
    assert [line[5] for line in found] == ["Well done !", "", "- one", "- two"]


def test_a_comment_of_very_many_lines_stays_legible(lines):
    found = comment_lines(lines, "a\n" * 300)
    assert found[0][4] > 2 and "".join(line[5] for line in found).count("a") == 300


@pytest.fixture
def letters(font_folder):
    make_font(
        font_folder / "own.ttf", {"bar": 500}, dict.fromkeys("ليىتحبادعكثر.数一二\uff0c。“”", "bar")
    )


def test_arabic_is_set_flush_right_and_english_beside_it_is_not(lines, letters):
    *arabic, english = comment_lines(lines, "ليلى تحب العد كثيرا. " * 12 + "\nWell done")
    assert [round(line[2]) for line in arabic] == [186] * len(arabic) and english[0] == 4


@pytest.mark.parametrize("lead", range(4))
def test_no_chinese_line_begins_with_punctuation(lines, letters, lead):
    found = comment_lines(lines, "数" * lead + "一\uff0c“二”。" * 60)
    assert len(found) > 3 and all(line[5][0] in "数一“" and line[5][-1] != "“" for line in found)


def test_an_emoji_does_not_take_a_name_with_it():
    child = Child("a", "Zoé\U0001fae8 Roy", "Zoé\U0001fae8", 0)
    data, warnings = paper.reports([replace(FULLEST, child=child)])
    assert (
        warnings == () and "Zoé Roy" in words(pages(data)[0]) and "Zoé can" in words(pages(data)[0])
    )
