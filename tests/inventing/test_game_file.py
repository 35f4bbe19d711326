"""A game's file: what is saved, what a teacher may type, and how a mistake is named."""

from pathlib import Path
from random import Random

import pytest

import kit
from kit import rules
from kit.inventing import game_file
from kit.inventing.game_file import EXAMPLES, GameFileError, example, file_stem, load, read, text_of
from kit.inventing.invention import Invention
from kit.words import LANGUAGES, use_language
from tests.inventing.games import EXTREMES, small_rules

#: As the first release saved it. Every later one must read it, so it is never written afresh.
FORMAT_1 = Path(__file__).with_name("game_format_1.txt")
PIT_STOP = rules.game(8, dice=[[1, 1, 2, 2, 3, 3], [1, 1, 1, 2, 3, "F"]])


def typed(lines, origin=3):
    return read(f"format: 1\nfrom: {origin}\n{lines}".encode())


def test_a_file_of_format_1_is_read():
    assert load(FORMAT_1) == Invention(8, PIT_STOP.rules, "Zoë\u2019s café race")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_saved_game_comes_back_the_same_in_any_language(language):
    random = Random(1)
    games = [*map(Invention.of, range(1, 10)), *map(example, EXAMPLES)]
    games += [Invention(game.id, game.rules) for game in EXTREMES.values()]
    games += [Invention(random.randint(1, 9), small_rules(random)) for _ in range(40)]
    for invention in (each for each in games if not each.fault):
        with use_language(language):
            text = text_of(invention)
        assert read(text.encode()) == invention


@pytest.mark.parametrize("name", ['"Zoom"', "#1: a=b", "車", "none", "<b>", "a\nlength: 3"])
def test_a_name_is_only_a_name(name):
    invention = Invention.of(3).named(name)
    assert read(text_of(invention).encode()) == invention
    assert invention.name == name.replace("\n", " ")


@pytest.mark.parametrize(
    ("name", "stem"), [("Big race", "Big-race"), ("../a:b", "a-b"), ("CON", "CON-123")]
)
def test_a_files_name_is_allowed_on_every_system(name, stem):
    assert file_stem(Invention.of(3).named(name)) == stem


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
def test_every_way_that_an_editor_saves_is_read(encoding, ending):
    text = FORMAT_1.read_text(encoding="utf-8-sig").replace("\n", ending)
    assert read(text.encode(encoding)) == load(FORMAT_1)


@pytest.mark.parametrize(
    ("lines", "changes"),
    [
        ("  Length = 12  # longer", {"length": 12}),
        ("length:", {}),
        ("deck: [1, 2; 3]", {"deck": [1, 2, 3]}),
        ("Die 1: 1 2", {"dice": [[1, 2]]}),
        ("shared: Sí\nexact: NON.", {"shared": True, "exact": False}),
        ("track: loop\npits: 4\ndeck: 1 f", {"track": "loop", "pits": [4], "deck": [1, "F"]}),
    ],
)
def test_what_a_teacher_might_type(lines, changes):
    assert typed(lines).game == rules.game(3, **changes)


