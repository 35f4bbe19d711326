"""Write notebooks/ afresh, after a change to their Markdown, the words, the rules or the art."""

from pathlib import Path

from kit.course import notebooks

notebooks.write_all(Path(__file__).parent.parent / "notebooks")
