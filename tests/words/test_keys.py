"""The source and the catalogue agree: each key has its English, and each entry has a use."""

import ast
from functools import cache
from string import Formatter
from typing import get_args

import polib
import pytest

from kit import families
from kit.classroom.curricula import CURRICULA
from kit.inventing.game_file import EXAMPLES
from kit.inventing.invention import SIGNS
from kit.launch.site.library import NOT_FOR_BOARDS
from kit.pages.teacher.afterwards import PARTS
from kit.pages.workshop.choices import CHOICES
from kit.paper.classroom.class_set import CLASS_SET
from kit.paper.contents import GAME_SET
from kit.progress.evidence import Status
from kit.progress.skills import GAMES, SKILLS, SLIPS
from kit.room.whiteboard import FIGURES
from kit.rules.race.position import COLOURS
from kit.rules.sides import OTHER
from kit.table.options import OPTIONS
from kit.words import FOLDER, entries
from scripts import find_keys
from scripts.update_translations import key_faults

KIT = FOLDER.parent
#: Each language is named in its own words, by `file.language`.
OPTION_VALUES = {name: option.values for name, option in OPTIONS.items() if name != "language"}
KEYS = set(entries())


def test_every_key_in_the_source_has_its_english_and_every_entry_is_used():
    assert key_faults(FOLDER, KIT) == []


@pytest.mark.slow
def test_the_site_leaves_out_no_catalogue_that_a_board_reads():
    left_out = {e.msgctxt for name in NOT_FOR_BOARDS for e in polib.pofile(FOLDER / f"{name}.pot")}
    layers = "board", "flow", "scene", "progress", "table", "inventing", "players", "rules"
    uses = [use for layer in layers for use in find_keys.uses(KIT / layer)]
    assert set(find_keys.unused(uses, left_out)) == left_out


def test_every_blank_in_the_catalogue_has_a_name():
    for entry in entries().values():
        for text in (entry.msgid, entry.msgid_plural):
            blanks = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
            assert all(name.isidentifier() for name in blanks), entry.msgctxt


@pytest.mark.parametrize(
    ("file", "source", "used"),
    [
        ("a.py", 'say("draw")', ["draw"]),
        ("a.py", 'words.saying("draw" if cards else "slip.far")', ["draw", "slip.far"]),
        ("a.py", 'say(f"slip.{slip}")', ["slip.far", "slip.near"]),
        (
            "a.py",
            "say(f\"{'slip' if a else 'game.1'}.{b}\")",
            ["slip.far", "slip.near", "game.1.x"],
        ),
        ("a.py", "say(f\"slip.{('far',)[n]}\")", ["slip.far"]),
        ("a.py", 'def f():\n key = "draw"\n say(key)', ["draw"]),
        ("a.py", 'def f():\n game = f"game.{n}"\n heading(f"{game}.x")', ["game.1.x"]),
        ("a.py", 'KEYS = {1: "slip.near"}', ["slip.near"]),
        ("a.py", 'key.startswith("game.1.y.")', ["game.1.y.z"]),
        ("a.py", '"draw"; say(key); f"{a}.{b}"; "slip.css"  # say("draw")', []),
        ("a.j2", '{{ say("game." ~ n ~ ".x" if n else "draw") }}', ["draw", "game.1.x"]),
    ],
)
def test_a_use_is_found_and_its_key_is_missed_when_it_goes(tmp_path, file, source, used):
    keys = ["draw", "slip.far", "slip.near", "game.1.x", "game.1.y.z", "slip.very.far"]
    others = [key for key in keys if key not in used]
    (tmp_path / file).write_text(source, encoding="utf-8")
    uses = find_keys.uses(tmp_path)
    assert (find_keys.missing(uses, keys), find_keys.unused(uses, keys)) == ([], others)
    assert bool(find_keys.missing(uses, others)) == bool(used)


def test_a_missing_key_is_named_with_its_line_and_an_unused_one_with_its_file(tmp_path):
    (tmp_path / "app").mkdir()
    source = 'say("draw")\nsay(f"slip.{slip}")\nheading("menu.titel")\nsay("throw")'
    (tmp_path / "app" / "play.py").write_text(source, encoding="utf-8")
    template = "".join(f'msgctxt "{k}"\nmsgid "Hi"\nmsgstr ""\n\n' for k in ("draw", "menu.title"))
    (tmp_path / "kit.pot").write_text(template, encoding="utf-8")
    assert key_faults(tmp_path, tmp_path / "app") == [
        "app/play.py:2: slip.*: no English",
        "app/play.py:3: menu.titel: no English",
        "app/play.py:4: throw: no English",
        "kit.pot: menu.title: unused",
    ]


