"""What the wheel holds. scripts/check_installed.py installs it and runs it."""

import ast
import sys
import zipfile
from email import message_from_bytes
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("wheel"))
    (path,) = WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def about(wheel, file):
    return next(data for name, data in wheel.items() if name.endswith(f".dist-info/{file}"))


def test_the_wheel_has_every_file_of_the_package_and_the_notebooks_and_no_other(wheel):
    files = (path for path in (ROOT / "kit").rglob("*") if path.is_file())
    source = {p.relative_to(ROOT).as_posix() for p in files if "__pycache__" not in p.parts}
    made = {name for name in wheel if name.startswith("kit/notebooks/")}
    assert {name for name in wheel if ".dist-info/" not in name} == source | made
    assert {"kit/notebooks/00-welcome.ipynb", "kit/notebooks/fr/00-bienvenue.ipynb"} <= made
    assert {".pot", ".po", ".js", ".css", ".j2"} <= {Path(name).suffix for name in source}
    assert b"kit123 = kit.cli:main" in about(wheel, "entry_points.txt")


def test_the_wheel_names_its_licence_and_carries_it(wheel):
    assert message_from_bytes(about(wheel, "METADATA"))["License-Expression"] == "BSD-3-Clause"
    assert b"the 1,2,3 kit's contributors" in about(wheel, "licenses/LICENSE")
    credit = about(wheel, "licenses/kit/web/clips/NOTICE")
    assert all(name in credit for name in (b"Kokoro-82M", b"Apache", b"SIWIS", b"CC BY 4.0"))


@pytest.mark.slow
def test_the_package_imports_only_what_installing_it_brings(wheel):
    declared = map(
        Requirement, message_from_bytes(about(wheel, "METADATA")).get_all("Requires-Dist")
    )
    extras = [{"extra": "site"}, {"extra": "study"}]
    waiting = [
        need for need in declared if not need.marker or any(map(need.marker.evaluate, extras))
    ]
    brought = set()
    while waiting:
        if (name := canonicalize_name(waiting.pop().name)) not in brought:
            brought.add(name)
            needs = map(Requirement, requires(name) or ())
            waiting += [need for need in needs if not need.marker or need.marker.evaluate()]
    known = {"kit", "_typeshed", *sys.stdlib_module_names}
    for module, names in packages_distributions().items():
        if brought & set(map(canonicalize_name, names)):
            known.add(module)
    for name in (name for name in wheel if name.endswith(".py")):
        for node in ast.walk(ast.parse(wheel[name])):
            if isinstance(node, ast.Import | ast.ImportFrom):
                modules = [getattr(node, "module", alias.name) for alias in node.names]
                assert {module.partition(".")[0] for module in modules} <= known, name
