"""Pin Binder's packages at the newest versions that the kit allows: python -m scripts.pin_binder"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADER = "# Made by scripts/pin_binder.py. Run scripts/check_binder.py after a change.\n"
#: Binder's base has a Jupyter Notebook that does not allow the kit's JupyterLab.
ALSO_REPLACED = ["notebook"]


def main() -> None:
    python = (ROOT / "binder/runtime.txt").read_text().strip()
    if (sys.platform, python) != ("linux", "python-{}.{}".format(*sys.version_info)):
        sys.exit(f"pip chooses for the system that it runs on, so use {python} on Linux.")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--dry-run", "--ignore-installed"]
    wanted = f"{ROOT}[study]", *ALSO_REPLACED
    report = json.loads(subprocess.check_output([*pip, "--report=-", *wanted]))
    chosen = [each["metadata"] for each in report["install"] if not each["is_direct"]]
    pins = {re.sub(r"[-_.]+", "-", each["name"]).lower(): each["version"] for each in chosen}
    lines = [f"{name}=={pins[name]}\n" for name in sorted(pins)]
    (ROOT / "binder/requirements.txt").write_text("".join([HEADER, *lines]), newline="\n")
    print(f"Pinned {len(pins)} packages.")


if __name__ == "__main__":
    main()
