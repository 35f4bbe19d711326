"""Voilà's scripts and styles: compressed once, and kept by the browser."""

import gzip
from functools import cache
from pathlib import Path
from typing import Any

from tornado.web import StaticFileHandler

TEXT = (".js", ".css", ".svg", ".json")
CACHE_FOREVER = "public, max-age=31536000, immutable"


class Asset(StaticFileHandler):
    """Serves a file from the first of `folders` that has it. A new file needs a new address."""

    def initialize(self, folders: list[str]) -> None:  # type: ignore[override]
        super().initialize(folders[0])
        self._folders = folders

    async def get(self, path: str, include_body: bool = True) -> None:
        holders = (folder for folder in self._folders if _has(folder, path))
        self.root = next(holders, self.root)
        packs = path.endswith(TEXT) and "gzip" in self.request.headers.get("Accept-Encoding", "")
        if not packs or not include_body:
            return await super().get(path, include_body)
        self.path = self.parse_url_path(path)
        self.absolute_path = self.validate_absolute_path(
            self.root, self.get_absolute_path(self.root, self.path)
        )
        if self.absolute_path:
            self.modified = self.get_modified_time()
            self.set_headers()
            self.set_header("Content-Encoding", "gzip")
            self.write(_compressed(self.absolute_path))
        return None

    def compute_etag(self) -> None:
        return None

    def set_extra_headers(self, path: Any) -> None:
        self.set_header("Cache-Control", CACHE_FOREVER)


def _has(folder: str, path: str) -> bool:
    try:
        return Path(folder, path).is_file()
    except OSError:  # such as a name that is too long
        return False


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), 6)
