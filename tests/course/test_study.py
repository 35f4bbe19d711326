"""The notebook "What did my class do?" on real tries. nbval runs it on the simulated class."""

import json
import sys
from datetime import datetime
from pathlib import Path

import pytest
from matplotlib import pyplot

import kit
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.cli import main
from kit.course import notebooks
from kit.course.notebooks.cells import notebook_text
from kit.launch.lab import made
from kit.progress import Evidence, Try
from tests.classroom.records.test_migration import stored
from tests.classroom.test_tries import saw

NAME = "16-what-did-my-class-do.ipynb"
FIRST_CELL = "```python data\nimport kit\nkit.study()\n```"


@pytest.fixture
def tries_file(tmp_path, capsys):
    Records().add([Pupil("Ana", "Ana"), Pupil("Ben", "Ben")])
    for name, sitting, slip, label in [
        ("Ana", "s1", "too_few", "before"),
        ("Ana", "s2", None, "after"),
        ("Ben", "s3", None, "before"),
        ("Ben", "s4", None, "-été, 2"),
        *(("Ben", f"s{n}", "too_few" if n == 5 else None, "") for n in range(5, 9)),
    ]:
        saw(Records(), name, sitting, slip, study=label)
    main(["class", "tries", str(tmp_path / "tries.csv")])
    capsys.readouterr()
    return tmp_path / "tries.csv"


def run_notebook():
    names = {}
    pyplot.switch_backend("agg")
    for kind, source in notebooks.sources()[NAME]:
        if kind == "code":
            exec(source, names)
            pyplot.close("all")
    return names


@pytest.mark.slow
def test_it_works_out_her_own_class(tries_file, capsys):
    names = run_notebook()
    assert "from your records. Tries: 8. Children: 2." in capsys.readouterr().out
    assert names["by_number"].to_dict("index") == {3: {"mean": 0.75, "size": 4}}
    assert names["scores"].to_numpy().tolist() == [[0, 1]]


@pytest.mark.slow
def test_a_week_begins_on_monday_whenever_the_first_try_was():
    (records := Records()).add([Pupil("Ana", "Ana")])
    for day, hour, slip in [(4, 11, "too_few"), (6, 9, "too_few"), (9, 9, None), (11, 9, None)]:
        when, made = datetime(2026, 3, day, hour).astimezone(), Try("count", "alone", slip, 2)
        records.save(Evidence(f"s{day}", records.children()[0].id, 3, "play", when, (made,)))
    assert run_notebook()["by_week"].to_dict("list") == {1: [0], 2: [1]}


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("sample", ["format_1.sql", "format_3.sql"])
def test_it_runs_with_few_tries_or_none_of_a_kind(records_home, sample):
    stored(records_home, sample)
    assert run_notebook()["scores"].empty


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_it_runs_when_a_check_is_all_that_there_is():
    Records().add([Pupil("Ana", "Ana")])
    saw(Records(), "Ana", "s1", study="before")
    assert run_notebook()["counts"].empty


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252")])
def test_a_file_gives_the_table_that_the_records_do(tries_file, capsys, separator, encoding):
    text = tries_file.read_text(encoding="utf-8-sig").replace('","', f'"{separator}"')
    tries_file.write_text(
        text.replace("True", "VRAI").replace(f'"2"{separator}"2"', f'"2.0"{separator}"2.0"'),
        encoding=encoding,
    )
    assert kit.study(file=tries_file).to_dict() == kit.study().to_dict()
    assert capsys.readouterr().out.startswith("These tries are from your file.")


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda data: b"Name\nAna\n", "not an export of tries"),
        (lambda data: b"", "not an export of tries"),
        (lambda data: bytes(range(256)) * 999, "export"),
        (lambda data: data.splitlines()[0], "has no tries"),
        (lambda data: data.replace(b'"3"', b'"three"'), "Line 2 "),
        (lambda data: data[:-110], "Line 9 "),
    ],
)
def test_a_wrong_file_says_why(tries_file, spoil, problem):
    tries_file.write_bytes(spoil(tries_file.read_bytes()))
    with pytest.raises(ValueError, match=problem):
        kit.study(file=tries_file)


def test_a_missing_file_or_class_is_never_simulated(tries_file):
    with pytest.raises(ValueError, match=r"nowhere\.csv could not be opened"):
        kit.study(file="nowhere.csv")
    with pytest.raises(ValueError, match="Bats"):
        kit.study("Bats")


def test_with_no_matplotlib_it_gives_the_command_and_can_still_be_made(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(ImportError, match=r"again: %pip install pandas matplotlib$"):
        kit.study()
    assert json.loads(notebook_text(FIRST_CELL))["cells"][0]["outputs"] == []


def test_a_made_notebook_never_has_her_class(tries_file):
    text = notebook_text(FIRST_CELL)
    assert "SIMULATED" in text and not any(code in text for code in Records().codes().values())


def test_a_notebook_that_was_saved_after_a_run_is_not_published(tmp_path, monkeypatch):
    notebook = json.loads(Path(__file__).parents[2].joinpath("notebooks", NAME).read_bytes())
    monkeypatch.setattr(made, "_FOLDERS", (tmp_path,))
    monkeypatch.setattr(notebooks, "files", lambda: dict.fromkeys(made.fingerprints.current(), "-"))
    (tmp_path / NAME).write_text(json.dumps(notebook))
    assert "SIMULATED" in made.texts()[NAME]
    notebook["metadata"]["language_info"]["pygments_lexer"] = "ipython3"
    (tmp_path / NAME).write_text(json.dumps(notebook))
    assert made.texts()[NAME] == "-"
