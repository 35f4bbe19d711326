"""Each job on GitHub installs the programs that its tests need, as a missing one fails there."""

import re
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
#: A word that is in a job's steps if it installs the program. Its image has the shell.
INSTALLED_BY = {
    "bash": "",
    "chromium": "chromium",
    "configurable-http-proxy": "configurable-http-proxy@",
    "firefox-esr": "firefox-esr",
    "node": "actions/setup-node@",
    "npm": "actions/setup-node@",
    "pdftoppm": "poppler-utils",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
JOBS = {
    f"{path.stem} {name}": job
    for path in sorted(ROOT.glob(".github/workflows/*.yml"))
    for name, job in yaml.safe_load(path.read_bytes())["jobs"].items()
}


def steps_of(job):
    text = "\n".join(step.get("run") or step["uses"] for step in job["steps"])
    text = text.replace("bash .ci/run", "\n" + (ROOT / ".ci/run").read_text("utf-8"))
    return re.sub(r"#.*", "", text)


def files_run_by(steps):
    """The test files that run with CI set."""
    for command, arguments in re.findall(r"^(.*(?:pytest|start\.py test))(.*)", steps, re.M):
        named = [word for word in arguments.split() if re.match(r"tests\b|notebooks", word)]
        for name in (named or ["tests"]) * ("-u CI" not in command):
            paths = list(ROOT.glob(name))
            assert paths, f"There is no {name}."
            for path in paths:
                yield from path.rglob("test_*.py") if path.is_dir() else [path]


def programs_for(files):
    """What these files ask for, with their conftests and the helpers that they import."""
    waiting, sources = list(files), {}
    while waiting:
        if (path := waiting.pop()) not in sources and path.is_file():
            sources[path] = text = path.read_text("utf-8")
            waiting.append(path.with_name("conftest.py"))
            for module, names in re.findall(r"^from (tests\S*) import (.*)", text, re.M):
                place = ROOT / module.replace(".", "/")
                waiting += [
                    place.with_suffix(".py"),
                    *(place / f"{n}.py" for n in names.split(", ")),
                ]
    text = "".join(sources.values())
    browser = {"chromium"} if ROOT / "tests/browser/conftest.py" in sources else set()
    return set(re.findall(r'\bneeded\("([^"]+)"', text)) | browser


def missing_from(job):
    steps = steps_of(job)
    return {name for name in programs_for(files_run_by(steps)) if INSTALLED_BY[name] not in steps}


@pytest.mark.parametrize("name", JOBS)
def test_a_job_installs_what_its_tests_need(name):
    assert missing_from(JOBS[name]) == set()


def test_a_job_that_plays_in_webkit_without_installing_it_is_caught():
    steps = [{"uses": "actions/setup-node@v6"}, {"run": "apt-get install chromium firefox-esr"}]
    steps.append({"run": "python -m pytest tests/browser/test_site.py"})
    assert missing_from({"steps": steps}) == {"WebKitWebDriver", "Xvfb"}
