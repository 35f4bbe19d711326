"""The addresses that people paste, and the links that are made from them."""

import random
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from kit import links
from kit.flow.links import read_link
from kit.links import LinkOptions
from kit.links.repositories import repository
from kit.paper.addresses import LinkError
from kit.words import LANGUAGES
from tests.sittings import STOPS

ROOT = Path(__file__).parents[2]
GITHUB = "https://github.com/school/123-kit"
OTHER = "git/https%3A%2F%2Fgit.example.org%2Fschool%2F123-kit"
PASTED = {
    "gh/school/123-kit/HEAD": [
        GITHUB,
        f"{GITHUB}/",
        f"{GITHUB}.git",
        f"{GITHUB}?tab=readme-ov-file#top",
        f"{GITHUB}/issues/6",
        f" <{GITHUB}>\n",
        f"“{GITHUB}”",
        f"git clone {GITHUB}.git",
        "gh repo clone school/123-kit",
        "HTTP://WWW.GitHub.com/school/123-kit",
        "github.com/school/123-kit",
        "school/123-kit",
        "git@github.com:school/123-kit.git",
        "ssh://git@github.com/school/123-kit.git",
        "git://github.com/school/123-kit.git",
        "https://name:secret@github.com/school/123-kit.git",
    ],
    "gh/school/123-kit/v1.2": [
        f"{GITHUB}/tree/v1.2",
        f"{GITHUB}/tree/v1.2/notebooks/fr",
        f"{GITHUB}/blob/v1.2/README.md",
        f"{GITHUB}/releases/tag/v1.2",
        f"git+{GITHUB}.git@v1.2#egg=onetwothree-kit",
    ],
    "gh/school/123-kit/feature/dice": [
        f"{GITHUB}/tree/feature/dice",
        f"{GITHUB}/tree/feature%2Fdice",
        f"{GITHUB}/blob/feature/dice/docs/rules.md",
    ],
    "gh/school/123-kit/0a1b2c3": [f"{GITHUB}/commit/0a1b2c3"],
    "gh/school/123-kit/%C3%A9t%C3%A9%231": [f"{GITHUB}/tree/été%231"],
    "gl/town%2Fschool%2F123-kit/HEAD": [
        "https://gitlab.com/town/school/123-kit",
        "git@gitlab.com:town/school/123-kit.git",
        "https://gitlab.com/town/school/123-kit/-/issues",
    ],
    "gl/town%2Fschool%2F123-kit/feature%2Fdice": [
        "https://gitlab.com/town/school/123-kit/-/tree/feature/dice?ref_type=heads"
    ],
    "gl/town%2Fschool%2Fsrc%2F123-kit/HEAD": ["https://gitlab.com/town/school/src/123-kit"],
    f"{OTHER}.git/HEAD": [
        "https://git.example.org/school/123-kit.git",
        "https://name:secret@git.example.org/school/123-kit.git",
        "git@git.example.org:school/123-kit.git",
        "ssh://git@git.example.org:2222/school/123-kit.git",
    ],
    f"{OTHER}/main": [
        "https://git.example.org/school/123-kit/-/blob/main/README.md",
        "https://git.example.org/school/123-kit/src/branch/main/docs",
        "https://git.example.org/school/123-kit/src/main/README.md",
    ],
    "git/https%3A%2F%2Fgit.example.org%3A8443%2Fkit/HEAD": ["https://git.example.org:8443/kit"],
}


def urlpath(link):
    return parse_qs(urlsplit(link).query)["urlpath"][0]


@pytest.mark.parametrize("spec", PASTED)
def test_every_way_to_paste_a_repository_gives_binders_name_for_it(spec):
    assert {text: repository(text).spec for text in PASTED[spec]} == dict.fromkeys(
        PASTED[spec], spec
    )


def test_the_ref_option_outranks_the_address():
    assert repository(f"{GITHUB}/tree/main", "term/2").spec == "gh/school/123-kit/term/2"


def test_a_mangled_address_gives_a_printable_link_or_a_sentence():
    chance, texts = random.Random(6), [text for group in PASTED.values() for text in group]
    made = 0
    for _ in range(2000):
        letters = list(chance.choice(texts))
        for _ in range(chance.randint(1, 3)):
            letters[chance.randrange(len(letters))] = chance.choice([*"/:@.%[]#? é\0\udc80()", ""])
        text = "".join(letters)
        for make in (links.site_play, lambda text, w: links.binder_play(repository(text), w)):
            try:
                link = make(text, LinkOptions(3))
            except LinkError:
                continue
            made += 1
            assert link.isascii() and link.isprintable() and " " not in link, text
    assert made > 1000


@pytest.mark.parametrize("language", LANGUAGES)
def test_links_name_games_that_the_board_reads_and_notebooks_that_exist(language):
    for game in (None, *STOPS):
        wanted = LinkOptions(game, language)
        asked = {"language": language} | ({} if game is None else {"game": str(game)})
        play = urlpath(links.binder_play(repository(GITHUB), wanted))
        for link in (play, links.site_play("example.org", wanted)):
            assert read_link(urlsplit(link).query) == (asked, "")
        lab = unquote(urlpath(links.binder_lab(repository(GITHUB), wanted)))
        assert (ROOT / lab.removeprefix("lab/tree/")).is_file()


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("school.github.io/123-kit", "https://school.github.io/123-kit/?game=3"),
        ("http://192.168.1.4:8000", "http://192.168.1.4:8000/?game=3"),
        ("https://a:secret@example.org/index.html#top", "https://example.org/index.html?game=3"),
        ("https://example.org/?game=1&help=guided", "https://example.org/?game=3&help=guided"),
        ("https://github.com/School/kit.git", "https://school.github.io/kit/?game=3"),
        ("github.com/a/A.github.io/tree/main", "https://a.github.io/?game=3"),
        (
            "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=play%3Fgame%3D1",
            "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=play%3Fgame%3D3",
        ),
        ("https://école.example/le kit/", "https://xn--cole-9oa.example/le%20kit/?game=3"),
    ],
)
def test_a_sites_address_takes_the_game(text, link):
    assert links.site_play(text, LinkOptions(3)) == link
