"""Python for a browser: Pyodide, the wheels, and the lock file that lists them."""

import json
import tarfile
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from kit.launch.site.downloads import name_of
from kit.launch.site.offline import script
from kit.launch.site.wheels import Wheel, unzipped, with_bytecode, zipped

#: What a kernel imports in place of Pyodide's own script.
ENTRY = "start.mjs"
_LOCK = "pyodide-lock.json"
_WASM, _LIBRARY = "pyodide.asm.wasm", "python_stdlib.zip"


def write(
    folder: Path, pyodide: Path, wheels: Iterable[Wheel], bytecode: dict[str, bytes]
) -> list[str]:
    """Write Pyodide and `wheels` to `folder`, and return the names of the packages."""
    folder.mkdir(parents=True)
    with tarfile.open(pyodide) as archive:
        for name in ("pyodide.mjs", "pyodide.asm.mjs", _WASM, _LIBRARY, _LOCK):
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())
    (folder / "no-wasm-gc.js").write_bytes(script("no-wasm-gc.js").encode())
    (folder / ENTRY).write_bytes(b'import "./no-wasm-gc.js";\nexport * from "./pyodide.mjs";\n')
    (folder / _LIBRARY).write_bytes(zipped(with_bytecode(unzipped(folder / _LIBRARY), bytecode)))
    entries = (_add(folder, wheel.file_name, wheel.packed(bytecode)) for wheel in wheels)
    packages = {entry["name"]: entry for entry in entries}
    lock = {"info": json.loads((folder / _LOCK).read_bytes())["info"], "packages": packages}
    (folder / _LOCK).write_text(json.dumps(lock), encoding="utf-8")
    return list(packages)


def _add(folder: Path, file_name: str, data: bytes) -> dict[str, Any]:
    digest = sha256(data).hexdigest()
    # Filed by its contents, so that a browser never takes an older build's wheel from its cache.
    path = folder / digest[:12] / file_name
    path.parent.mkdir()
    path.write_bytes(data)
    return {
        "name": name_of(path),
        "version": file_name.split("-")[1],
        "file_name": path.relative_to(folder).as_posix(),
        "sha256": digest,
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],
    }
