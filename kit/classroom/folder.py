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


def launch_link(path: str) -> str:
    """Return the link that starts another server on Binder, at `path`; or elsewhere nothing."""
    host, request = (os.environ.get(name, "") for name in ("BINDER_LAUNCH_HOST", "BINDER_REQUEST"))
    return f"{host.rstrip('/')}/{request.lstrip('/')}?urlpath={path}" if host and request else ""


def is_public_host() -> bool:
    """Return whether the kit runs on a machine that is neither the school's nor the family's."""
    return any(os.environ.get(name) for name in PUBLIC_HOST_VARIABLES)
