"""What `say` gives, from the kit's catalogues and from one that is added."""

import subprocess
import sys

import pytest

from kit import words
from kit.words import add_catalogue, say, use_language

TEMPLATE = """
msgctxt "pond.frogs"
msgid "{n} frog"
msgid_plural "{n} frogs"
msgstr[0] ""
msgstr[1] ""
"""
FRENCH = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"

msgctxt "pond.frogs"
msgid "{n} frog"
msgid_plural "{n} frogs"
msgstr[0] "{n} grenouille"
msgstr[1] "{n} grenouilles"
"""


@pytest.mark.parametrize(("n", "said"), [(0, "Yes, 0 cars!"), (1, "Yes, 1 car!")])
def test_plurals(n, said):
    assert say("yes.how_many", n=n) == said


def test_speaking_does_not_import_babel():
    code = "import sys, kit.words as w; w.say('draw', player='red'); print('babel' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=words.FOLDER.parents[1])
    assert output.strip() == b"False"


@pytest.fixture
def pond(tmp_path, monkeypatch):
    monkeypatch.setattr(words, "TEMPLATES", list(words.TEMPLATES))
    (tmp_path / "fr").mkdir()
    (tmp_path / "pond.pot").write_text(TEMPLATE, encoding="utf-8")
    (tmp_path / "fr" / "pond.po").write_text(FRENCH, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("language", "said"), [("en", "0 frogs"), ("fr", "0 grenouille"), ("es", "0 frogs")]
)
def test_an_added_catalogue_is_spoken_until_it_is_taken_away(pond, monkeypatch, language, said):
    add_catalogue(pond)
    add_catalogue(str(pond))  # as when a notebook's cell is run again
    with use_language(language):
        assert say("pond.frogs", n=0) == said
        monkeypatch.undo()
        words._find.cache_clear()
        with pytest.raises(KeyError):
            say("pond.frogs", n=0)


def test_a_catalogue_that_cannot_be_added_changes_nothing(pond):
    with pytest.raises(ValueError, match=r"no \.pot file"):
        add_catalogue(pond / "fr")
    (pond / "red.pot").write_text(TEMPLATE.replace("pond.frogs", "colour.red"), encoding="utf-8")
    with pytest.raises(ValueError, match=r"red\.pot has the key 'colour\.red', as .*kit\.pot does"):
        add_catalogue(pond)
    with pytest.raises(KeyError):
        say("pond.frogs", n=0)
