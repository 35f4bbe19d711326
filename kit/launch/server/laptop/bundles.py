"""The scripts that every page asks for, sent in two requests instead of seventy.

They are webpack's numbered chunks, which do nothing until they are called for. So if a later
release numbers them afresh, a page is slower and no worse. A browser test counts its requests.
"""

import gzip
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from tornado.web import RequestHandler

from kit.launch.server.laptop.assets import CACHE_FOREVER

VOILAS_CHUNKS = """
    73 143 431 457 630 1187 1601 1621 1670 2930 3144 3249 3307 3311 3459 3649 3916 3989 3992
    4041 4135 4173 4222 4653 4729 4972 5044 5312 5688 5764 5767 6008 6049 6382 6468 6573
    7155 7483 7556 7598 7770 7883 8017 8135 8487 8766 8773 8862 8925 9081 9151 9212 9582
    9684 9890 9981"""
EXTENSIONS_CHUNKS = {
    "@jupyter-widgets/jupyterlab-manager": "7 32 84 121 160 170 452 704 718 967",
    "@voila-dashboards/widgets-manager8": "496 883",
    "anywidget": "2 528",
    "ipycanvas": "122 287 796 819",
}


class Bundle:
    """Several scripts as one, at a path that changes when they do."""

    def __init__(self, files: Iterable[Path]) -> None:
        # A function for each, so that one file's "use strict" is its own.
        self.text = b"".join(b"(()=>{%s\n})();\n" % path.read_bytes() for path in files)
        self.packed = gzip.compress(self.text, 6)
        self.path = f"/bundles/{sha256(self.text).hexdigest()[:16]}.js"


def bundles(voilas_folders: Sequence[str], extensions_folders: Sequence[str]) -> list[Bundle]:
    own = [f"{chunk}.voila.js" for chunk in VOILAS_CHUNKS.split()]
    extensions = [
        f"{name}/static/{chunk}.*.js"
        for name, chunks in EXTENSIONS_CHUNKS.items()
        for chunk in chunks.split()
    ]
    return [Bundle(_found(voilas_folders, own)), Bundle(_found(extensions_folders, extensions))]


def _found(folders: Sequence[str], patterns: Iterable[str]) -> Iterator[Path]:
    for pattern in patterns:
        yield from [path for folder in folders for path in Path(folder).glob(pattern)][:1]


class BundleHandler(RequestHandler):
    def initialize(self, bundle: Bundle) -> None:
        self._bundle = bundle

    def compute_etag(self) -> None:
        return None

    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", CACHE_FOREVER)
        if packs := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.write(self._bundle.packed if packs else self._bundle.text)
