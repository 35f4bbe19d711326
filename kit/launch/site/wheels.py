"""The wheels that a browser loads: the kit's own, and others' with what it cannot use left out."""

import re
import zipfile
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import kit
from kit.launch.site.downloads import PURE_WHEEL, name_of

KIT = "onetwothree-kit"
_REPLACEMENTS = Path(__file__).with_name("replacements")
#: The commands, the servers, the made notebooks, the recorded speech, screenshots and caches.
_NOT_FOR_A_BROWSER = re.compile(
    r"kit/(launch/|commands/|notebooks/|web/clips/\w+/|cli\.py|__main__\.py)"
    r"|kit/course/screenshots/|.*/(__pycache__|\.)"
)
#: The page has its own copy of each widget's JavaScript, and a traceback colours only Python.
_NOT_FOR_A_KERNEL = re.compile(
    r"[^/]+\.data/|.*/(lab|nb)extension/|pygments/lexers/(?!(__init__|_mapping|python|special)\.)"
)
_NEEDS_ARRAYS = re.compile(rb"^Requires-Dist: (numpy|pillow).*\n", re.MULTILINE)


class Wheel(NamedTuple):
    file_name: str
    files: dict[str, bytes]

    def packed(self, bytecode: dict[str, bytes]) -> bytes:
        (info,) = {name.split("/")[0] for name in self.files if re.match(r"[^/]+-info/", name)}
        record = f"{info}/RECORD"
        files = with_bytecode({n: data for n, data in self.files.items() if n != record}, bytecode)
        rows = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
        return zipped(files | {record: "".join([*rows, f"{record},,\n"]).encode()})


def with_bytecode(files: dict[str, bytes], bytecode: dict[str, bytes]) -> dict[str, bytes]:
    """Return `files`, with a `.pyc` in place of each source that has been compiled."""
    return dict(
        (f"{name}c", bytecode[name]) if name in bytecode else (name, data)
        for name, data in files.items()
    )


def zipped(files: dict[str, bytes]) -> bytes:
    """Return an archive with no dates in it, so that it is the same on every run."""
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def kit_wheel() -> Wheel:
    """Make the kit's wheel from the running package, since there may be no checkout."""
    package = Path(kit.__file__).parent
    paths = {f"kit/{path.relative_to(package).as_posix()}": path for path in package.rglob("*")}
    files = {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and not _NOT_FOR_A_BROWSER.match(name)
    }
    files["kit/views/teacher.py"] = (_REPLACEMENTS / "teacher.py").read_bytes()
    stem = f"{KIT.replace('-', '_')}-{version(KIT)}"
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: {KIT}\nVersion: {version(KIT)}\n",
        "WHEEL": PURE_WHEEL,
    }
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in about.items()}
    return Wheel(f"{stem}-py3-none-any.whl", files)


def trimmed(path: Path) -> Wheel:
    """Return the wheel at `path`, cut and patched for a browser's kernel."""
    files = {n: data for n, data in unzipped(path).items() if not _NOT_FOR_A_KERNEL.match(n)}
    patch = {"ipycanvas": _without_arrays, "pyodide-kernel": _with_nulls}.get(name_of(path))
    return Wheel(path.name, patch(files) if patch else files)


def _with_nulls(files: dict[str, bytes]) -> dict[str, bytes]:
    more = b"from .nulls import with_nulls\n\ncomm.create_comm = with_nulls(Comm)\n"
    return files | {
        "pyodide_kernel/comm.py": files["pyodide_kernel/comm.py"] + more,
        "pyodide_kernel/nulls.py": (_REPLACEMENTS / "nulls.py").read_bytes(),
    }


def _without_arrays(files: dict[str, bytes]) -> dict[str, bytes]:
    """Patch ipycanvas to need no NumPy or Pillow, since a board draws no arrays or images."""
    canvas = files["ipycanvas/canvas.py"].replace(b"import numpy as np", b"from .utils import np")
    metadata = next(name for name in files if name.endswith(".dist-info/METADATA"))
    return files | {
        "ipycanvas/canvas.py": canvas,
        "ipycanvas/utils.py": (_REPLACEMENTS / "ipycanvas_utils.py").read_bytes(),
        metadata: _NEEDS_ARRAYS.sub(b"", files[metadata]),
    }


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()
