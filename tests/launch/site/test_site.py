"""`kit123 site`: its errors, the user's folder, and the wheels. tests/browser builds a real one."""

import json
import re
import shutil
import sys
import zipfile
from importlib.metadata import PackageNotFoundError, distribution, version
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest

from kit.cli import main
from kit.launch.site import downloads, folder, lite, programs, wheels
from kit.launch.site.programs import SiteError
from kit.words import entries


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """With nothing kept and no npm, no build here can get as far as the network."""
    monkeypatch.setenv("KIT123_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "no programs"))
    return downloads.cache_folder()


@pytest.fixture
def refusal(capsys):
    def refused(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["site", *map(str, arguments)])
        assert stop.value.code == 1
        return capsys.readouterr().err

    return refused


def write(top, files):
    for name, text in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text, encoding="utf-8")
    return top


def read(top):
    files = (path for path in top.rglob("*") if path.is_file())
    found = {path.relative_to(top).as_posix(): path.read_text(encoding="utf-8") for path in files}
    return {name: text for name, text in found.items() if name != folder.MANIFEST}


@pytest.fixture
def site(tmp_path):
    """A folder that holds an earlier build."""
    first = write(tmp_path / "first", {"index.html": "1", "old/deep/a.js": "1", "lite/b.js": "1"})
    folder.install(first, tmp_path / "site")
    return tmp_path / "site"


@pytest.fixture
def second(tmp_path):
    return write(tmp_path / "second", {"index.html": "2", "lite/b.js": "2", "new/c.js": "2"})


@pytest.mark.parametrize(
    ("language", "words"), [("en", "needs Node.js"), ("fr", "il faut Node.js")]
)
def test_without_npm_it_says_what_to_install(refusal, tmp_path, language, words):
    assert words in refusal(tmp_path / "site", "--language", language)
    assert not (tmp_path / "site").exists()


def absent(name):
    raise PackageNotFoundError(name)


@pytest.mark.parametrize("installed", [absent, lambda name: SimpleNamespace(version="0.7.0")])
def test_without_the_extra_it_gives_the_command(refusal, tmp_path, monkeypatch, installed):
    monkeypatch.setattr(lite, "distribution", installed)
    assert f'"{sys.executable}" -m pip install jupyterlite-core==' in refusal(tmp_path / "site")


def test_the_builder_wants_what_the_extra_installs():
    needs = distribution(wheels.KIT).requires
    extra = {need.partition(";")[0].strip() for need in needs if need.endswith("extra == 'site'")}
    assert extra == {f"{name}=={release}" for name, release in lite.EXTRA.items()}


def test_the_site_has_the_ipycanvas_whose_private_name_the_painter_resets():
    assert downloads.WHEELS["ipycanvas"] == version("ipycanvas")


def test_a_folder_with_other_files_or_a_file_is_refused_and_left_alone(refusal, tmp_path):
    mine = write(tmp_path / "mine", {"index.html": "my page"})
    assert f"{mine} has other files in it" in refusal(mine)
    assert f"{mine / 'index.html'} is a file" in refusal(mine / "index.html")
    assert [path.name for path in mine.iterdir()] == ["index.html"]
    assert read(mine) == {"index.html": "my page"}


def test_a_hosts_own_files_do_not_count(tmp_path, second):
    theirs = {"CNAME": "games.example", ".git/HEAD": "main"}
    folder.install(second, write(tmp_path / "pages", theirs))
    assert read(tmp_path / "pages") == theirs | read(second) | {".nojekyll": ""}


def test_a_new_build_replaces_the_old_one_and_nothing_else(site, second):
    mine = {"lite/notes.txt": "mine", "about.html": "mine"}
    folder.install(second, write(site, mine))
    assert read(site) == mine | read(second) | {".nojekyll": ""}
    assert not (site / "old").exists()


