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
from kit.paper.pdf.sheets import Sheets
from kit.progress.evidence import Child, Evidence, Try
from kit.progress.skills import ALL_SKILLS, GAMES, SKILLS
from kit.words import LANGUAGES
from tests.pdfs import pages, words
from tests.programs import needed

DAYS = date(2026, 9, 21), date(2026, 11, 30)
FULLEST = FamilyReport(
    Child("a", "Zoé <b>Roy", "Zoé", 0),
    None,
    ("Wwww mmmmm " * 60)[:MOST_COMMENT],
    DAYS,
    *(300, 2400, 1800),
    tuple(Shown(skill, 9, 10, *DAYS) for skill in ALL_SKILLS),
    *(5, SKILLS[5], "common_core", "https://school.example/games/"),
)


def test_the_command_writes_a_page_for_each_child_in_their_familys_language(tmp_path, capsys):
    records = Records()
    records.add_to_classes(
        {"Owls": [Pupil(n, n) for n in ("Ana", "Ben")], "Foxes": [Pupil("Cy", "Cy")]}
    )
    ana, ben = (each.id for each in records.children())
    for day in (2, 3):
        tries = (Try("count", "alone", None),) * 2
        records.save(Evidence(str(day), ana, 3, "play", datetime(2026, 3, day, tzinfo=UTC), tries))
    records.set_note([ben], "language", "fr")
    records.set_note([ana], "comment", "Counts (with) care \\ =1+1")
    records.set_setting("curriculum", "common_core")
    main(["class", "report", "--class", "Owls", "--pdf", str(tmp_path / "a.pdf")])
    assert "Wrote 2 reports" in capsys.readouterr().out
    first, second = map(words, pages((tmp_path / "a.pdf").read_bytes()))
    for text in (
        "2 games or short checks, on 2 days from 2 March 2026 to 3 March 2026.",
        "Count steps along a number track 4 of 4 right 2 March to 3 March",
        *(
            "K.CC.B.4",
            "Game 3: Race to the Flagman",
            "Counts (with) care \\ =1+1",
            "Stand on a stair",
        ),
    ):
        assert text in first
    assert "pas encore vu votre enfant" in second
    assert "Ben" not in first and "Ana" not in second and "Scan" not in first


@pytest.mark.parametrize("cause", ["Load a class list first", "missing"])
def test_with_no_class_or_no_folder_the_command_says_so(tmp_path, capsys, cause):
    if cause == "missing":
        Records().add([Pupil("Ana", "Ana")])
    with pytest.raises(SystemExit, match="1"):
        main(["class", "report", "--pdf", str(tmp_path / "missing" / "a.pdf")])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_the_fullest_page_is_legible_and_no_text_lies_on_other_text(language, monkeypatch):
    lines = []

    def note(self, row, block, x, y):
        lines.append((x, y - block.size * 0.8, x + row.width * block.size, y, block.size))

    monkeypatch.setattr(Sheets, "_line", note)
    for game in GAMES:
        lines.clear()
        paper.reports(
            [replace(FULLEST, language=language, next_game=game, next_skills=SKILLS[game])]
        )
        assert min(size for *_, size in lines) > 2.2 and max(line[2] for line in lines) <= 190.01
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
    assert code.text == "https://school.example/games/?game=5&language=es"


def test_a_comment_with_no_font_is_reported_and_leaves_lines_to_write_on():
    data, warnings = paper.reports([replace(FULLEST, comment="Secret \U0010fffd")])
    assert "comment on Zoé <b>Roy" in warnings[0] and "Secret" not in words(pages(data)[0])
