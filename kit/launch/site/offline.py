"""The files that a device keeps for play with no network, and the service worker for them."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

FOLDER = "board"
_SCRIPT = Path(__file__).with_name("web") / "service-worker.js"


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

    def write_service_worker(self, page: str) -> str:
        """Write the service worker for these files and `page`, and return the build's id."""
        script = _SCRIPT.read_text(encoding="utf-8")
        build = sha256(json.dumps([page, script, self._hashes]).encode()).hexdigest()[:16]
        facts = json.dumps(
            {"id": build, "files": self._hashes, "onDemand": self._on_demand}, indent=1
        )
        (self._site / _SCRIPT.name).write_bytes(f"const BUILD = {facts};\n\n{script}".encode())
        return build
