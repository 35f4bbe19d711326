"""Putting a site in the user's folder. Only files that an earlier build wrote are ever removed."""

import json
import shutil
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from kit.launch.site.programs import SiteError
from kit.words import say

MANIFEST = ".kit123-site.json"
FORMAT = 1
#: What a host, or the user's system, keeps in a folder that is otherwise empty.
_IGNORED = {".git", ".gitignore", ".nojekyll", ".DS_Store", "CNAME", "Thumbs.db", "desktop.ini"}
_PARTIAL = ".kit123-arriving"


def earlier_build(folder: Path) -> list[Path]:
    """Return the files that a build may replace, or raise `SiteError` if `folder` is in use."""
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise SiteError(say("site.not_a_folder", folder=folder))
    if not (folder / MANIFEST).exists():
        if {path.name for path in folder.iterdir()} - _IGNORED:
            raise SiteError(say("site.not_empty", folder=folder))
        return []
    listed = {folder / name: digest for name, digest in _read(folder).items()}
    ours = [path for path in listed if path.is_file() and path.resolve().is_relative_to(folder)]
    for path in ours:
        if _digest(path) != listed[path]:
            raise SiteError(say("site.in_the_way", path=path))
    return ours


def install(site: Path, folder: Path) -> None:
    """Copy `site` over the earlier build. If that is cut short, the next build can finish it."""
    old = earlier_build(folder)
    new = {path.relative_to(site): path for path in sorted(site.rglob("*")) if path.is_file()}
    _check_nothing_is_in_the_way(folder, list(new), set(old))
    for path in old:
        path.unlink()
    for emptied in sorted({parent for path in old for parent in path.parents}, reverse=True):
        if folder in emptied.parents:
            with suppress(OSError):  # it holds something of the user's
                emptied.rmdir()
    folder.mkdir(parents=True, exist_ok=True)
    files = {name.as_posix(): _digest(path) for name, path in new.items()}
    manifest = json.dumps({"format": FORMAT, "files": files}, indent=1)
    (folder / MANIFEST).write_text(manifest, encoding="utf-8")
    for name, path in new.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / _PARTIAL)
        (folder / _PARTIAL).replace(folder / name)
    (folder / ".nojekyll").touch()  # or GitHub Pages would drop some of JupyterLite's files


def _check_nothing_is_in_the_way(folder: Path, names: list[Path], old: set[Path]) -> None:
    for path in (folder / name for name in names):
        if path not in old and (path.exists() or path.is_symlink()):
            raise SiteError(say("site.in_the_way", path=path))
    for path in {folder / parent for name in names for parent in name.parents}:
        if path.is_symlink() or (path.is_file() and path not in old):
            raise SiteError(say("site.in_the_way", path=path))


def _read(folder: Path) -> dict[str, str]:
    with suppress(ValueError, KeyError, TypeError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] == FORMAT and isinstance(manifest["files"], dict):
            return manifest["files"]
    raise SiteError(say("site.unknown_build", folder=folder))


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
