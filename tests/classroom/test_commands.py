"""What `kit123 class import` prints, and what it asks."""

import shlex

import pytest

from kit.classroom.records import Records
from kit.cli import main


@pytest.fixture
def load(tmp_path, capsys):
    def load(text, *flags):
        (tmp_path / "class.csv").write_text(text, encoding="utf-8")
        main(["class", "import", str(tmp_path / "class.csv"), *flags])
        return capsys.readouterr().out.splitlines()

    return load


def test_it_prints_the_names_and_each_row_left_out(load):
    assert load("ID,Name,Role\n70,Mo Hall,Teacher\n71,Ana Gil,Pupil") == [
        "Columns:",
        "  1  ID  (Pupil number)",
        "  2  Name  (Whole name)",
        "  3  Role  (Role or status)",
        "1 name in the list:",
        "  Ana Gil  71",
        "Left out:",
        "  ID, Name…  (line 1: the heading)",
        "  Mo Hall  (line 2: the role or status is “Teacher”)",
        "New class: Class 1.",
        "  Ana Gil  Joins Class 1.",
        "Added 1 child.",
    ]


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("Gil, Ana\nRoy, Ben", "--commas family_first"),
        ("Ana Gil (asthma)\nBen Roy", "--notes drop"),
        ("Name,Left on\nAna Gil,\nBen Roy,\nCy Wu,2 May", '--column "Left on=filled"'),
        ("Name,Owes $\nAna Gil,\nBen Roy,\nCy Wu,2", "--column 'Owes $=filled'"),
        ("Name,Role\nAna Gil,Pupil\nBen Roy,Pupil\nCy Wu,Head", '--value "Role: Head=skip"'),
        ("Ana Gil\nBen Roy\nWaiting list\nCy Wu", "--line 3=skip_below"),
        ("Gil,Ana\nRoy,Ben", "--column 1=family --column 2=given"),
    ],
)
def test_a_doubt_is_refused_with_the_flag_that_answers_it(load, capsys, text, flag):
    with pytest.raises(SystemExit, match="1"):
        load(text)
    assert flag in capsys.readouterr().err
    assert not Records().file.has_bytes()
    load(text, *shlex.split(flag))
    assert [child.name for child in Records().children()] == ["Ana Gil", "Ben Roy"]


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--column Room=group", "--column Room=group matches nothing"),
        ("--line 9=skip", "--line 9=skip matches nothing"),
        ("--value Head=skip", "--value Head=skip matches nothing"),
        ("--notes no", "one of: drop, keep"),
    ],
)
def test_a_flag_that_answers_nothing_is_refused(load, capsys, flag, cause):
    with pytest.raises(SystemExit, match="1"):
        load("Name\nAna Gil", *flag.split())
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("answer", "size"), [("--same-children", 3), ("--other-children", 5)])
def test_it_asks_before_it_doubles_the_class(load, capsys, answer, size):
    load("ID,Name\n71,Ana\n72,Ben")
    renumbered = "ID,Name\nA1,Ana\nA2,Ben\nA3,Cleo"
    with pytest.raises(SystemExit):
        load(renumbered)
    assert answer in capsys.readouterr().err
    assert len(Records().children()) == 2
    load(renumbered, answer)
    assert len(Records().children()) == size


def classes():
    records = Records()
    return {
        each.title: [c.name for c in records.of(each.id).children()]
        for each in records.classes.all()
    }


SCHOOL = "Name,Class\nAna Gil,Owls\nBen Ito,Foxes\nCleo Roy,owls\n"


def test_a_list_of_several_classes_makes_each_and_loading_it_again_adds_nobody(load):
    assert load(SCHOOL)[-2:] == ["  Ben Ito  Joins Foxes.", "Added 3 children."]
    Records().classes.rename(Records().classes.named("Foxes").id, "FOXES")
    load(SCHOOL)
    assert classes() == {"FOXES": ["Ben Ito"], "Owls": ["Ana Gil", "Cleo Roy"]}


def test_a_list_that_names_one_class_goes_into_that_class(load):
    load("Name,Class\nAna Gil,Owls")
    load("Name,Class\nBen Ito,Foxes")
    assert classes() == {"Foxes": ["Ben Ito"], "Owls": ["Ana Gil"]}


def test_the_report_keeps_the_order_of_the_list(load, capsys):
    load("Zoé\nAna")
    main(["class", "report"])
    assert [line[:3] for line in capsys.readouterr().out.splitlines()[1:3]] == ["Zoé", "Ana"]


def test_a_name_picks_that_class_from_a_list_or_else_takes_everyone(load):
    load(SCHOOL, "--class", "Foxes")
    load(SCHOOL, "--class", "Club", "--other-children")
    assert classes() == {"Club": ["Ana Gil", "Ben Ito", "Cleo Roy"], "Foxes": ["Ben Ito"]}


def test_a_class_that_was_loaded_whole_is_asked_about_and_never_doubled(load, capsys):
    load("Ana Gil\nBen Ito\nCleo Roy")
    with pytest.raises(SystemExit, match="1"):
        load(SCHOOL)
    assert "Is Ben Ito already here?" in capsys.readouterr().err
    load(SCHOOL, "--same-children")
    assert classes() == {"Foxes": ["Ben Ito"], "Owls": ["Ana Gil", "Cleo Roy"]}


def test_a_list_can_be_tried_and_undone(load, capsys):
    load("Ana Gil")
    assert load("Ben Ito", "--dry-run")[-2] == "  Ben Ito  Joins Class 1."
    assert classes() == {"Class 1": ["Ana Gil"]}
    load("Ben Ito")
    main(["class", "undo"])
    assert "Ben Ito  This entry goes." in capsys.readouterr().out
    assert classes() == {"Class 1": ["Ana Gil"]}
    with pytest.raises(SystemExit, match="1"):
        main(["class", "undo"])


def test_with_several_classes_import_asks_for_a_name_and_report_prints_them_all(load, capsys):
    load(SCHOOL)
    with pytest.raises(SystemExit, match="1"):
        load("Dev Rao")
    assert "--class NAME. The classes are: Foxes, Owls." in capsys.readouterr().err
    main(["class", "report"])
    text = capsys.readouterr().out
    assert (
        text.index("Foxes\n=====")
        < text.index("Ben")
        < text.index("Owls\n====")
        < text.index("Ana")
    )
    main(["class", "report", "--class", "owls"])
    text = capsys.readouterr().out
    assert "Ana" in text and "Ben" not in text


@pytest.mark.parametrize("command", [["class", "report"], ["play"], ["print", "paper"]])
def test_an_unknown_class_is_refused_with_those_that_there_are(load, capsys, command):
    load(SCHOOL)
    with pytest.raises(SystemExit, match="1"):
        main([*command, "--class", "Owl"])
    assert "no class “Owl”. The classes are: Foxes, Owls." in capsys.readouterr().err