# A pattern such as "slip.*" is content with one entry. The families below give all its values.
# Those that the kit holds in no public list are read from its source, wherever they lie.


@cache
def source_nodes(within):
    """Every node of the modules that have `within` as a folder or as their name."""
    paths = [path for path in KIT.rglob("*.py") if within in path.relative_to(KIT.parent).parts]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_bytes()))]


def strings(node):
    """The strings that an expression may give or hold."""
    match node:
        case ast.Constant(str(text)):
            return {text}
        case ast.IfExp(_, body, orelse):
            return strings(body) | strings(orelse)
        case ast.Tuple(parts) | ast.List(parts) | ast.Dict(_, parts):
            return set().union(*map(strings, parts))
    return set()


def some(expressions, what):
    found = set().union(*map(strings, expressions))
    assert found, f"no strings found for {what}: has it been renamed?"
    return found


def assignments(name, within="kit"):
    for node in source_nodes(within):
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value):
                if ast.unparse(target) in (name, f"self.{name}"):
                    yield value


def assigned(name, within="kit"):
    """The strings that `name` is given. Of a dictionary, its values."""
    return some(assignments(name, within), name)


def keys_of(name, within="kit"):
    dictionaries = (value for value in assignments(name, within) if isinstance(value, ast.Dict))
    return some((key for each in dictionaries for key in each.keys), name)


def returned(function):
    bodies = (n for n in source_nodes("kit") if getattr(n, "name", None) == function)
    nodes = (node for body in bodies for node in ast.walk(body))
    return some((node.value for node in nodes if isinstance(node, ast.Return)), function)


def passed(function, index, within="kit"):
    """The strings that are given to `function` as its argument number `index`."""
    calls = (node for node in source_nodes(within) if isinstance(node, ast.Call))
    own = (call for call in calls if getattr(call.func, "id", None) == function)
    return some((call.args[index] for call in own if len(call.args) > index), function)


def each(prefixes, values):
    return {f"{prefix}.{value}" for prefix in prefixes.split() for value in values}


def driving_slips():
    return returned("slip_in") | assigned("_BARRED_SLIPS")


def slips():
    listed = {slip for slips in SLIPS.values() for slip in slips}
    return listed | driving_slips() | returned("checkers_slip") | assigned("WRONG_ANSWERS")


def slips_that_are_explained():
    filling = {slip for slip in SLIPS[1] if slip not in assigned("WRONG_ANSWERS")}
    # A zero is always a pass, and the board gives the reason for the pass.
    return (driving_slips() | filling) - {"moved_on_zero"}


def target_names():
    never_focused = {"nothing", "robot", "whiteboard"}
    named_by_what_they_show = {"game", "level", "child", "answer", "light", "invention"}
    named_by_what_they_show |= {"activity", "toy"}
    named_by_number = {"verdict", "opponent"}
    kinds = passed("Target", 0) - never_focused - named_by_what_they_show - named_by_number
    return each("name", kinds) | each("name.verdict name.opponent", (0, 1))


def option_words():
    keys = each("option", OPTION_VALUES)
    for name, values in OPTION_VALUES.items():
        labelled = ("unset" if v is None else v for v in values if not isinstance(v, bool))
        keys |= each(f"option.{name}", labelled)
    return keys | {f"option.help.{value}.note" for value in OPTION_VALUES["help"]}


def workshop_tiles():
    tiles = ((field, value) for field in CHOICES for value in CHOICES[field].values)
    own = (f"n.{f}" if type(value) is int else f"{f}.{value}".lower() for f, value in tiles)
    return each("workshop", own) | each("workshop.ask", CHOICES)


def rule_sentences():
    (parts,) = (p for p in assignments("parts", "inventing") if isinstance(p, ast.Dict))
    dictionaries = (node for node in ast.walk(parts) if isinstance(node, ast.Dict))
    return some((key for node in dictionaries for key in node.keys), "the rules' parts")


def advice_reasons():
    worked_out = ("unseen", "few", "one_day", "share", "skill", "teacher_yes", "teacher_no")
    return each("advice", (*passed("Advice", 1), *worked_out))


def game_words():
    keys = {f"game.{game}.{part}" for game in GAMES for part in ("title", "read", "teacher")}
    return keys | each("teacher.column", (game for game in GAMES if isinstance(game, str)))


