"""The teacher's page with one class: the list, the class view, a child, printing and records."""

import io
import logging
import re
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

import kit
from kit import paper
from kit.classroom import roster
from kit.classroom.records import Records
from kit.pages.host import Host
from kit.progress.evidence import Evidence, Try
from kit.progress.names import slip_name
from kit.progress.skills import SLIPS
from kit.words import use_language
from tests.records import overrules
from tests.teachers import Teacher

pytestmark = pytest.mark.slow

SLIP = SLIPS[3][0]


@pytest.fixture
def teacher(tmp_path):
    return Teacher(tmp_path / "class")


@pytest.fixture
def ana(teacher):
    teacher.paste("Ana Ruiz", "Ben Ito")
    return teacher.records.children()[0]


def test_an_empty_page_asks_for_names_states_the_limits_and_stores_nothing(teacher, tmp_path):
    assert f"{roster.MAX_CHILDREN:,} children and a file of 10 MB" in teacher.text
    assert "public server" not in teacher.text
    teacher.press("Class", "Today", "Records", "Download a backup")
    assert "Load a class list first" in teacher.text
    assert not list(tmp_path.iterdir())


def test_a_file_arrives_in_pieces_and_adds_only_newcomers(teacher, ana):
    teacher.press("Add children")
    data = "Nom;Prénom\nRuiz;Ana\nRoy;Zoé\n".encode("cp1252")
    teacher.upload("list", data, "classe.csv", piece=7)
    teacher.press("Add 2 children")
    assert "Zoé Roy Joins Class 1. Ana Ruiz Is already in Class 1." in teacher.text
    assert len(stored(teacher)) == 2
    teacher.press("Go ahead")
    assert "Added 1 child. 1 child was already here." in teacher.text
    assert stored(teacher) == ["Ana Ruiz", "Ben Ito", "Zoé Roy"]


def stored(teacher):
    return [child.name for child in teacher.records.children()]


def test_nothing_is_saved_until_the_list_has_been_seen_and_corrected(teacher, tmp_path):
    teacher.preview("Name,Status", "Ana,active", "<i>Ben,active", "Cleo,left", "Dev,left")
    assert "Children Ana <i>Ben Left out" in teacher.text
    assert "Cleo line 4: the role or status is “left”" in teacher.text
    teacher.tick("Ana")
    teacher.tick("Cleo")
    teacher.press("Today", "Add children")
    assert not list(tmp_path.iterdir())
    teacher.press("Add 2 children")
    assert stored(teacher) == ["<i>Ben", "Cleo"]


def test_cancelling_saves_nothing_and_keeps_what_was_pasted(teacher):
    teacher.preview("Ana")
    teacher.press("Cancel")
    assert "Ana</textarea>" in teacher.html and stored(teacher) == []


def test_in_doubt_the_page_asks_which_columns(teacher):
    teacher.preview("Gil,Ana", "Roy,Ben")
    assert "Line 1 has several cells" in teacher.text
    assert "Add 2" not in teacher.text
    teacher.do("choose", 0, 0, "family")
    teacher.do("choose", 0, 1, "given")
    teacher.press("Add 2 children")
    assert stored(teacher) == ["Ana Gil", "Ben Roy"]


@pytest.mark.parametrize(
    ("answer", "size"), [("They are all the same children", 2), ("They are all other children", 4)]
)
def test_the_page_asks_before_it_doubles_the_class(teacher, answer, size):
    teacher.paste("ID,Name", "71,Ana", "72,Ben")
    teacher.paste("ID,Name", "81,Ana", "82,Ben")
    assert "Is Ana (no. 81) already here?" in teacher.text and "Go ahead" not in teacher.text
    assert len(stored(teacher)) == 2
    teacher.press(answer, "Go ahead")
    assert len(stored(teacher)) == size


def test_a_long_list_is_previewed_a_part_at_a_time(teacher):
    teacher.preview(*(f"Child{n}" for n in range(250)))
    assert "Child249" not in teacher.text
    teacher.press("Show more (50 left)")
    assert "Child249" in teacher.text


