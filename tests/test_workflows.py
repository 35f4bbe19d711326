"""Each job on GitHub installs the programs that its tests need, as a missing one fails there."""

import os
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from kit.cli import main
from tests.programs import needed

ROOT = Path(__file__).parents[1]
#: A word that is in a job's steps if it installs the program. Its image has the shell and git.
INSTALLED_BY = {
    "bash": "",
    "chromium": "chromium",
    "configurable-http-proxy": "configurable-http-proxy@",
    "firefox-esr": "firefox-esr",
    "git": "",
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


@pytest.mark.slow
@pytest.mark.parametrize("slash", ["/", ""])
def test_the_pages_summary_has_the_links_that_the_command_prints(slash, tmp_path, capsys):
    site, summary = "https://school.github.io/kit", tmp_path / "summary.md"
    given = {"SITE": site + slash, "GITHUB_REPOSITORY": "school/kit"}
    subprocess.run(
        [needed("bash"), "-ec", JOBS["pages publish"]["steps"][-1]["run"]],
        env=os.environ | given | {"GITHUB_STEP_SUMMARY": str(summary)},
        check=True,
    )
    binder = "https://mybinder.org/v2/gh/school/kit/HEAD?urlpath="
    notebooks = f"{binder}lab%2Ftree%2Fnotebooks%2F00-welcome.ipynb"
    links = {f"{site}/", f"{site}/teacher/", notebooks, f"{binder}play"}
    assert set(re.findall(r"<(.*)>", text := summary.read_text("utf-8"))) == links
    assert f"(https://mybinder.org/badge_logo.svg)]({notebooks})" in text
    main(["link", "https://github.com/school/kit", "--out", str(tmp_path / "sheet.pdf")])
    assert links <= set(capsys.readouterr().out.splitlines())
