"""What the kit imports, pyproject.toml declares, and Binder pins."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
#: The extras that a user installs. The others are for those who work on the kit.
USERS_EXTRAS = ("hub", "site", "study")
#: Pyodide brings its own modules, and `_typeshed` is for mypy alone.
NEVER_INSTALLED = {"js", "pyodide", "pyodide_js", "micropip", "piplite", "_typeshed"}


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.slow
def test_every_package_that_the_kit_imports_is_declared():
    extras = [line for extra in USERS_EXTRAS for line in PROJECT["optional-dependencies"][extra]]
    declared = {canonicalize_name(Requirement(r).name) for r in PROJECT["dependencies"] + extras}
    providers = packages_distributions()
    undeclared = {
        package: path.relative_to(ROOT).as_posix()
        for path in (ROOT / "kit").rglob("*.py")
        for package in set(imported_packages(path)) - {"kit", *NEVER_INSTALLED}
        if package not in sys.stdlib_module_names
        and declared.isdisjoint(map(canonicalize_name, providers.get(package, ())))
    }
    assert undeclared == {}


def test_binder_pins_each_dependency_at_a_version_that_the_kit_allows():
    lines = (ROOT / "binder/requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    needs = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["study"]
    for needed in map(Requirement, needs):
        if not needed.marker or needed.marker.evaluate({"sys_platform": "linux"}):
            assert pins[canonicalize_name(needed.name)] in needed.specifier, needed


@pytest.mark.parametrize(
    ("system", "machine", "shapes_names"),
    [("win32", "ARM64", False), ("win32", "AMD64", True), ("darwin", "arm64", True)],
)
def test_windows_on_arm_alone_is_spared_what_has_no_wheel_there(system, machine, shapes_names):
    computer = {"sys_platform": system, "platform_machine": machine}
    needs = map(Requirement, PROJECT["dependencies"])
    names = {need.name for need in needs if not need.marker or need.marker.evaluate(computer)}
    assert ("uharfbuzz" in names) == ("python-bidi" in names) == shapes_names
    assert ("nbconvert" in names) != shapes_names
