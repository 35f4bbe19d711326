"""What `kit123 lab` and scripts/make_notebooks.py write, and what they leave alone."""

import errno
import json
import os
import shutil
from contextlib import closing
from pathlib import Path

import nbformat
import pytest
from nbformat import v4
from nbformat.sign import NotebookNotary

from kit.course import copies, notebooks
from kit.launch.lab import fingerprints, made
from kit.launch.notebooks import WRITTEN, remake_notebooks, update_lessons, update_notebooks

HERE = Path(__file__).parent
RELEASED = (HERE / "first_release_teacher.json").read_bytes()
NAME = "teacher.ipynb"


def text_of(*sources):
    cells = [v4.new_code_cell(source, id=f"cell-{n}") for n, source in enumerate(sources)]
    return nbformat.writes(v4.new_notebook(cells=cells)) + "\n"


NEW = text_of("import kit", "kit.teacher()  # élève")


@pytest.fixture
def kit_has(monkeypatch):
    """Sets the text of the kit's only notebook."""

    def set_text(text):
        found = fingerprints.of_notebook(text.encode())
        monkeypatch.setattr(notebooks, "files", lambda: {NAME: text})
        monkeypatch.setattr(fingerprints, "current", lambda: {NAME: found})

    set_text(NEW)
    return set_text


@pytest.fixture
def path(tmp_path, monkeypatch, kit_has):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine" / NAME


def as_saved_after_a_run(data):
    notebook = json.loads(data)
    notebook["metadata"]["language_info"] = {"name": "python", "version": "3.11.2"}
    notebook["cells"][1] |= {"execution_count": 7, "outputs": [v4.new_output("stream", text="x")]}
    notebook["cells"].append(v4.new_code_cell(""))
    return json.dumps(notebook, indent=1).replace("\n", "\r\n").encode()


@pytest.mark.parametrize(
    ("stored", "is_used"),
    [
        (NEW.replace('"outputs": []', '"outputs": [ ]'), True),
        (text_of("import kit", "kit.teacher()  # edited"), False),
        (NEW.replace('"metadata": {}', '"metadata": {"jupyter.widget-view": 1}'), False),
    ],
)
def test_a_notebook_that_the_kit_carries_is_copied_unless_it_was_edited_or_run(
    path, tmp_path, monkeypatch, stored, is_used
):
    monkeypatch.setattr(made, "_FOLDERS", (tmp_path,))
    (tmp_path / NAME).write_bytes(stored.encode())
    update_notebooks(path.parent)
    assert stored != NEW
    assert path.read_text("utf-8") == (stored if is_used else NEW)


def test_a_missing_notebook_is_written_and_trusted_and_then_left(path):
    update_notebooks(path.parent)
    assert path.read_text("utf-8") == NEW
    with closing(NotebookNotary()) as notary:
        assert notary.check_signature(nbformat.read(path, 4))
    path.write_bytes(saved := as_saved_after_a_run(NEW))
    update_notebooks(path.parent)
    assert path.read_bytes() == saved


@pytest.mark.parametrize("use", [bytes, as_saved_after_a_run])
def test_the_first_releases_notebook_is_brought_up_to_date(path, use):
    path.write_bytes(use(RELEASED))
    update_notebooks(path.parent)
    assert path.read_text("utf-8") == NEW


def test_a_later_releases_notebook_is_brought_up_to_date(path, kit_has):
    path.write_text(text_of("import kit"))
    shutil.copy(HERE / "written_format_1.json", path.with_name(WRITTEN))
    update_notebooks(path.parent)
    assert path.read_text("utf-8") == NEW
    kit_has(newest := text_of("import kit", "kit.menu()"))
    update_notebooks(path.parent)
    assert path.read_text("utf-8") == newest


EDITED = {
    "a word": RELEASED.replace(b"no code", b"no Python"),
    "a cell's kind": RELEASED.replace(b'"markdown"', b'"raw"', 1),
    "her own": text_of("import kit").encode(),
    "a slip in a text editor": RELEASED.replace(b'"cells":', b'"cells"'),
    "another encoding": RELEASED.decode().encode("cp1252", "replace"),
    "no notebook": b"my notes",
}


@pytest.mark.parametrize("update", [update_notebooks, remake_notebooks])
@pytest.mark.parametrize("edit", EDITED)
def test_an_edited_notebook_is_never_touched(path, kit_has, update, edit):
    update(path.parent)
    path.write_bytes(EDITED[edit])
    for text in (NEW, text_of("kit.menu()")):
        kit_has(text)
        update(path.parent)
        assert path.read_bytes() == EDITED[edit]


@pytest.mark.parametrize("listed", ["", "[]", '{"format": 1, "files": 3}', '{"format": 9}'])
def test_with_a_broken_list_an_unknown_notebook_is_kept(path, listed):
    path.write_text(hers := text_of("import kit"))
    path.with_name(WRITTEN).write_text(listed)
    update_notebooks(path.parent)
    assert path.read_text() == hers


def test_a_cut_off_notebook_is_repaired_and_what_it_held_is_kept(path, capsys):
    ends = [1, 300, RELEASED.index(b"}") + 1, len(RELEASED) - 2]
    for number, end in enumerate(ends, start=1):
        path.write_bytes(RELEASED[:end])
        update_notebooks(path.parent)
        assert path.read_text("utf-8") == NEW
        assert path.with_name(f"teacher.damaged-{number}.txt").read_bytes() == RELEASED[:end]
        assert f"teacher.damaged-{number}.txt" in capsys.readouterr().out


@pytest.mark.parametrize("nothing", [b"", bytes(4096)], ids=["empty", "zeros"])
def test_an_empty_notebook_is_repaired(path, nothing):
    path.write_bytes(nothing)
    update_notebooks(path.parent)
    assert path.read_text("utf-8") == NEW
    assert {each.name for each in path.parent.iterdir()} == {WRITTEN, NAME}


@pytest.mark.parametrize("before", [{}, {NAME: RELEASED}], ids=["missing", "older"])
def test_a_full_disk_leaves_the_folder_as_it_was(path, monkeypatch, before):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    for data in before.values():
        path.write_bytes(data)
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match=NAME):
        update_notebooks(path.parent)
    assert {each.name: each.read_bytes() for each in path.parent.iterdir()} == before


def test_remaking_renews_the_outputs_and_names_an_edited_notebook(path):
    path.write_bytes(as_saved_after_a_run(NEW))
    assert remake_notebooks(path.parent) == []
    assert path.read_text("utf-8") == NEW
    path.write_bytes(EDITED["a word"])
    assert remake_notebooks(path.parent) == [NAME]


def test_lessons_are_brought_up_to_date_unless_they_are_edited(tmp_path, monkeypatch):
    names = "en/edited.md", "en/from-windows.md", "en/deleted.md"
    monkeypatch.setattr(copies, "files", lambda: dict.fromkeys(names, "old\n"))
    update_lessons(tmp_path)
    (tmp_path / names[0]).write_text("mine\n")
    (tmp_path / names[1]).write_bytes(b"old\r\n")
    (tmp_path / names[2]).unlink()
    monkeypatch.setattr(copies, "files", lambda: dict.fromkeys(names, "new\n"))
    update_lessons(tmp_path)
    assert [(tmp_path / name).read_text() for name in names] == ["mine\n", "new\n", "new\n"]
