"""Build the last commit as Binder would, with no Docker: python -m scripts.check_binder

It reads the steps from repo2docker's own Dockerfile, follows them in a new environment, and opens
the links of `kit123 link` on the result.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from scripts.clean_room import clone, new_environment, require, run, test

REPO2DOCKER = "jupyter-repo2docker==2026.4.0"
#: What repo2docker's base has of Jupyter. The pins must replace these, or agree with them.
BASE = (
    *("ipykernel", "ipywidgets", "jupyter-offlinenotebook", "jupyter-resource-usage"),
    *("jupyter_server", "jupyterhub", "jupyterlab", "notebook"),
)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="kit123-") as temporary:
        build = Path(temporary)
        home = clone(build / "home")
        tools = new_environment(build / "repo2docker")
        run(tools / "pip", "install", REPO2DOCKER, folder=build)
        user = "--user-id", "1000", "--user-name", "jovyan"
        dockerfile = run(tools / "repo2docker", "--no-build", *user, ".", folder=home)

        programs = new_environment(build / "environment")
        run(programs / "pip", "install", *_base(tools.parent, dockerfile), folder=build)
        for step in _steps(dockerfile):
            # pip finds its settings by HOME, so only the step that needs it has Binder's.
            own = {"HOME": str(home)} if "postBuild" in step else {}
            path = f"{programs}{os.pathsep}{os.environ['PATH']}"
            prefix = str(programs.parent)
            run("bash", "-c", step, folder=home, PATH=path, KERNEL_PYTHON_PREFIX=prefix, **own)
        print(run(programs / "pip", "check", folder=build), end="")
        test("tests/browser/test_binder.py", KIT123_BINDER_BUILD=str(build))
    print("The Binder build works.")


def _base(tools: Path, dockerfile: str) -> list[str]:
    """Return pip's pins for the versions in the conda lock that the Dockerfile starts from."""
    python = "{}.{}".format(*sys.version_info)
    is_binders = f"py-2d{python.replace('.', '-2e')}-2d" in dockerfile
    require(
        is_binders, f"Binder would not use Python {python}; run this with binder/runtime.txt's."
    )
    lock = next(tools.rglob(f"environment.py-{python}-linux-64.lock")).read_text()
    versions = dict(re.findall(r"/([\w.-]+?)(?:-base)?-(\d[\w.]*)-\w+\.conda", lock))
    return [f"{name}=={versions[name]}" for name in BASE]


def _steps(dockerfile: str) -> list[str]:
    steps = re.findall(r"^RUN (.*binder/.*)$", dockerfile, re.MULTILINE)
    for file in ("binder/requirements.txt", "./binder/postBuild"):
        require(any(file in step for step in steps), f"repo2docker does not use {file}.")
    return steps


if __name__ == "__main__":
    main()
