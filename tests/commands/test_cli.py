"""The subcommands' arguments, and those subcommands that start no server."""

import pytest

from kit.cli import main


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "required"),
        (["race"], "choose from"),
        (["play", "--port", "99999"], "1 to 65535"),
        (["play", "--boards", "0"], "from 1 to 100"),
        (["play", "--warm", "many"], "from 0 to 100"),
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
