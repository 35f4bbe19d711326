"""The teacher's guide in the current language, with the screenshots of that language."""

import re
from collections.abc import Callable
from pathlib import Path

from kit.course.source import kit_source

NAME = "teachers.md"
#: `scripts/make_guide.py` takes them.
SCREENSHOTS = Path(__file__).with_name("screenshots")


def guide(address: Callable[[Path], str]) -> str:
    """Return the guide as Markdown. `address` gives the link to each screenshot's file."""
    source = kit_source(lambda: NAME)
    folder = SCREENSHOTS / source.path.parent.name
    names = re.findall(r"\]\(\{(\w+)\}\)", source.text)
    return source.filled({name: address(folder / f"{name}.webp") for name in names})
