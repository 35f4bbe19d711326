"""The committed notebooks. nbval runs them; these tests hold their shape."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from kit.course import notebooks
from kit.course.notebooks.cells import cell_sources
from kit.launch import notebooks as launch_notebooks
from kit.launch.lab import fingerprints
from kit.launch.notebooks import WRITTEN
from kit.progress.skills import GAMES
from kit.words import LANGUAGES, use_language
from kit.words.file_names import place

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "notebooks"
#: The kit's own. A fork may have added others.
FINGERPRINTS = fingerprints.current()
COMMITTED = {name: FOLDER / name for name in FINGERPRINTS}
NBVAL = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-qx", "--tb=no"]


@pytest.mark.slow
def test_the_committed_notebooks_are_current():
    made = notebooks.files()
    assert set(made) == set(COMMITTED)
    plots = re.compile('"image/png": .*')  # whose bytes change with matplotlib's release
    stale = [
        name
        for name, text in made.items()
        if plots.sub("", COMMITTED[name].read_text(encoding="utf-8")) != plots.sub("", text)
    ]
    assert stale == [], "Run scripts/make_notebooks.py. It leaves an edited notebook as it is."


def test_the_kit_knows_its_own_notebooks_without_running_them():
    found = {name: fingerprints.of_notebook(path.read_bytes()) for name, path in COMMITTED.items()}
    assert found == FINGERPRINTS
    assert json.loads((FOLDER / WRITTEN).read_bytes())["files"] == found


@pytest.mark.slow
def test_nbval_runs_a_teachers_own_notebook(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "my_notebooks" / "autumn").mkdir(parents=True)
    cells = []
    for code in ("2 + 3", "2 + 2"):
        five = nbformat.v4.new_output("execute_result", {"text/plain": "5"}, execution_count=1)
        cells.append(nbformat.v4.new_code_cell(code, execution_count=1, outputs=[five]))
    notebook = nbformat.v4.new_notebook(cells=cells)
    nbformat.write(notebook, tmp_path / "my_notebooks" / "autumn" / "sums.ipynb")
    nbformat.write(notebook, tmp_path / "outside.ipynb")
    command = [sys.executable, "-m", "pytest", "--tb=no"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 1 passed" in result.stdout


@pytest.mark.parametrize("name", sorted(COMMITTED))
def test_cells_are_short_pictured_and_linked(name):
    cells = nbformat.read(COMMITTED[name], 4).cells
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        assert len(cell.source.splitlines()) <= 16
        is_folded = cell.metadata.get("jupyter") == {"source_hidden": True}
        code_is_the_point = Path(name).name[:2] in ("13", "14", "15", "16")
        assert is_folded != (code_is_the_point or "kit.exercise(" in cell.source)
        if is_folded and cell.source != "import kit":
            pictured = {"image/svg+xml"} if "kit.teacher(" not in cell.source else set()
            assert set(cell.outputs[0].data) == {"text/plain", *pictured}
    links = re.findall(r"]\((.+?)\)", "".join(cell.source for cell in cells))
    assert len(links) >= 2
    assert [link for link in links if not (COMMITTED[name].parent / link).is_file()] == []
    assert not any("kit/course" in cell.source for cell in cells)  # a child may see the page
    assert re.fullmatch(r"[a-z0-9/-]+\.ipynb", name)


@pytest.mark.parametrize("game", GAMES)
def test_a_games_notebook_has_each_part_of_the_lesson_with_go_further_last(game):
    cells = nbformat.read(COMMITTED[notebooks.file_name(game)], 4).cells
    headings = re.findall(r"^## (.+)", "\n".join(cell.source for cell in cells), re.MULTILINE)
    parts = ["Read aloud", "Warm up", "Play", "Look back", "Talk about it", "Teacher's note"]
    if game == "first-steps":  # which has no turns to look back on
        parts.remove("Look back")
    assert [each for each in headings if each in parts] == parts
    assert headings[-2:] == ["Ready for the next game?", "Go further"]
    assert sum("position=" in cell.source for cell in cells) >= 2


def test_a_translated_notebook_gives_its_language_to_each_call_that_takes_one():
    code = 'kit.row(kit.menu(), kit.tally(kit.deck([1])), kit.rules.game(3), "kit.play(3)")'
    with use_language("fr"):
        ((_, made),) = cell_sources(f"```python\n{code}\n```")
    assert made == (
        'kit.row(kit.menu(language="fr"), kit.tally(kit.deck([1], language="fr"), language="fr"), '
        'kit.rules.game(3), "kit.play(3)")'
    )


@pytest.mark.parametrize("game", ["checkers", "tic-tac-toe"])
def test_a_games_notebook_has_every_puzzle(game):
    cells = nbformat.read(COMMITTED[notebooks.file_name(game)], 4).cells
    calls = [cell.source for cell in cells if cell.source.startswith("kit.puzzle")]
    assert calls == [f'kit.puzzle("{game}", {n + 1})' for n in range(7)]


def test_each_welcome_notebook_links_to_the_others():
    welcomes = []
    for language in LANGUAGES:
        with use_language(language):
            welcomes.append(COMMITTED[place(notebooks.file_name("welcome"))].resolve())
    for path in welcomes:
        links = re.findall(r"]\((.+?)\)", nbformat.read(path, 4).cells[0].source)
        assert {(path.parent / link).resolve() for link in links} == set(welcomes) - {path}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_arrows_lead_from_game_1_through_the_workshop_to_the_last(language):
    with use_language(language):
        path, last = (COMMITTED[place(notebooks.file_name(each))] for each in (1, "my_class"))
    seen = [path]
    while onward := re.search(r"\(([^(]+)\) →", nbformat.read(seen[-1], 4).cells[-1].source):
        seen.append(path.parent / onward[1])
    assert [each.name[:2] for each in seen] == [f"{number:02}" for number in range(1, 17)]
    assert "kit.workshop(" in seen[11].read_text(encoding="utf-8")
    assert seen[-1] == last


@pytest.mark.slow
def test_the_translated_notebooks_pass_nbval_in_one_kernel(tmp_path):
    """A kernel for each would take minutes, and their English twins have had one."""
    translated = [nbformat.read(path, 4) for name, path in COMMITTED.items() if "/" in name]
    cells = [cell for each in translated for cell in each.cells if cell.cell_type == "code"]
    english = nbformat.read(COMMITTED[notebooks.file_name("going_first")], 4).cells
    cells = [cell for cell in cells if cell not in english]  # whose code has no words to translate
    # nbval compares nothing of a long match. The English notebook holds its score.
    cells = [cell for cell in cells if "tags" not in cell.metadata and "result." not in cell.source]
    cells = [cells[0], *(cell for cell in cells if cell.source != cells[0].source)]  # import once
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    joined = nbformat.v4.new_notebook(cells=cells, metadata=translated[0].metadata)
    nbformat.write(joined, tmp_path / "joined.ipynb")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    result = subprocess.run(NBVAL, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert f"{len(cells)} passed" in result.stdout


def test_deployed_settings_still_find_the_welcome_notebook():
    assert launch_notebooks.welcome_name() == "00-welcome.ipynb"


@pytest.mark.slow
def test_nbval_turns_red_when_a_rule_is_broken(tmp_path):
    shutil.copytree(ROOT / "kit", tmp_path / "kit")
    shutil.copy(COMMITTED[notebooks.file_name(7)], tmp_path)
    rule = tmp_path / "kit" / "rules" / "race" / "driving.py"
    source = rule.read_text()
    assert "count(space) >= room" in source
    rule.write_text(source.replace("count(space) >= room", "count(space) > room"))
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    result = subprocess.run(NBVAL, cwd=tmp_path, env=environment, capture_output=True, text=True)
    # The example turn shows the broken rule. The set-up, in which nothing is blocked, cannot.
    failed = re.findall(r"^FAILED \S+::Cell (\d)", result.stdout, re.MULTILINE)
    assert failed == ["3"]


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_call_that_the_reader_is_asked_to_type_has_her_language(language):
    with use_language(language):
        ((_, made),) = cell_sources("Try `kit.match(7, é, kit.player(3))`, or `kit.play`.")
    assert made == f'Try `kit.match(7, é, kit.player(3), language="{language}")`, or `kit.play`.'


def test_the_cells_that_may_run_by_themselves_are_known_by_folder_with_an_earlier_releases():
    own = fingerprints.own_cells("class/notebooks")
    assert set(own) == {"class/notebooks", "class/notebooks/es", "class/notebooks/fr"}
    assert "kit.row(kit.deck(4), kit.track(10), kit.track(10))" in own["class/notebooks"]
    assert 'kit.check(4, language="fr")' in own["class/notebooks/fr"]
