"""What the pages' Python has beyond the standard library, as archives that a worker unpacks."""

import gzip
import tarfile
from io import BytesIO
from pathlib import Path

from kit.launch.site.downloads import FONTS, FOR_PAGES, FOR_PAPER
from kit.launch.site.wheels import unzipped

#: As in worker.js, and one of the folders in which the kit looks for fonts.
PACKAGES, FONTS_FOLDER = "site", "usr/share/fonts"
#: ReportLab and the plans import Pillow, but need it only for photographs.
_NO_PILLOW = {f"PIL/{name}.py": b"" for name in ("__init__", "Image", "ImageOps")}


def packages(wheels: dict[str, Path]) -> dict[str, dict[str, bytes]]:
    """Return the files of others' packages, by the archive that they go in."""
    found = {
        archive: {
            name: data
            for wheel in names
            for name, data in unzipped(wheels[wheel]).items()
            if ".dist-info/" not in name and not name.endswith((".pfb", ".pyi", ".yaml"))
        }
        for archive, names in (("site.bin", FOR_PAGES), ("paper.bin", FOR_PAPER))
    }
    found["paper.bin"] |= _NO_PILLOW
    return found


def packed(
    sources: dict[str, dict[str, bytes]], bytecode: dict[str, bytes], fonts: dict[str, Path]
) -> dict[str, bytes]:
    """Return each archive, with a `.pyc` in place of each source and without the unused ones."""
    files: dict[str, dict[str, bytes]] = {name: {} for name in (*sources, "chinese.bin")}
    for archive, own in sources.items():
        for name, data in own.items():
            if not name.endswith(".py"):
                files[archive][f"{PACKAGES}/{name}"] = data
            elif f"{name}c" in bytecode:
                files[archive][f"{PACKAGES}/{name}c"] = bytecode[f"{name}c"]
    for package, font in FONTS.items():
        files[font.archive][f"{FONTS_FOLDER}/{Path(font.file).name}"] = member(
            fonts[package], font.file
        )
    return {name: _tar(own) for name, own in files.items()}


def member(package: Path, name: str) -> bytes:
    """Return one file of an npm package."""
    with tarfile.open(package) as archive:
        found = next(each for each in archive if each.name == f"package/{name}")
        stream = archive.extractfile(found)
        assert stream
        return stream.read()


def _tar(files: dict[str, bytes]) -> bytes:
    output = BytesIO()
    with tarfile.open(fileobj=output, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            assert len(name) < 100, name  # worker.js reads only that field
            about = tarfile.TarInfo(name)
            about.size = len(data)
            archive.addfile(about, BytesIO(data))
    return gzip.compress(output.getvalue(), 6, mtime=0)
