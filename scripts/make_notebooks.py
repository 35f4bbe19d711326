"""Write notebooks/ afresh, after a change to their Markdown, the words, the rules or the art.

A notebook whose cells have been edited is left as it is.
"""

import sys
from pathlib import Path

from kit.launch.notebooks import remake_notebooks

if edited := remake_notebooks(Path(__file__).parent.parent / "notebooks"):
    sys.exit(
        f"Left as they are, because they have been edited or locked: {', '.join(edited)}.\n"
        "Move them to my_notebooks/, and run this again."
    )
