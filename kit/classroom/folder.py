"""Where the class's records are stored. It is quick to import, unlike the records themselves."""

import os
from pathlib import Path

import platformdirs

FILE_NAME = "class.sqlite"
PUBLIC_HOST_VARIABLES = (
    "KIT123_PUBLIC",
    "BINDER_LAUNCH_HOST",
    "BINDER_REPO_URL",
    "BINDER_REQUEST",
    "BINDER_SERVICE_HOST",
)


def default_home() -> Path:
    """The folder that `KIT123_HOME` names, or else the user's own data folder."""
    chosen = os.environ.get("KIT123_HOME")
    if not chosen:
        return platformdirs.user_data_path("kit123", False)
    return Path(os.path.expanduser(chosen))  # noqa: PTH111 (pathlib's raises for an unknown user)


def is_public_host() -> bool:
    """Return whether the kit runs on a machine that is neither the school's nor the family's."""
    return any(os.environ.get(name) for name in PUBLIC_HOST_VARIABLES)
