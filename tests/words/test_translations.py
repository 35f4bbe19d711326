"""Every language is whole and current, each fault is caught, and a new one needs no code."""

import json
import os
import re
import shutil
import subprocess
import sys
from gettext import c2py
from pathlib import Path

import polib
import pytest

from kit.words import FOLDER, LANGUAGES, TEMPLATES, entries, say, use_language
from kit.words.file_names import stem
from scripts.update_translations import faults, main
from tests.pdfs import pages, words

POLISH_RULE = (
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
)
TEMPLATE = """
msgctxt "draw"
msgid "{player}, take a card."
msgstr ""

msgctxt "cars"
msgid "{n} car"
msgid_plural "{n} cars"
msgstr[0] ""
msgstr[1] ""
"""
FRENCH = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n > 1);\\n"

msgctxt "draw"
msgid "{player}, take a card."
msgstr "{player}, pioche."

msgctxt "cars"
msgid "{n} car"
msgid_plural "{n} cars"
msgstr[0] "{n} voiture"
msgstr[1] "{n} voitures"
"""


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_is_whole_and_current(language):
    assert list(faults(FOLDER, language)) == [], "run scripts/update_translations.py"


def test_the_kit_has_the_three_languages_of_the_box():
    assert {"en", "es", "fr"} <= set(LANGUAGES)


def test_no_key_is_in_two_templates():
    keys = [entry.msgctxt for path in TEMPLATES for entry in polib.pofile(path)]
    assert [key for key in entries() if keys.count(key) > 1] == []


@pytest.mark.parametrize(
    ("language", "said"),
    [("fr", ["0 voiture", "1 voiture", "2 voitures"]), ("es", ["0 autos", "1 auto", "2 autos"])],
)
def test_zero_is_singular_in_french_and_plural_in_spanish(language, said):
    with use_language(language):
        assert [re.search(r"\d \w+", say("yes.how_many", n=n))[0] for n in range(3)] == said


def test_french_punctuation_cannot_start_a_line():
    breakable = [
        entry.msgctxt
        for path in FOLDER.glob("fr/*.po")
        for entry in polib.pofile(path)
        if re.search(r"« | [?!;:»](\s|$)", " ".join([entry.msgstr, *entry.msgstr_plural.values()]))
    ]
    assert breakable == []


def test_a_files_name_is_ascii():
    with use_language("fr"):
        assert [stem(f"game.{game}.title") for game in (2, 8)] == ["cote-a-cote", "deux-des"]


@pytest.fixture
def small(tmp_path):
    (tmp_path / "fr").mkdir()
    (tmp_path / "kit.pot").write_text(TEMPLATE, encoding="utf-8")
    (tmp_path / "fr" / "kit.po").write_text(FRENCH, encoding="utf-8")
    (tmp_path / "play.py").write_text('say("draw"), say("cars")', encoding="utf-8")
    assert list(faults(tmp_path, "fr")) == []
    return tmp_path


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("{player}, pioche.", "", "draw: missing"),
        ("{n} voitures", "", "cars: missing"),
        ('"draw"', '"drew"', "draw: missing"),
        ('"draw"', '"drew"', "drew: left over"),
        ('"cars"', '"draw"', "draw: given twice"),
        ("take a card", "draw a card", "draw: stale"),
        ("{n} cars", "{n} autos", "cars: stale"),
        ('msgctxt "draw"', '#, fuzzy\nmsgctxt "draw"', "draw: fuzzy"),
        ("{player}, pioche", "{joueur}, pioche", "draw: its blanks are ['joueur'], not ['player']"),
        ("{player}, pioche", "Pioche", "draw: its blanks are [], not ['player']"),
        ("{player}, pioche", "{player, pioche", "draw: unmatched brace"),
        ('"{n} voiture"', '"une voiture"', "cars: its blanks are [], not ['n']"),
        ("{n} voitures", "{n:,} voitures", "cars: a number in English style"),
        ("{n} voitures", "{n:.1%} voitures", "cars: a number in English style"),
        ('msgstr[1] "{n} voitures"', "", "cars: missing"),
        ('voitures"', 'voitures"\nmsgstr[2] "{n}"', "msg has more translations than num_plurals"),
        ('msgstr "{player}', 'msgtsr "{player}', "Unknown or misformatted keyword"),
        ("nplurals=2", "nplurals=3", "Plural-Forms: 'nplurals=3"),
        ("Plural-Forms", "Plurals", "Plural-Forms: '' is not a rule"),
    ],
)
def test_a_fault_is_caught(small, old, new, fault):
    edit(small / "fr" / "kit.po", old, new)
    assert any(found.startswith(f"fr/kit.po: {fault}") for found in faults(small, "fr"))


def test_a_part_that_is_missing_left_over_or_has_its_own_plurals_is_caught(small):
    for part in ("new", "odd"):
        shutil.copy(small / "kit.pot", small / f"{part}.pot")
    for part in ("odd", "old"):
        (small / "fr" / f"{part}.po").write_text(FRENCH.replace(">", "!="), encoding="utf-8")
    assert list(faults(small, "fr")) == [
        "fr/new.po: missing",
        "fr/odd.po: Plural-Forms: not the rule of kit.po",
        "fr/old.po: left over",
    ]


def test_updating_keeps_what_is_translated_and_lists_what_is_not(small, capsys):
    path = small / "fr" / "kit.po"
    assert (main([], small, small), path.read_text(encoding="utf-8")) == (0, FRENCH)
    edit(small / "kit.pot", "take a card", "take two cards")
    edit(small / "kit.pot", '"cars"', '"vans"')
    edit(small / "play.py", '"cars"', '"vans"')
    capsys.readouterr()
    assert main([], small, small) == 1
    left = ["fr/kit.po: draw: fuzzy", "fr/kit.po: vans: missing", "2 left to do."]
    assert capsys.readouterr().out.splitlines() == left
    draw, vans = polib.pofile(path)
    assert (draw.msgstr, draw.previous_msgid) == ("{player}, pioche.", "{player}, take a card.")
    assert vans.msgstr_plural == {0: "", 1: ""}


def test_the_old_english_stays_as_long_as_the_fuzzy_mark(small):
    path, long = small / "fr" / "kit.po", "take a card" + ", and then take a card" * 9
    for file in (path, small / "kit.pot"):
        edit(file, "take a card", long)
    edit(path, 'msgctxt "draw"', '# Short, for the voice.\nmsgctxt "draw"')
    for old, new in ((long, "draw"), ("{player}, draw", "{player}, pick")):
        edit(small / "kit.pot", old, new)
        main([], small, small)
    marked = path.read_bytes()
    main([], small, small)
    assert path.read_bytes() == marked
    draw = polib.pofile(path)[0]
    assert (draw.previous_msgid, draw.msgid) == (f"{{player}}, {long}.", "{player}, pick.")
    edit(path, "#, fuzzy\n", "")
    assert main([], small, small) == 0
    draw = polib.pofile(path)[0]
    assert (draw.previous_msgid, draw.tcomment) == (None, "Short, for the voice.")


def test_a_translation_is_kept_when_its_english_gains_or_loses_a_plural(small):
    swapped = TEMPLATE.replace("draw", "swap").replace('"cars"', '"draw"').replace("swap", "cars")
    (small / "kit.pot").write_text(swapped, encoding="utf-8")
    main([], small, small)
    cars, draw = polib.pofile(small / "fr" / "kit.po")
    assert (cars.msgstr, cars.fuzzy) == ("{n} voiture", True)
    assert (draw.msgstr_plural, draw.fuzzy) == ({0: "{player}, pioche.", 1: ""}, True)


def test_a_file_with_a_key_given_twice_is_not_rewritten(small, capsys):
    path = small / "fr" / "kit.po"
    edit(path, '"cars"', '"draw"')
    before = path.read_bytes()
    with pytest.raises(SystemExit):
        main([], small, small)
    assert "fr/kit.po: draw: given twice" in capsys.readouterr().err
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("tag", "forms"), [("pl", [0, 1, 2, 1]), ("de-at", [0, 1, 1, 1]), ("ja", [0, 0, 0, 0])]
)
def test_a_new_language_is_given_its_plural_rule(small, tag, forms):
    main(["--new", tag], small, small)
    file = polib.pofile(small / tag / "kit.po")
    rule = file.metadata["Plural-Forms"].partition("plural=")[2].rstrip(";")
    assert list(map(c2py(rule), (1, 2, 5, 22))) == forms
    assert len(file[1].msgstr_plural) == len(set(forms))
    assert list(faults(small, tag)) == [f"{tag}/kit.po: {key}: missing" for key in ("draw", "cars")]


@pytest.mark.parametrize(
    ("tag", "rule", "error"),
    [
        ("fr", POLISH_RULE, "already has 'fr'"),
        ("Polish", POLISH_RULE, "not a lower-case language tag"),
        ("pl", "nplurals=2; plural=n;", "not a rule"),
        ("xx", "", "no plural rule for 'xx'"),
    ],
)
def test_a_language_that_cannot_be_started_changes_nothing(small, capsys, tag, rule, error):
    with pytest.raises(SystemExit):
        main(["--new", tag, rule], small, small)
    assert error in capsys.readouterr().err
    assert sorted(path.name for path in small.iterdir()) == ["fr", "kit.pot", "play.py"]
    assert (small / "fr" / "kit.po").read_text(encoding="utf-8") == FRENCH


def invented(english):
    """A made-up language, in which every English e is ë."""
    return re.sub(r"\{.*?\}|\]\(.*?\)|e", lambda m: "ë" if m[0] == "e" else m[0], english)


IN_THE_NEW_LANGUAGE = """
import json, kit
from kit.cli import main
from kit.course import notebooks
from kit.words import say, use_language
main(["print", "paper", "--language", "xx"])
with use_language("xx"):
    plurals = [say("yes.how_many", n=n) for n in (1, 2, 5)]
    print(json.dumps([plurals, str(notebooks.sources()[notebooks.file_name("welcome")])]))
