"""A message names the command in a way that works where the kit was started."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kit import words
from kit.cli import make_parser
from kit.course import copies
from kit.course.documents import overview
from kit.paper.plans import document_pdf
from kit.words import command, say
from tests.pdfs import pages
from tests.pdfs import words as words_on

pytestmark = pytest.mark.skipif(os.name == "nt", reason="makes links, and needs a POSIX shell")
MODULE = "/lib/kit/__main__.py"


@pytest.fixture
def started(tmp_path, monkeypatch):
    """A clone with its .venv, on a system whose Python is `python3`."""
    for name in ("usr/python3", "clone/.venv/bin/kit123", "clone/start.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch(0o755)
    (tmp_path / "clone/.venv/bin/python").symlink_to(tmp_path / "usr/python3")

    def start(script, path="usr", prefix="clone/.venv", folder="clone"):
        monkeypatch.setattr(command, "_START", tmp_path / "clone/start.py")
        monkeypatch.setattr(sys, "argv", [script])
        monkeypatch.setattr(sys, "prefix", str(tmp_path / prefix))
        monkeypatch.setattr(sys, "executable", str(tmp_path / "clone/.venv/bin/python"))
        monkeypatch.setenv("PATH", str(tmp_path / path))
        monkeypatch.chdir(tmp_path / folder)
        command.command.cache_clear()

    yield start
    command.command.cache_clear()


@pytest.mark.parametrize(
    ("script", "how", "typed"),
    [
        (MODULE, {}, "python3 start.py"),
        (MODULE, {"folder": "usr"}, "python3 {}/clone/start.py"),
        (MODULE, {"prefix": "other"}, "{}/clone/.venv/bin/python -m kit"),
        (MODULE, {"prefix": "other", "path": "clone/.venv/bin"}, "python -m kit"),
        (".venv/bin/kit123", {"path": "clone/.venv/bin"}, "kit123"),
        (".venv/bin/kit123", {}, ".venv/bin/kit123"),
        ("/my things/kit123", {}, '"/my things/kit123"'),
        ("ipykernel_launcher.py", {}, "python start.py"),
    ],
)
def test_a_command_is_spelled_as_the_kit_was_started(started, tmp_path, script, how, typed):
    started(script, **how)
    said = say("lessons.copies", folder="/a/kit123 lab", command="kit123 print paper")
    assert said.endswith(f"run: {typed.format(tmp_path)} print paper") and "/a/kit123 lab" in said


def test_what_is_published_or_printed_names_no_private_folder(started):
    started(MODULE, folder="usr")
    assert "“python start.py site FOLDER --serve”" in say("site.no_host")
    assert "python start.py print DIR" in words_on(pages(document_pdf(overview(), "a4"))[0])


def test_the_usage_and_the_note_beside_her_lessons_are_spelled_too(started):
    started(MODULE)
    assert make_parser().format_usage().startswith("usage: python3 start.py [-h]")
    assert "\npython3 start.py print paper --lessons" in copies.files()["fr/README.md"]


def test_the_published_plans_name_the_readmes_command():
    for path in (Path(__file__).parents[2] / "lesson_plans").rglob("*.md"):
        assert "kit123 " not in path.read_text(encoding="utf-8"), path


def test_no_catalogue_names_the_command_in_a_way_that_is_not_respelled():
    for path in words.FOLDER.rglob("*.po*"):
        for entry in words.catalogues.polib.pofile(str(path)):
            for text in (entry.msgid, entry.msgstr, *entry.msgstr_plural.values()):
                assert not re.search(r"kit123\s", command.spelled(text)), (path, text)


@pytest.mark.slow
def test_the_command_in_a_message_runs(tmp_path):
    (tmp_path / "class.csv").write_text("First name,Last name\nAna,Gil\n", encoding="utf-8")
    # As if installed, since a clone's start.py might install the kit again.
    (tmp_path / "kit").symlink_to(Path(words.__file__).parents[1])
    own = {"PATH": os.defpath, "KIT123_HOME": str(tmp_path / "home")}
    how = {"env": own, "cwd": tmp_path, "capture_output": True, "text": True}
    told = subprocess.run([sys.executable, "-m", "kit", "class", "report"], **how).stdout
    typed = re.search(r"with: (.+) FILE", told)[1]
    assert typed.endswith(" -m kit class import")
    assert subprocess.run(f"{typed} class.csv", shell=True, **how).returncode == 0
