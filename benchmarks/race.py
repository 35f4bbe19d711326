"""The race rules' speed, beside an earlier release's: `python -m benchmarks.race`.

It needs the project's git history. Each figure is the median processor time of five new
processes, taken from the two by turns. It ends with status 1 if a target is missed.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from shutil import unpack_archive
from statistics import median

RELEASE = "7d4809c"
ROOT = Path(__file__).parents[1]
TIMED = """
import time, kit, kit.views.match
from kit import rules
from kit.inventing.analysis import Simulation
began = time.process_time()
{}
print(time.process_time() - began)
"""
TEST = "for _ in Simulation(rules.game({}), 1).run(): pass"
#: The code to time, and how many times faster it must be.
WORK = {
    "The fairness test of Game 8": (TEST.format(8), 4),
    "The fairness test of Game 9": (TEST.format(9), 4),
    "The same with 30 spaces, 3 laps and 4 cars": (TEST.format("9, length=30, laps=3, cars=4"), 0),
    "1,000 games of Game 7, level 3 against 2": ("kit.match(7, kit.player(3), kit.player(2))", 3),
}


def seconds(code: str, folder: Path) -> float:
    return float(subprocess.check_output([sys.executable, "-c", TIMED.format(code)], cwd=folder))


def main() -> int:
    is_met = True
    with tempfile.TemporaryDirectory() as folder:
        release, archive = Path(folder), Path(folder, "kit.tar")
        subprocess.run(["git", "archive", "-o", archive, RELEASE, "kit"], cwd=ROOT, check=True)
        unpack_archive(archive, release)
        print(f"| | Kit | Release {RELEASE} | Times faster | Target |\n|---|--:|--:|--:|--:|")
        for name, (code, target) in WORK.items():
            runs = [(seconds(code, ROOT), seconds(code, release)) for _ in range(5)]
            now, then = map(median, zip(*runs, strict=True))
            is_met &= then >= target * now
            print(f"| {name} | {now:.2f} s | {then:.2f} s | {then / now:.1f} | {target or ''} |")
    return int(not is_met)


if __name__ == "__main__":
    sys.exit(main())
