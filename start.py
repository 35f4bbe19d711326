"""Set up the kit in .venv, with nothing but Python, and run it.

python start.py          open the games in a browser
python start.py lab      open the notebooks in JupyterLab
python start.py test     run the tests; with --quick, those that take under a minute in all
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
#: Three keep two cores busy while a browser waits. The files' order puts the slow tests first.
IN_PARALLEL = ["--numprocesses", "3", "--no-loadscope-reorder"]
QUICK = ["-m", "not slow", "--ignore", "tests/browser", "--ignore-glob", "*.ipynb"]
#: What pip says, and what it means. The first that matches is the cause.
CAUSES = {
    r"No space left|not enough space|quota exceeded": "The disk is full.",
    r"Long Path|WinError 206": "The path of this folder is too long: move it nearer to C:\\.",
    r"Permission denied|Access is denied|WinError 32": (
        "A file could not be written: stop the kit if it is running, or move it to your own folder."
    ),
    r"Failed building wheel|Failed to build (?!'file:)|metadata-generation-failed": (
        "A package has no ready-made build for this computer and this Python, and building it "
        "failed. An earlier version of Python may have one."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The package index's certificate was refused. A school's web filter, or a wrong date on "
        "this computer, can cause that."
    ),
    r"connection broken|ConnectionError|ProxyError|timed out": (
        "The package index could not be reached. The first run needs an internet connection."
    ),
    r"No matching distribution|ResolutionImpossible|requires a different Python": (
        "A package has no release that fits this computer and this Python; pip names it above."
    ),
}


def cause_of(complaints: str) -> str:
    """Why pip failed, in a sentence, from what it printed."""
    causes = (cause for sign, cause in CAUSES.items() if re.search(sign, complaints))
    return next(causes, "The message above says why.")


def pip_install(target: str) -> None:
    """Install `target`, or exit with the cause."""
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # An older wheel is better than a newer source, which would need a compiler.
    command = [*pip, "--prefer-binary", "--editable", target]
    complaints = ""
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, errors="replace") as process:
        for line in process.stderr or ():
            print(line, end="", file=sys.stderr)
            complaints += line
    if process.returncode:
        sys.exit(f"Could not install the kit. {cause_of(complaints)}")


def install(extras: str) -> None:
    """Install the kit, unless this pyproject.toml has been installed from this folder already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    receipt = ENVIRONMENT / f"installed{extras}"
    if PYTHON.exists() and receipt.exists() and receipt.read_text() == wanted:
        return
    print("Setting up the kit. This takes a minute or two, the first time only.", flush=True)
    has_pip = PYTHON.exists() and any(ENVIRONMENT.glob("installed*"))
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", ENVIRONMENT]):
        sys.exit(f"Could not make {ENVIRONMENT}; the message above says why.")
    pip_install(f".{extras}")
    receipt.write_text(wanted)


def run(command: "list[str]", folder: Path) -> int:
    process = subprocess.Popen([str(PYTHON), "-m", *command], cwd=folder)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue  # the child has had the Ctrl-C too, and is ending its kernels


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"The kit needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if arguments[:1] == ["test"]:
        install("[test]")
        given = [each for each in arguments[1:] if each != "--quick"]
        return run(["pytest", *IN_PARALLEL, *QUICK * ("--quick" in arguments), *given], ROOT)
    install("")
    named = arguments and not arguments[0].startswith("-")
    return run(["kit", *([] if named else ["play"]), *arguments], Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