def tablet_set_up():
    """These are named in `setup.js`, which extraction does not read."""
    outcomes = {
        "connection": ("good", "slow", "blocked", "lost"),
        "touch": ("good", "none"),
        "sound": ("ask", "good", "unheard", "none"),
        "voice": ("sample", "ask", "good", "unheard", "none"),
    }
    keys = each("setup", ("checking", *outcomes)) | each("setup.verdict", ("good", "fair", "bad"))
    return keys.union(*(each(f"setup.{part}", own) for part, own in outcomes.items()))


FAMILIES = {
    "games": game_words,
    "colours": lambda: each("colour", (*COLOURS, *OTHER)) | each("lottery", COLOURS),
    "slips' names": lambda: each("slip_name", slips()),
    "skills": lambda: each("can", (skill for skills in SKILLS.values() for skill in skills)),
    "slips of a race": lambda: each("slip", slips_that_are_explained()),
    "slips of checkers": lambda: each("task", {*SLIPS["checkers"], *returned("checkers_slip")}),
    "reasons to pass": lambda: each("stuck", passed("Reason", 0, "driving.py")),
    "penalties": lambda: each("penalty", passed("Penalty", 1)),
    "questions": lambda: each("ask look yes", keys_of("WRONG_ANSWERS")),
    "ways of counting": lambda: each("drive", OPTION_VALUES["counting"]),
    "targets": target_names,
    "options": option_words,
    "buttons": lambda: each(
        "button",
        assigned("buttons", "table")
        | assigned("chance", "table")
        | {"again", "menu", "quiz", "puzzles"},
    ),
    "the page's words": lambda: each("board", assigned("_WORDS")),
    "puzzle goals": lambda: each(
        "puzzle",
        (p.goal.name for f in families.FAMILIES if f.puzzles for p in f.puzzles.screen.puzzles),
    ),
    "statuses": lambda: each("class teacher.status", get_args(Status)),
    "reasons for advice": advice_reasons,
    "kinds of sitting": lambda: each("teacher.sitting", ("play", "check", "paper")),
    "groups": lambda: each("class", (f"group_of_{size}" for size in (1, 2, 3))),
    "the picker's turns": lambda: each("picker", (1, 2)),
    "exported columns": lambda: each(
        "export",
        assigned("NAME_COLUMNS", "classroom")
        | assigned("TALLY_COLUMNS")
        | {"next_game", "partner", "pair_game"},
    ),
    "the teacher's tabs": lambda: each("teacher.tab", assigned("TABS", "teacher")),
    "the teacher's decisions": lambda: each("teacher.overrule", keys_of("DECISIONS")),
    "faults of a kept file": lambda: each("saving.fault", ("permission", "changed", "failed")),
    "paper": lambda: each("paper.title file", (*GAME_SET, *CLASS_SET)),
    "paper sizes": lambda: each("teacher.print workshop.print", ("a4", "letter")),
    "the workshop's steps": lambda: each("workshop.step", assigned("STEPS", "workshop")),
    "the workshop's tiles": workshop_tiles,
    "the workshop's dice": lambda: each("workshop.dice", (0, 1, 2)),
    "opponents": lambda: each("workshop.against", OPTION_VALUES["against"]),
    "guesses": lambda: each("workshop.guess", assigned("GUESSES")),
    "verdicts": lambda: each(
        "workshop.verdict", assigned("verdict", "inventing") | returned("pace")
    ),
    "mends": lambda: each("workshop.mend", keys_of("_STEPS", "inventing") | {"all"}),
    "faults of a game": lambda: each(
        "workshop.fault", {"type", *passed("require", 3), *passed("Fault", 2)}
    ),
    "a game file's fields": lambda: each("workshop.field", keys_of("READERS", "inventing")),
    "a game file's words": lambda: each(
        "workshop.word",
        ("yes", "no", "any", "none", "straight", "loop", *OPTION_VALUES["counting"]),
    ),
    "the workshop's signs": lambda: each("workshop.sign", SIGNS),
    "the graph's parts": lambda: each("graph", PARTS),
    "numbers": lambda: each("can.take can.count kitchen.number", (1, 2, 3)),
    "curricula": lambda: each("curriculum", CURRICULA),
    "the whiteboard's figures": lambda: each("live.figure", FIGURES),
    "a tablet's set-up": tablet_set_up,
    "example games": lambda: each("workshop.example", EXAMPLES),
    "an invented game's rules": lambda: each("workshop.rule", rule_sentences()),
}


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.slow
def test_every_member_of_a_family_has_its_english(family):
    assert FAMILIES[family]() - KEYS == set()