def test_a_sitting_is_told_in_sentences_and_the_letters_are_explained(teacher, ana):
    legend = "Ch Checkers XO Tic-tac-toe"
    assert legend in teacher.text
    teacher.saw(ana, SLIP)
    tries = Try("move", "alone", None), Try("move", "guided", None)
    teacher.records.save(Evidence("s", ana.id, 3, "play", datetime.now(UTC), tries))
    teacher.press("Class", "Ana Ruiz")
    assert f"Had 1 try, and got 0 right. {slip_name(SLIP)}" in teacher.text
    assert "Had 2 tries, and got 2 right. 1 right answer came with help." in teacher.text
    assert legend in teacher.text


def test_too_large_a_file_is_refused(teacher):
    teacher.upload("list", bytes(roster.MAX_BYTES + 1), "a.csv", piece=10**6)
    assert "larger than the limit of 10 MB" in teacher.text


def test_names_stay_text(teacher):
    name = '<img src="x"> & $1$'
    teacher.records.add([roster.Pupil(name, name)])
    for labels in (["Class"], [name, "Erase this child"]):
        teacher.press(*labels)
        assert name in teacher.text
        assert "<img" not in teacher.html


def test_one_slip_shows_before_there_is_advice_until_its_sitting_is_discarded(teacher, ana):
    teacher.saw(ana, SLIP)
    teacher.press("Class")
    assert (
        f"Ana Ruiz 1 2 3 4 5 6 7 8 9 10 1 2 3 6 Game 3: {slip_name(SLIP)} Ben Ito" in teacher.text
    )
    assert "Small groups for tomorrow Nobody" in teacher.text
    teacher.press("Ana, Game 3", "Discard", "Back to the class")
    assert slip_name(SLIP) not in teacher.text
    teacher.press("Ana, Game 3", "Restore", "Back to the class")
    assert slip_name(SLIP) in teacher.text


def test_a_stuck_child_is_listed_under_the_slip(teacher, ana):
    for day in (1, 2, 3):
        teacher.saw(ana, SLIP, day, tries=5)
    teacher.press("Class")
    assert f"Small groups for tomorrow {slip_name(SLIP)} Ana Show their" in teacher.text


def test_overruling_and_taking_it_back(teacher, ana):
    teacher.press("Ana, Game 1", "Ready", "Back to the class")
    assert overrules(teacher.records) == {(ana.id, 1): True}
    assert teacher.text.endswith("Ready to start a new game Game 2: Side by side Ana")
    teacher.press("Ana, Game 1", "Follow the advice")
    assert overrules(teacher.records) == {}


def test_a_refused_name_stays_open_and_a_good_one_saves_by_itself(teacher, ana):
    teacher.press("Ana Ruiz", "Rename")
    teacher.type("rename", " ")
    assert 'role="alert"' in teacher.html
    teacher.type("rename", "Anna Ruiz")
    assert stored(teacher) == ["Anna Ruiz", "Ben Ito"] and "Full name" not in teacher.text


def test_a_reload_comes_back_to_the_same_place_unless_that_has_gone(teacher, ana):
    teacher.press("Ana, Game 4")
    home, kept = teacher.records.path.parent, teacher.last("keep")["kept"]
    assert "Game 4: One road for two Not played" in Teacher(home, kept=kept).text
    teacher.records.erase(ana.id)
    assert "1 child" in Teacher(home, kept=kept).text
    assert "1 child" in Teacher(home, kept=[7, "nowhere"]).text


@pytest.mark.parametrize(
    ("route", "left"),
    [(["Ana Ruiz", "Erase this child"], 1), (["Records", "Erase all records"], 0)],
)
def test_erasing_asks_twice(teacher, ana, route, left):
    teacher.press(*route, "Yes, erase", "Keep", route[-1], "Yes, erase")
    assert len(teacher.records.children()) == 2
    teacher.press("Erase for good")
    assert len(teacher.records.children()) == left
    assert "Ana" not in teacher.text


def test_exports_are_fresh(teacher, ana):
    teacher.records.add([roster.Pupil("Late Comer", "Late")])
    teacher.press("Export CSV", "Export XLSX")
    csv, xlsx = teacher.saved.values()
    assert b"Late Comer" in csv
    assert any("Late Comer" in row for row in load_workbook(io.BytesIO(xlsx)).active.values)