"""


@pytest.mark.slow
def test_a_fourth_language_needs_no_code(tmp_path):
    copied = shutil.copytree(FOLDER.parent, tmp_path / "kit") / "words"
    for language in LANGUAGES[1:]:
        shutil.rmtree(copied / language)
    assert main(["--new", "xx", POLISH_RULE], copied) == 1
    for path in copied.glob("xx/*.po"):
        file = polib.pofile(path)
        for entry in file:
            text = re.sub(r":[,.][^}]*\}", "}", invented(entry.msgid_plural or entry.msgid))
            entry.msgstr_plural = {form: f"{text} #{form}" for form in entry.msgstr_plural}
            entry.msgstr = text
        file.save()
    assert list(faults(copied, "xx")) == []

    environment = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", IN_THE_NEW_LANGUAGE]
    output = subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")
    plurals, welcome = json.loads(output.splitlines()[-1])
    assert plurals == ["Yës, 1 cars! #0", "Yës, 2 cars! #1", "Yës, 5 cars! #2"]
    assert 'kit.menu(language="xx")' in welcome
    assert welcome.count("Gamë 7: Roadblock") == 1
    for name, text in (("dice", "Two dicë"), ("lesson-07-roadblock", "Gamë 7: Roadblock")):
        assert text in words(pages(Path(tmp_path, "paper", f"{name}.pdf").read_bytes())[0])
