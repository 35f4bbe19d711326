"""Compiling, once, what each visitor's browser would otherwise compile on every visit."""

import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from kit.launch.site import runtime
from kit.launch.site.downloads import FOR_TYPING, is_whole, name_of
from kit.launch.site.programs import SiteError, run
from kit.launch.site.wheels import Wheel, unzipped
from kit.words import say

_SCRIPT = Path(__file__).with_name("compile.mjs")


def compiled(pyodide: Path, kit: Wheel, others: list[Wheel], cache: Path) -> dict[str, bytes]:
    """Return the bytecode of what a board imports, but for the kit, by its sources' names."""
    loaded = [wheel for wheel in others if name_of(Path(wheel.file_name)) not in FOR_TYPING]
    sources = sha256(pyodide.name.encode() + _SCRIPT.read_bytes())
    for wheel in loaded:
        sources.update(b"".join(wheel.files.values()))
    kept = cache / f"bytecode-{sources.hexdigest()[:16]}.zip"
    if not is_whole(kept):
        _compile(pyodide, [kit, *loaded], kept)
    return unzipped(kept)


def _compile(pyodide: Path, wheels: list[Wheel], kept: Path) -> None:
    """Compile with Pyodide itself, under Node.js, as bytecode suits one release of Python."""
    node = shutil.which("node")
    if node is None:
        raise SiteError(say("site.no_npm"))
    print(say("site.compiling"), flush=True)
    with TemporaryDirectory(dir=kept.parent) as temporary:
        folder = Path(temporary, "python")
        packages = runtime.write(folder, pyodide, wheels, {})
        shutil.copyfile(_SCRIPT, folder / _SCRIPT.name)
        run([node, _SCRIPT.name, *packages], folder, say("site.no_build", program="Node.js"))
        (folder / "bytecode.zip").replace(kept)
