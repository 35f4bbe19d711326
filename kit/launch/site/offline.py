"""The files that a device keeps for play with no network, and the service worker for them."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

FOLDER = "board"
_WEB = Path(__file__).with_name("web")


def script(*names: str) -> str:
    """Return these files of the site's own, joined."""
    return "".join((_WEB / name).read_text(encoding="utf-8") for name in names)


class BuildFiles:
    """Each is named by its contents, so that no cache can give a page another build's file."""

    def __init__(self, site: Path) -> None:
        self._site = site
        self._hashes: dict[str, str] = {}
        self._on_demand: list[str] = []
        (site / FOLDER).mkdir(parents=True)

    def add(self, name: str, data: bytes, *, on_demand: bool = False) -> str:
        """Write a file, and return its address from the front page.

        A device keeps one that is `on_demand` only once a page has asked for it.
        """
        digest = sha256(data)
        address = f"{FOLDER}/{digest.hexdigest()[:12]}-{name}"
        (self._site / address).write_bytes(data)
        self._hashes[address] = f"sha256-{b64encode(digest.digest()).decode()}"
        self._on_demand += [address] * on_demand
        return address

    def write_pages(self, pages: dict[str, str]) -> None:
        """Write each page in its folder with the build's id, and the service worker for it all."""
        code = script("service-worker.js")
        build = sha256(json.dumps([pages, code, self._hashes]).encode()).hexdigest()[:16]
        facts = {"id": build, "pages": [*pages], "files": self._hashes, "onDemand": self._on_demand}
        code = f"const BUILD = {json.dumps(facts, indent=1)};\n\n{code}"
        (self._site / "service-worker.js").write_bytes(code.encode())
        for folder, page in pages.items():
            (self._site / folder).mkdir(exist_ok=True)
            (self._site / folder / "index.html").write_bytes(page.replace("$build", build).encode())
