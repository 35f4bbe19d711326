"""Imports point one way, and only one table asks which family a game is of."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

KIT = Path(__file__).parent.parent / "kit"
DOWNWARD = [
    "commands",
    "launch",
    "links",
    "views",
    "web",
    "pages",
    "room",
    "paper",
    "course",
    "board",
    "flow",
    "classroom",
    "families",
    "scene",
    "progress",
    "table",
    "inventing",
    "players",
    "rules",
    "words",
    "files",
]
SOURCES = [path for path in KIT.rglob("*.py") if path.parent != KIT or path.stem in DOWNWARD]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_downward_and_only_the_views_know_of_widgets():
    for path in SOURCES:
        layer = path.relative_to(KIT).parts[0].removesuffix(".py")
        for name in imports(path):
            package, _, inner = name.partition(".")
            if package == "kit" and inner:
                assert inner.partition(".")[0] in DOWNWARD[DOWNWARD.index(layer) :], (path, name)
            if package in ("ipywidgets", "ipycanvas", "anywidget"):
                assert layer == "views", (path, name)


def test_no_public_call_needs_a_package_that_the_site_leaves_out():
    layers = {name.split(".")[1] for name in imports(KIT / "__init__.py") if name[:4] == "kit."}
    assert "views" in layers and not layers & {"commands", "launch"}


def test_no_module_imports_itself_by_way_of_others_even_for_types():
    paths = {
        ".".join(path.relative_to(KIT.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in SOURCES
    }
    graph = {
        module: {name if name in paths else name.rpartition(".")[0] for name in imports(path)}
        for module, path in paths.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) > len(paths)  # or else it raises


FAMILIES = {"race", "checkers", "tictactoe"}


def test_no_family_imports_another_and_the_board_imports_none():
    for path in SOURCES:
        parts = path.relative_to(KIT).parts
        own = FAMILIES & set(parts)
        if parts[0] in ("board", "flow", "classroom") or own or {"grid", "quiz"} & set(parts):
            for name in imports(path):
                assert FAMILIES & set(name.split(".")[:3]) <= own, (path, name)
