"""The committed notebooks. nbval runs them; these tests hold their shape."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from kit.cli import main
from kit.course import notebooks
from kit.launch import lab
from kit.launch import notebooks as launch_notebooks
from kit.words import LANGUAGES, use_language
from kit.words.file_names import place

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "notebooks"
COMMITTED = {
    path.relative_to(FOLDER).as_posix(): path
    for path in (*FOLDER.glob("*.ipynb"), *FOLDER.glob("[!.]*/*.ipynb"))
}
NBVAL = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-qx", "--tb=no"]


@pytest.mark.slow
def test_the_committed_notebooks_are_current(tmp_path):
    written = notebooks.write_all(tmp_path, overwrite=True)
    made = {path.relative_to(tmp_path).as_posix(): path.read_text("utf-8") for path in written}
    assert set(made) == set(COMMITTED)
    stale = [name for name in made if COMMITTED[name].read_text(encoding="utf-8") != made[name]]
    assert stale == [], "run scripts/make_notebooks.py"


@pytest.mark.parametrize("name", sorted(COMMITTED))
def test_cells_are_short_pictured_and_linked(name):
    cells = nbformat.read(COMMITTED[name], 4).cells
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        if Path(name).name.startswith("13-"):  # the one notebook in which the code is the point
            assert len(cell.source.splitlines()) <= 16
        elif cell.source != "import kit":
            assert len(cell.source.splitlines()) <= 2
            pictured = {"image/svg+xml"} if "kit.teacher(" not in cell.source else set()
            assert set(cell.outputs[0].data) == {"text/plain", *pictured}
    links = re.findall(r"]\((.+?)\)", "".join(cell.source for cell in cells))
    assert len(links) >= 2
    assert [link for link in links if not (COMMITTED[name].parent / link).is_file()] == []
    source = re.search(r": (\S+)\*$", cells[-1].source)[1]
    assert (ROOT / source).is_file() and Path(source).stem == Path(name).stem
    assert re.fullmatch(r"[a-z0-9/-]+\.ipynb", name)


@pytest.mark.parametrize("game", ["checkers", "tic-tac-toe"])
def test_a_games_notebook_has_every_puzzle(game):
    cells = nbformat.read(COMMITTED[notebooks.file_name(game)], 4).cells
    calls = [cell.source for cell in cells if cell.source.startswith("kit.puzzle")]
    assert calls == [f'kit.puzzle("{game}", {n + 1})' for n in range(7)]


def test_each_welcome_notebook_links_to_the_others():
    welcomes = []
    for language in LANGUAGES:
        with use_language(language):
            welcomes.append(COMMITTED[place(notebooks.welcome_name())].resolve())
    for path in welcomes:
        links = re.findall(r"]\((.+?)\)", nbformat.read(path, 4).cells[0].source)
        assert {(path.parent / link).resolve() for link in links} == set(welcomes) - {path}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_arrows_lead_from_game_1_through_the_workshop_to_going_first(language):
    with use_language(language):
        path, last = (COMMITTED[place(notebooks.file_name(each))] for each in (1, "going_first"))
    seen = [path]
    while onward := re.search(r"\(([^(]+)\) →", nbformat.read(seen[-1], 4).cells[-1].source):
        seen.append(path.parent / onward[1])
    assert [each.name[:2] for each in seen] == [f"{number:02}" for number in range(1, 14)]
    assert "kit.workshop(" in seen[-2].read_text(encoding="utf-8")
    assert seen[-1] == last


@pytest.mark.slow
def test_the_translated_notebooks_pass_nbval_in_one_kernel(tmp_path):
    """A kernel for each would take minutes, and their English twins have had one."""
    translated = [nbformat.read(path, 4) for name, path in COMMITTED.items() if "/" in name]
    cells = [cell for each in translated for cell in each.cells if cell.cell_type == "code"]
    english = nbformat.read(COMMITTED[notebooks.file_name("going_first")], 4).cells
    cells = [cell for cell in cells if cell not in english]  # whose code has no words to translate
    cells = [cells[0], *(cell for cell in cells if cell.source != cells[0].source)]  # import once
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    joined = nbformat.v4.new_notebook(cells=cells, metadata=translated[0].metadata)
    nbformat.write(joined, tmp_path / "joined.ipynb")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    result = subprocess.run(NBVAL, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert f"{len(cells)} passed" in result.stdout


def test_lab_opens_on_the_languages_welcome_and_writes_only_what_is_missing(
    tmp_path, monkeypatch, capsys
):
    folder, launched = shutil.copytree(FOLDER, tmp_path / "mine"), []
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(lab.LabApp, "launch_instance", launched.extend)
    (folder / "fr" / "00-bienvenue.ipynb").unlink()
    (folder / notebooks.WELCOME).write_text("mine")
    main(["lab", str(folder), "--language", "fr"])
    assert "--LabApp.default_url=/lab/tree/fr/00-bienvenue.ipynb" in launched
    assert "Le kit 1,2,3" in (folder / "fr" / "00-bienvenue.ipynb").read_text(encoding="utf-8")
    assert (folder / notebooks.WELCOME).read_text() == "mine"
    assert f'--lessons "{folder / "lessons"}" --language fr' in capsys.readouterr().out
    assert (folder / "lessons" / "fr" / "07-le-barrage.md").is_file()


def test_deployed_settings_still_find_the_welcome_notebook():
    assert launch_notebooks.welcome_name() == launch_notebooks.WELCOME == "00-welcome.ipynb"


@pytest.mark.slow
def test_nbval_turns_red_when_a_rule_is_broken(tmp_path):
    shutil.copytree(ROOT / "kit", tmp_path / "kit")
    shutil.copy(COMMITTED[notebooks.file_name(7)], tmp_path)
    rule = tmp_path / "kit" / "rules" / "race" / "driving.py"
    rule.write_text(rule.read_text().replace("vacated >= rules.room", "vacated > rules.room"))
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    result = subprocess.run(NBVAL, cwd=tmp_path, env=environment, capture_output=True, text=True)
    # The example turn shows the broken rule. The set-up, in which nothing is blocked, cannot.
    failed = re.findall(r"^FAILED \S+::Cell (\d)", result.stdout, re.MULTILINE)
    assert failed == ["2"]
