"""Where the class's records are stored. It is quick to import, unlike the records themselves."""

import os
from pathlib import Path

import platformdirs

FILE_NAME = "class.sqlite"


def default_home() -> Path:
    """The folder that `KIT123_HOME` names, or else the user's own data folder."""
    chosen = os.environ.get("KIT123_HOME")
    if not chosen:
        return platformdirs.user_data_path("kit123", False)
    return Path(os.path.expanduser(chosen))  # noqa: PTH111 (pathlib's raises for an unknown user)
