"""`kit123 link`: its errors, what it prints, and the hand-out."""

import subprocess
from io import BytesIO
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image

from kit.cli import main
from kit.launch import links
from kit.launch.links import LinkOptions
from kit.paper.addresses import LONGEST
from kit.paper.hand_out import hand_out
from kit.words import say, use_language
from tests import pdfs
from tests.programs import needed

GITHUB = "https://github.com/school/123-kit"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scanned(pdf):
    """What a camera reads from the sheet, at a resolution lower than any printer's."""
    command = [needed("pdftoppm"), "-r", "60", "-gray", "-"]
    picture = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(picture)))
    return code.text


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([""], "not a web address"),
        (["the kit"], "not a web address"),
        (["ftp://example.org/kit"], "not a web address"),
        (["https://name:secret@github.com:port/a/b"], "not a web address"),
        (["javascript:alert(1)", "--site"], "not a web address"),
        (["."], "your own computer"),
        (["C:\\Users\\kit"], "your own computer"),
        (["file:///kit"], "your own computer"),
        (["http://localhost:3000/school/kit"], "your own computer"),
        (["http://192.168.1.4/school/kit"], "your own computer"),
        (["https://github.com/school"], "names no repository"),
        (["https://mybinder.org/v2/gh/school/kit/HEAD"], "names no repository"),
        (["https://school.github.io/123-kit/"], "add --site"),
        ([f"{GITHUB}/{'x' * LONGEST}"], "too long"),
        ([GITHUB, "--ref", "x" * 3000], "too long"),
        ([f"https://example.org/{'数' * 250}", "--site"], "too long"),
        ([GITHUB, "--ref", "my branch"], "my branch"),
        ([GITHUB, "--ref", ""], "no branch"),
        ([GITHUB, "--ref", "main", "--site"], "not allowed with"),
        ([GITHUB, "--game", "10"], "from 1 to 9"),
        ([GITHUB, "--language", "de"], "language must be"),
        ([GITHUB, "--out", "README.md"], "must end in .pdf"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_is_named_and_nothing_is_written(arguments, complaint, capsys, tmp_path):
    with pytest.raises(SystemExit):
        main(["link", *arguments])
    printed = capsys.readouterr()
    assert complaint in printed.err
    assert "secret" not in printed.err
    assert (printed.out, list(tmp_path.iterdir())) == ("", [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "language", "link"),
    [
        ([GITHUB], "en", "https://mybinder.org/v2/gh/school/123-kit/HEAD?urlpath=play"),
        (
            [GITHUB, "--game", "Draughts", "--language", "FR", "--ref", "v1", "--paper", "letter"],
            "fr",
            "https://mybinder.org/v2/gh/school/123-kit/v1"
            "?urlpath=play%3Fgame%3Dcheckers%26language%3Dfr",
        ),
        (
            ["example.org/kit", "--site", "--game", "8", "--language", "es"],
            "es",
            "https://example.org/kit/?game=8&language=es",
        ),
    ],
    ids=["menu", "game", "site"],
)
def test_the_hand_outs_code_is_the_link_that_was_printed(arguments, language, link, capsys):
    main(["link", *arguments, "--out", "new/sheet.pdf"])
    printed = capsys.readouterr().out
    pdf = Path("new/sheet.pdf").read_bytes()
    (page,) = pdfs.pages(pdf)
    assert link in printed.splitlines()
    assert scanned(pdf) == link
    assert link in pdfs.words(page).replace(" ", "")
    assert not page.images
    on_binder = "--site" not in arguments
    assert (f"badge_logo.svg)]({link})" in printed) == ("Binder" in pdfs.words(page)) == on_binder
    with use_language(language):
        assert say("link.sheet.title") in pdfs.words(page)


@pytest.mark.slow
def test_the_longest_link_still_scans_and_is_printed_whole():
    link = links.site_play(f"https://example.org/{'Kit' * LONGEST}"[: LONGEST - 1], LinkOptions())
    pdf = hand_out(link, None, "a4", on_binder=False)
    assert len(link) == LONGEST
    assert scanned(pdf) == link
    assert link in pdfs.words(pdfs.pages(pdf)[0]).replace(" ", "")