def test_a_backup_and_the_rule_for_turns_move_to_another_page(teacher, ana, tmp_path):
    teacher.saw(ana, None)
    teacher.press("Today", "Winner stays on", "4", "Records", "Download a backup")
    other = Teacher(tmp_path / "other")
    other.press("Records")
    other.upload("merge", b"not a backup")
    assert "not a backup from the kit" in other.text
    other.upload("merge", *teacher.saved.values())
    assert "Added 2 children. Added 1 sitting." in other.text
    assert other.records.today().most_wins == 4


def test_printing_passes_on_the_size_and_shows_the_warnings(teacher, ana, monkeypatch):
    def files(size, children):
        return paper.Printed({"cards.pdf": size.encode()}, (f"{children[0].name} is cut.",))

    monkeypatch.setattr(paper, "files", files)
    teacher.press("Print", "Letter", "Make the files", "cards.pdf", "Download all as a ZIP")
    assert "Ana Ruiz is cut." in teacher.text
    pdf, packed = teacher.saved.values()
    assert pdf == ZipFile(io.BytesIO(packed)).read("cards.pdf") == b"letter"


def test_the_files_to_print_are_listed_by_game(teacher):
    teacher.press("Print", "Make the files", "Download all as a ZIP")
    for line in (
        "Game 3: Race to the Flagman lesson-03-race-to-the-flagman.pdf one-sheet-game-3.pdf"
        " board-games-3-and-6.pdf cards.pdf tray.pdf cars-and-prizes.pdf Game 4",
        "lesson-08-two-dice.pdf one-sheet-game-8.pdf board-games-5-8-and-9.pdf dice.pdf"
        " cars-and-prizes.pdf Game 9",
        "Checkers lesson-10-checkers.pdf checkers.pdf Tic-tac-toe",
    ):
        assert line in teacher.text
    (packed,) = teacher.saved.values()
    assert set(re.findall(r"\S+\.pdf", teacher.text)) == set(ZipFile(io.BytesIO(packed)).namelist())


@pytest.mark.parametrize("language", ["fr", "es"])
def test_each_games_files_exist_in_other_languages(language):
    with use_language(language):
        printed = paper.files()
    assert len(printed.lessons) == 13
    assert {name for names in printed.lessons.values() for name in names} < set(printed.files)


def test_a_public_host_has_a_class_of_pictures_and_no_way_to_take_a_name(tmp_path, teacher, ana):
    public = Teacher(tmp_path / "binder", Host(is_public=True))
    assert "Keep a real class on the teacher's page of the kit's site" in public.text
    public.do("pasted", "Ana", "")
    public.do("check")
    public.submit("pictures", count="3")
    for tab in ("Class", "Child 2", "Add children", "Records"):
        public.press(tab)
        assert not re.search(r'<textarea|type="(file|search)"', public.html)
    public.press("Class", "Child 2")
    public.do("rename", public.records.children()[1].id, "Ana", "")
    public.send("file", press=["merge"], name="", size=9, start=0, piece="AAAAAAAAAAAA")
    assert stored(public) == ["Child 1", "Child 2", "Child 3"]


def test_two_thousand_children_are_shown_a_screenful_at_a_time(teacher):
    teacher.records.add(roster.Pupil(f"Zoé{n:04}", f"Zoé{n:04}") for n in range(2000))
    teacher.press("Class", "Previous")
    assert "1,961 to 2,000 of 2,000" in teacher.text
    assert len(teacher.html) < 400_000
    teacher.type("search", "zoe0777")
    assert teacher.html.count('<th scope="row">') == 1
    assert "Zoé0777" in teacher.text


def test_damaged_records_are_reported_when_the_page_opens(tmp_path):
    Records(tmp_path).path.write_text("not records")
    assert "are damaged" in Teacher(tmp_path).text


def test_an_error_in_a_callback_is_shown_and_logged(teacher, monkeypatch, caplog):
    monkeypatch.setattr(Records, "summaries", lambda *_: 1 / 0)
    teacher.press("Class")
    assert "ZeroDivisionError" in teacher.text
    assert [record.levelno for record in caplog.records] == [logging.ERROR]


def test_a_saved_notebook_holds_no_names(teacher, ana, monkeypatch):
    monkeypatch.setenv("KIT123_HOME", str(teacher.records.path.parent))
    widget = kit.teacher()
    widget._handle_custom_msg({"type": "open"}, [])
    bundle = widget._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert "Ana" not in str([bundle, widget.get_state()])
