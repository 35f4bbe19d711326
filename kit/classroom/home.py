"""Where the class's records are stored. It is quick to import, unlike the records themselves."""

import os
from pathlib import Path

import platformdirs

FILE_NAME = "class.sqlite"


def default_home() -> Path:
    """The folder that `KIT123_HOME` names, or else the user's own data folder."""
    chosen = os.environ.get("KIT123_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("kit123", False)
