"""A whole game goes through the board by messages alone, in a Python that has no widgets."""

import subprocess
import sys

#: Game 3 with seed 1, tapped from the rules: each card is counted out on the mover's own track.
PROGRAM = """
import sys

for name in ("ipywidgets", "ipycanvas", "anywidget", "traitlets", "IPython"):
    sys.modules[name] = None  # so that importing it fails

from kit.table.targets import DONE, MIX, NOTHING, PILE, Target, square
from tests.pages import Page

page = Page(hello={"link": "?game=3&seed=1&questions=false"})
page.tap(NOTHING, MIX, square(0), NOTHING)
while "wins the trophy" not in page.shown["caption"]:
    turn, blue, red, card = page.shown["position"].split(":")
    colour, at = ("blue", int(blue)) if turn == "B" else ("red", int(red))
    if not card:
        page.tap(PILE)
    elif at + int(card) > 10:
        page.tap(DONE)
    else:
        page.tap(*(Target("space", at + step + 1, colour) for step in range(int(card))), DONE)
    assert page.clock.time < 100 and not page.problem, page.shown
calls = {call[0] for draw in page.drawn for _, calls in draw["pictures"] for call in calls}
assert {"set", "setTransform", "beginPath", "fill", "stroke"} <= calls, calls
assert {"1", "2", "3"} <= set(page.said)
print(page.shown["position"])
"""


def test_a_game_is_played_to_a_win_with_ipywidgets_never_imported(pytestconfig):
    command = [sys.executable, "-c", PROGRAM]
    done = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath)
    assert done.returncode == 0, done.stderr
    _, *cars, _ = done.stdout.strip().split(":")
    assert cars.count("10") == 1
