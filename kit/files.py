"""Writing a file whole or not at all."""

import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Write `data` to `path`, or raise an OSError that names `path` and leave it as it was.

    A link is followed, and a file that is replaced keeps its permissions. The folder must exist.
    """
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device, such as /dev/stdout, must not be replaced. A folder raises.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _replace(path: Path, data: bytes) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    # Beside the file, because only a rename within one disk is a single step.
    draft = path.with_name(f".kit123-{secrets.token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # The file is new, or its disk has no permissions.
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
