import pytest

from kit.paper.pdf import fonts


@pytest.fixture(autouse=True)
def font_folder(tmp_path_factory, monkeypatch):
    """The only place with fonts, so that no test depends on what this computer has."""
    folder = tmp_path_factory.mktemp("fonts")
    monkeypatch.setattr(fonts, "folders", lambda: [folder])
    return folder
