"""What `kit123 class import` prints, and what it asks."""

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
        "1 name in the list:",
        "  Ana Gil  71",
        "Left out:",
        "  ID, Name…  (line 1: the heading)",
        "  Mo Hall  (line 2: the role or status is “Teacher”)",
        "Added 1 child.",
    ]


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