@pytest.mark.parametrize("name", ["index.html", "old/deep/a.js", "new/c.js", "new"])
def test_a_file_that_the_user_changed_or_added_is_never_replaced(site, second, name):
    before = read(write(site, {name: "mine"}))
    with pytest.raises(SiteError) as error:
        folder.install(second, site)
    assert f"{site / name} was added or changed" in str(error.value)
    assert read(site) == before


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2, "files": {}}', '{"format": 1}'])
def test_a_list_of_files_that_cannot_be_read_stops_the_build(refusal, site, text):
    before = read(write(site, {folder.MANIFEST: text}))
    assert "newer kit, or its list of files is damaged" in refusal(site)
    assert read(site) == before


def test_a_list_of_files_cannot_remove_one_outside_the_folder(site, second, tmp_path):
    write(tmp_path, {"outside.txt": "1"})
    manifest = json.loads((site / folder.MANIFEST).read_bytes())
    manifest["files"]["../outside.txt"] = manifest["files"]["index.html"]
    folder.install(second, write(site, {folder.MANIFEST: json.dumps(manifest)}))
    assert (tmp_path / "outside.txt").exists()


def test_a_copy_that_was_cut_short_is_finished_by_the_next(site, second, monkeypatch):
    copy = shutil.copyfile

    def until_the_disk_is_full(source, target):
        if source.name != "b.js":
            return copy(source, target)
        Path(target).write_text("half", encoding="utf-8")
        raise OSError("No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(shutil, "copyfile", until_the_disk_is_full)
        folder.install(second, site)
    folder.install(second, site)
    assert read(site) == read(second) | {".nojekyll": ""}


def fake_pip(monkeypatch, script):
    monkeypatch.setattr(downloads, "_pip", lambda: [sys.executable, "-c", script])


def test_a_download_that_fails_is_quoted_and_leaves_nothing_behind(cache, monkeypatch):
    fake_pip(monkeypatch, "open('comm-0.2.3-py3-none-any.whl', 'w'); exit('No route to host')")
    with pytest.raises(SiteError, match=r"pip could not fetch.*\n +No route to host"):
        downloads.wheels(cache)
    assert list(cache.iterdir()) == []


EMPTY_WHEELS = """
import sys, zipfile
for pin in (word for word in sys.argv if "==" in word):
    name = pin.replace("-", "_").replace("==", "-")
    zipfile.ZipFile(f"{name}-py3-none-any.whl", "w").close()
"""


def test_only_what_is_missing_or_damaged_is_fetched_again(cache, monkeypatch):
    fake_pip(monkeypatch, EMPTY_WHEELS)
    found = downloads.wheels(cache)
    assert set(found) == set(downloads.WHEELS)
    fake_pip(monkeypatch, "import sys; exit(' '.join(w for w in sys.argv if '==' in w))")
    assert downloads.wheels(cache) == found
    found["comm"].write_bytes(b"PK")
    with pytest.raises(SiteError, match=r"\n +comm==[\d.]+$"):
        downloads.wheels(cache)


def test_a_program_that_hangs_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(programs, "TIMEOUT_SECONDS", 0.1)
    with pytest.raises(SiteError, match=r"It failed\n.*had not finished"):
        programs.run([sys.executable, "-c", "import time; time.sleep(60)"], tmp_path, "It failed")


def test_the_kits_wheel_has_the_boards_and_no_launcher_and_is_the_same_each_time():
    packed = wheels.kit_wheel().packed({})
    assert packed == wheels.kit_wheel().packed({})
    names = zipfile.ZipFile(BytesIO(packed)).namelist()
    assert {"kit/board/board.py", "kit/web/board.css", "kit/words/fr/site.po"} <= set(names)
    unwanted = ("kit/launch/", "kit/commands/")
    assert [name for name in names if name.startswith(unwanted) or "__pycache__" in name] == []


def test_the_site_never_says_that_it_stores_nothing():
    """It stores each child's progress, and a teacher's class."""
    claim = re.compile(r"(stores|keeps) nothing|nothing (about a child )?is (stored|kept)", re.I)
    assert [key for key, entry in entries().items() if claim.search(entry.msgid)] == []
