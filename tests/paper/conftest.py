import pytest

from kit.paper.pdf import fonts
from kit.paper.pdf.sheets import Sheets


@pytest.fixture(autouse=True)
def font_folder(tmp_path_factory, monkeypatch):
    """The only place with fonts, so that no test depends on what this computer has."""
    folder = tmp_path_factory.mktemp("fonts")
    monkeypatch.setattr(fonts, "folders", lambda: [folder])
    return folder


@pytest.fixture
def lines(monkeypatch):
    """Each line that is printed: its left, top, right and bottom, its size and its text."""
    found = []

    def note(self, row, block, x, y):
        found.append((x, y - block.size * 0.8, x + row.width * block.size, y, block.size, row.text))

    monkeypatch.setattr(Sheets, "_line", note)
    return found
