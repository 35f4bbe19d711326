"""`kit123 link`: its errors, what it prints, and the hand-out."""

import subprocess
from io import BytesIO
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from PIL import Image

import kit
from kit import links, rules
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.cli import main
from kit.links import LinkOptions
from kit.paper.addresses import LONGEST
from kit.paper.hand_out import hand_out
from kit.words import say, use_language
from tests import pdfs
from tests.inventing.games import LARGEST, LONGEST_NAME
from tests.programs import needed

SAVED = Path(__file__).parents[1] / "inventing/game_format_1.txt"
GITHUB = "https://github.com/school/123-kit"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def scanned(pdf, dots=60):
    """What a camera reads from the sheet, at a resolution lower than any printer's."""
    command = [needed("pdftoppm"), "-r", str(dots), "-gray", "-"]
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
        ([GITHUB, "--game", "missing.txt"], "no such file"),
        ([GITHUB, "--positions", "B:2:4:3"], "need a game"),
        ([GITHUB, "--game", "4", "--positions", "B:2:4:"], "has no move to make"),
        ([GITHUB, "--game", "4", "--name", "x" * 61], "at most 60"),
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


def clone(**remotes):
    Path("kit/links").mkdir(parents=True)
    for arguments in (["init", "-q"], *(["remote", "add", *each] for each in remotes.items())):
        subprocess.run([needed("git"), *arguments], check=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "remotes",
    [
        {"origin": "https://x-access-token:secret@github.com/school/123-kit.git", "a": "b/c"},
        {"origin": f"https://me:se/cr#et@{'secret' * 60}@github.com/school/123-kit?key=secret"},
        {"github": "git@github.com:school/123-kit.git"},
    ],
)
def test_with_no_address_the_clones_remote_is_used_without_its_token(remotes, capsys, monkeypatch):
    clone(**remotes)
    monkeypatch.chdir("kit")
    main(["link"])
    printed = capsys.readouterr().out
    assert "https://mybinder.org/v2/gh/school/123-kit/HEAD?urlpath=play" in printed.splitlines()
    main(["link", "--site", "--game", "3"])
    printed += capsys.readouterr().out
    site = "https://school.github.io/123-kit/"
    assert {f"{site}?game=3", f"{site}teacher/"} <= set(printed.splitlines())
    assert "secret" not in printed


@pytest.mark.parametrize(
    ("remotes", "complaint"),
    [
        ({}, "cannot tell where it is published"),
        ({"origin": "/home/me/kit"}, "your own computer"),
        ({"origin": "https://secret@gitlab.com/a/b"}, "not on GitHub"),
    ],
)
def test_a_remote_that_cannot_be_used_is_explained(remotes, complaint, capsys):
    clone(**remotes)
    with pytest.raises(SystemExit):
        main(["link", "--site"])
    assert complaint in capsys.readouterr().err


@pytest.mark.slow
def test_a_saved_games_hand_out_opens_it_on_binder(capsys, page_for):
    main(["link", GITHUB, "--game", str(SAVED)])
    lines, pdf = capsys.readouterr().out.splitlines(), Path("123-kit-hand-out.pdf").read_bytes()
    assert scanned(pdf) == lines[1] and lines[4].endswith("08-two-dice.ipynb")
    assert "café race" in pdfs.words(pdfs.pages(pdf)[0])
    (path,) = parse_qs(urlsplit(lines[1]).query)["urlpath"]
    page = page_for(hello={"link": f"?{urlsplit(path).query}&token=abc"})
    assert page.table.game == rules.game(8, dice=[(1, 1, 2, 2, 3, 3), (1, 1, 1, 2, 3, "F")])
    assert page.shown["name"] == "Zoë\u2019s café race"


@pytest.mark.slow
def test_the_largest_quiz_fits_a_hand_out_that_scans():
    positions = [f"B:{n},3{n},4{n},7{n}:1{n},2{n},5{n},6{n}:3" for n in range(10)]
    link = kit.link(LARGEST, positions=positions, name=LONGEST_NAME, address="example.org")
    shared = links.shared_game(LARGEST, positions, LONGEST_NAME)
    assert scanned(hand_out(link, shared, "a4", on_binder=False), dots=100) == link


def test_a_link_from_code_leads_to_binder_or_the_schools_site_or_the_clones_remote(monkeypatch):
    clone(origin=GITHUB)
    assert kit.link(3) == "https://mybinder.org/v2/gh/school/123-kit/HEAD?urlpath=play%3Fgame%3D3"
    Records().add([Pupil("Ana", "Ana")])
    Records().set_setting("site", "https://example.org/kit/")
    assert kit.link("first steps", language="FR") == (
        "https://example.org/kit/?game=first-steps&language=fr"
    )
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a/b/v1")
    link = kit.link(3)
    assert link == "https://binder.example/v2/gh/a/b/v1?urlpath=play%3Fgame%3D3"
    html = link._repr_mimebundle_()["text/html"]
    assert f'href="{link}"' in html and "<svg" in html
