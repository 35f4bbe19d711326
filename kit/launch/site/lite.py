"""JupyterLite: the graded notebooks and the workshop, with no server."""

import json
import os
import sys
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from kit.course import notebooks
from kit.launch.lab import extension, fingerprints, made
from kit.launch.site import bytecode, runtime, wheels
from kit.launch.site.downloads import FOR_NOTEBOOKS, FOR_THE_PAGE, cache_folder
from kit.launch.site.offline import script
from kit.launch.site.programs import SiteError, run
from kit.launch.site.replacements.teacher import Teacher
from kit.words import LANGUAGES, say, use_language
from kit.words.file_names import place

#: The `site` extra. The pages reach into JupyterLite, so no other release will do.
EXTRA = {"jupyterlite-core": "0.8.8", "jupyterlite-pyodide-kernel": "0.8.8"}
PYTHON_FOLDER = "python"
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_WIDGETS = ("jupyterlab-widgets", "ipycanvas", "anywidget")


def check_installed() -> None:
    """Raise `SiteError`, with the command to run, unless the `site` extra is installed."""
    for name, wanted in EXTRA.items():
        try:
            if distribution(name).version == wanted:
                continue
        except PackageNotFoundError:
            pass
        pins = " ".join(f"{name}=={version}" for name, version in EXTRA.items())
        raise SiteError(say("site.no_extra", command=f'"{sys.executable}" -m pip install {pins}'))


def write(folder: Path, work: Path, pyodide: Path, downloads: dict[str, Path]) -> dict[str, str]:
    """Build JupyterLite in `folder`, and return the path of each language's first notebook."""
    welcomes = _write_notebooks(work / "files")
    kernel = _kernel_extension()
    _build(folder, work, [kernel, extension.FOLDER, *(downloads[name] for name in _WIDGETS)])
    paths = [
        path for name, path in downloads.items() if name in FOR_NOTEBOOKS.keys() - FOR_THE_PAGE
    ]
    paths += [p for p in sorted(kernel.glob("static/pypi/*.whl")) if "nbextension" not in p.name]
    kit, others = wheels.kit_wheel(), [wheels.trimmed(path) for path in paths]
    compiled = bytecode.compiled(pyodide, kit, others, cache_folder())
    _configure(folder, runtime.write(folder / PYTHON_FOLDER, pyodide, [kit, *others], compiled))
    return welcomes


def add_script(folder: Path, speech: dict[str, str]) -> None:
    """Put the kit's script in JupyterLite's page. `speech` has each language's address."""
    page = folder / "lab" / "index.html"
    own = f"<script>{{\nconst SPEECH = {json.dumps(speech)};\n{script('lite.js')}}}</script>"
    page.write_bytes(page.read_bytes().replace(b"</head>", f"{own}\n</head>".encode(), 1))


def _kernel_extension() -> Path:
    installed = distribution("jupyterlite-pyodide-kernel")
    manifest = next(path for path in installed.files or () if path.match(f"{_KERNEL}/package.json"))
    return Path(manifest.locate()).resolve().parent


def _write_notebooks(folder: Path) -> dict[str, str]:
    welcomes, replaced = {}, {}
    for language in LANGUAGES:
        with use_language(language):
            welcomes[language] = place(notebooks.file_name("welcome"))
            replaced[folder / place(notebooks.teacher_name())] = Teacher()
    for name, text in made.texts().items():
        path, notebook = folder / name, json.loads(text)
        path.parent.mkdir(parents=True, exist_ok=True)
        notebook["metadata"]["kernelspec"]["name"] = "python"
        for cell in notebook["cells"]:
            cell["metadata"]["trusted"] = True  # or its pictures would be hidden until it is run
            if path in replaced:  # so that nobody waits for Python only to be told no
                for output in cell.get("outputs", ()):
                    output["data"] = replaced[path]._repr_mimebundle_()
        path.write_text(json.dumps(notebook), encoding="utf-8")
    return welcomes


def _build(folder: Path, work: Path, extensions: list[Path]) -> None:
    settings = {
        "apps": ["lab"],
        "output_dir": str(folder),
        "federated_extensions": list(map(str, extensions)),
        # Whatever else the user has installed is left out, but for language packs.
        "ignore_sys_prefix": ["federated_extensions", "icons"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
    }
    config = work / "jupyter_lite_config.json"
    config.write_text(json.dumps({"LiteBuildConfig": settings}), encoding="utf-8")
    ours = {name: text for name, text in os.environ.items() if not name.startswith("JUPYTERLITE_")}
    failure = say("site.no_build", program="JupyterLite")
    run([sys.executable, "-m", "jupyterlite_core", "build"], work, failure, ours)


def _configure(folder: Path, packages: list[str]) -> None:
    kernel = {
        "pyodideUrl": f"./{PYTHON_FOLDER}/{runtime.ENTRY}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    site = {
        "firstRelease": fingerprints.first_release(),
        "locales": {language: extension.locale_of(language) for language in LANGUAGES},
    }
    path = folder / "jupyter-lite.json"
    config = json.loads(path.read_bytes())
    config["jupyter-config-data"] |= {
        "appName": say("welcome.title"),
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
        extension.OPTION: {
            "own": fingerprints.current(),
            "cells": fingerprints.own_cells(),
            "site": site,
        },
    }
    path.write_text(json.dumps(config, indent=1), encoding="utf-8")
