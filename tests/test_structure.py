"""Imports point one way, and every word comes from the catalogue."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from kit.words import entries, say

KIT = Path(__file__).parent.parent / "kit"
DOWNWARD = [
    "commands",
    "launch",
    "views",
    "paper",
    "course",
    "classroom",
    "board",
    "families",
    "scene",
    "progress",
    "table",
    "inventing",
    "players",
    "rules",
    "words",
]
SOURCES = [path for path in KIT.rglob("*.py") if path.parent != KIT]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_downward_and_only_the_views_know_of_widgets():
    for path in SOURCES:
        layer = path.relative_to(KIT).parts[0]
        for name in imports(path):
            package, _, inner = name.partition(".")
            if package == "kit" and inner:
                assert inner.partition(".")[0] in DOWNWARD[DOWNWARD.index(layer) :], (path, name)
            if package in ("ipywidgets", "ipycanvas", "anywidget"):
                assert layer == "views", (path, name)


def test_every_key_that_the_source_names_is_in_the_catalogue():
    source = "".join(path.read_text(encoding="utf-8") for path in SOURCES)
    keys = set(re.findall(r"""\bsay(?:ing)?\(["']([\w.-]+)["']""", source))
    assert len(keys) > 20
    assert keys <= set(entries())


def test_every_blank_in_the_catalogue_has_a_name():
    for entry in entries().values():
        blanks = [name for _, name, _, _ in Formatter().parse(entry.msgid) if name is not None]
        assert all(name.isidentifier() for name in blanks)


@pytest.mark.parametrize(("n", "words"), [(0, "Yes, 0 cars!"), (1, "Yes, 1 car!")])
def test_plurals(n, words):
    assert say("yes.how_many", n=n) == words
