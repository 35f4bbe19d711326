"""The subcommands' arguments, and those subcommands that start no server."""

import os
import subprocess
import sys
from argparse import _SubParsersAction
from pathlib import Path

import pytest

from kit.cli import main, make_parser
from kit.commands import path_argument

LINK = ["link", "https://github.com/school/123-kit"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and its pipes")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "required"),
        (["race"], "choose from"),
        (["play", "--port", "99999"], "1 to 65535"),
        (["play", "--boards", "0"], "from 1 to 100"),
        (["play", "--warm", "3"], "unrecognized arguments: --warm"),
        (["play", "--language", "de"], "'en' or 'es' or 'fr'"),
        (["play", "--classroom", "--address", "laptop"], "an address is like"),
        (["play", "--address", "127.0.0.1"], "needs --classroom"),
        (["play", "--address", "0.0.0.0"], "needs --classroom"),
    ],
)
def test_a_wrong_command_says_what_is_allowed(arguments, complaint, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert complaint in capsys.readouterr().err


@pytest.mark.slow
def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit):
        main(["lab", str(tmp_path / "file" / "notebooks")])
    assert "cannot use" in capsys.readouterr().err


def test_a_roster_is_loaded_once_and_reported_a_child_to_a_line(tmp_path, capsys):
    roster = tmp_path / "class.csv"
    roster.write_bytes("Prénom;Nom\r\nZoé;Petit\r\nLéo;Roux\r\n".encode("cp1252"))
    for _ in range(2):
        main(["class", "import", str(roster)])
    capsys.readouterr()
    main(["class", "report"])
    lines = capsys.readouterr().out.splitlines()
    assert [sum(line.startswith(name) for line in lines) for name in ("Zoé Petit", "Léo Roux")] == [
        1,
        1,
    ]


def test_a_roster_that_is_not_there_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["class", "import", str(tmp_path / "missing.csv")])
    assert "missing.csv" in capsys.readouterr().err


@pytest.mark.slow
def test_print_writes_pdfs(tmp_path):
    main(["print", str(tmp_path / "paper"), "--paper", "Letter"])
    heads = [path.read_bytes()[:5] for path in (tmp_path / "paper").rglob("*.pdf")]
    assert len(heads) > 12
    assert set(heads) == {b"%PDF-"}


@pytest.mark.parametrize(
    "command",
    [
        ["class", "import"],
        ["print"],
        ["print", "set", "--lessons"],
        ["lab"],
        ["site"],
        [*LINK, "--out"],
    ],
)
def test_a_slash_forgotten_after_the_tilde_is_pointed_out(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        main([*command, "~Desktop/a.pdf"])
    assert "no folder ~Desktop; did you mean ~/Desktop/a.pdf?" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_no_argument_is_a_path_with_its_tilde_unread():
    parsers = [make_parser()]
    for parser in parsers:
        for action in parser._actions:
            assert action.type is not Path, (parser.prog, action.dest)
            if isinstance(action, _SubParsersAction):
                parsers += action.choices.values()
    assert len(parsers) > 6


def test_a_tilde_is_the_home_folder_unless_it_begins_the_name_of_a_file(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "~old.csv").touch()
    assert path_argument("~/a.csv") == tmp_path / "home" / "a.csv"
    assert path_argument("~old.csv") == tmp_path / "~old.csv"


def complaint_of(arguments, output, unbuffered=""):
    command = [sys.executable, "-m", "kit", *arguments]
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, env=environment)
    assert done.returncode == 1
    return done.stderr.decode()


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_a_command_quietly_with_its_file_written(tmp_path, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert complaint_of([*LINK, "--out", tmp_path / "a.pdf"], pipe, unbuffered) == ""
    assert (tmp_path / "a.pdf").read_bytes().endswith(b"%%EOF\n")


@on_linux
def test_output_to_a_full_disk_is_one_sentence():
    with Path("/dev/full").open("wb") as full:
        complaint = complaint_of(["class", "report"], full)
    assert complaint == "kit123: cannot use the standard output: No space left on device.\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "name"), [([*LINK, "--out", "a.pdf"], "a.pdf"), (["print", "."], "cards.pdf")]
)
def test_a_full_disk_leaves_the_earlier_file_whole(command, name, tmp_path, monkeypatch, capsys):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "fsync", full)
    Path(name).write_bytes(b"earlier")
    with pytest.raises(SystemExit):
        main(command)
    complaint = capsys.readouterr().err
    assert ".pdf" in complaint and "No space left" in complaint
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {name: b"earlier"}
