"""Tells a notebook by its cells' kinds and source. `fingerprint.js` does the same in a browser."""

import json
from collections.abc import Iterable
from hashlib import sha256
from itertools import chain
from pathlib import Path

from kit.course import notebooks
from kit.course.notebooks.cells import cell_sources
from kit.words import LANGUAGES, use_language
from kit.words.file_names import place

#: Cells of earlier releases. An edited notebook is never replaced, so it still has them.
_RETIRED = """
```python
kit.row(kit.deck(4), kit.track(10), kit.track(10))
```
"""


def of_cells(cells: Iterable[tuple[str, str]]) -> str:
    """Empty cells do not count, since running a notebook's last cell adds one."""
    filled = [(kind, source) for kind, source in cells if source]
    text = json.dumps(filled, ensure_ascii=False, separators=(",", ":"))
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def of_notebook(data: bytes) -> str | None:
    """The fingerprint of a notebook's file, or None if it is not one."""
    try:
        cells = json.loads(data)["cells"]
        return of_cells((cell["cell_type"], "".join(cell["source"])) for cell in cells)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def current() -> dict[str, str]:
    """This kit's fingerprints, by each notebook's path from the top of the set."""
    found: dict[str, str] = {}
    for language in LANGUAGES:
        with use_language(language):
            found |= {place(name): of_cells(cells) for name, cells in notebooks.sources().items()}
    return found


def own_cells(top: str = ".") -> dict[str, list[str]]:
    """The source of each of the kit's code cells, by the folder of its notebook under `top`."""
    found: dict[str, list[str]] = {}
    for language in LANGUAGES:
        with use_language(language):
            cells = chain(cell_sources(_RETIRED), *notebooks.sources().values())
            folder = Path(top, place("any.ipynb")).parent.as_posix()
            found[folder] = sorted({source for kind, source in cells if kind == "code"})
    return found


def first_release() -> dict[str, str]:
    """The first release's fingerprints. Unlike later ones, it kept no list of what it gave out."""
    listed: dict[str, str] = json.loads(Path(__file__).with_name("first_release.json").read_bytes())
    return listed