@pytest.mark.parametrize(
    ("lines", "origin", "complaint"),
    [
        ("lenght: 12", 3, "Line 3, “lenght”: There is no such field. Try: length."),
        ("length 12", 3, "Line 3, .* a colon"),
        ("length: ten", 3, "Line 3, “length”: “ten” is not a whole number"),
        ("length: 31", 3, "Line 3, “length”: .* 2 to 30"),
        *((f"cars: {n}", 3, "Line 3, “cars”: .* from 1 to 4[.]") for n in (0, 5, 31)),
        *((f"cars: {n}", 1, "“cars”: .* empty, .* from 10 to 30[.]") for n in (0, 5, 31)),
        *((f"laps: {n}", 5, "Line 3, “laps”: .* from 1 to 3[.]") for n in (0, 4)),
        *((f"laps: {n}", 3, "Line 3, “laps”: A straight track has one lap") for n in (0, 4)),
        *((f"room: {n}", 7, "Line 3, “room”: .* from 1 to 8, or “any”") for n in (0, 9)),
        *((f"room: {n}", 1, "Line 3, “room”: .* room is “any”") for n in (0, 2, 9)),
        ("length: 1", 3, "Line 3, “length”: .* 2 to 30"),
        ("pits: 0", 8, "Line 3, “pits”: .* 1 to 19"),
        ("length: 5\nlength: 6", 3, "Line 4, “length”: .* also on line 3"),
        ("exact: maybe", 3, "Line 3, “exact”: Write “yes” or “no”"),
        ("deck: 1 7", 3, "Line 3, “deck”: “7” is not a face"),
        ("deck: 0 0", 3, "Line 3, “deck”: Nobody can win"),
        ("length: 9\ndeck: 2", 3, "Line 4, “deck”: A car on 8 would be stuck"),
        ("deck: 1\ndie_1: 1", 3, "Line 3, “deck”: .* not both"),
        ("laps: 2", 3, "Line 3, “laps”: .* “track: loop”"),
        ("die_2: 1 F F", 8, "Line 3, “die_2”: Too many flat tires"),
        ("pits: 20", 8, "Line 3, “pits”: .* 1 to 19"),
        ("length: 2", 9, "^“room”: The cars could block"),
        ("name: " + "a" * 61, 3, "Line 3, “name”: .* 60"),
        ("", 10, "Line 2, “from”: .* 1 to 9"),
        ("", "", "“from” is missing"),
    ],
)
def test_a_mistake_is_named_by_its_field(lines, origin, complaint):
    with pytest.raises(GameFileError, match=complaint):
        typed(lines, origin)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "no line “format: 1”"),
        (b"wings: 2\nformat: 2", "A newer kit"),
        (b"{\\rtf1 format: 1}", "plain text"),
        (b"PK\3\4\0\0word/document.xml", "plain text"),
        (b"#" * 100_000, "too large"),
    ],
    ids=["empty", "newer", "rich text", "zip", "large"],
)
def test_a_file_that_is_not_a_game_is_refused(data, complaint):
    with pytest.raises(GameFileError, match=complaint):
        read(data)


def test_a_damaged_file_is_read_or_explained():
    random, refused = Random(1), 0
    lines = [line for line in FORMAT_1.read_bytes().splitlines() if b":" in line[:12]]
    for _ in range(400):
        data = bytearray(b"\n".join(lines))
        data[random.randrange(len(data))] = random.choice(b"0123456789F \n#:-\xff")
        try:
            assert read(bytes(data)).fault is None
        except GameFileError:
            refused += 1
    assert 100 < refused < 400


def test_the_examples_are_the_games_that_they_claim_to_be():
    assert len(EXAMPLES) == 3
    assert example("pit-stop").game == PIT_STOP
    assert example("traffic-jam").game == rules.game(7, room=1)
    line = example("number-line")
    assert line.game == rules.game(4, length=10, dice=[[1, 2]], exact=False)
    assert line.options == {"counting": "spaces"}


@pytest.mark.parametrize("as_given", [str, Path])
def test_a_file_is_played_by_its_path_with_its_own_way_of_counting(as_given):
    path = Path(game_file.__file__).parent.with_name("examples") / "number-line.txt"
    board = kit.play(as_given(path))
    table = board._board.table
    board.close()
    assert (table.game, table.options.counting) == (example("number-line").game, "spaces")


def test_play_names_the_file_that_is_missing_or_wrong_in_the_boards_language(tmp_path):
    path = tmp_path / "ours.txt"
    with pytest.raises(ValueError, match=r"ours\.txt: There is no such file"):
        kit.play(path)
    with pytest.raises(ValueError, match=r"ours\.txt: There is no such file in .*Desktop"):
        kit.play("~Desktop/ours.txt")
    path.write_text("format: 1\nfrom: 3\nlength: 99")
    with pytest.raises(ValueError, match=r"ours\.txt.*Ligne 3.*length"):
        kit.play(path, language="fr")
