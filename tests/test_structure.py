"""Imports point one way."""

import ast
from pathlib import Path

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
