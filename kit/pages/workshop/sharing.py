"""The link to an invented game, and the address that it leads to."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from urllib.parse import urljoin

from kit.board.board import Message
from kit.classroom.folder import launch_link
from kit.classroom.records import Records, RecordsError
from kit.inventing.invention import Invention
from kit.inventing.shared_game import SharedGame
from kit.pages.host import Host
from kit.paper.addresses import LONGEST, PLAY, Address, LinkError, qr_svg, site_link


def known_address() -> str:
    """Return an address that needs no token, if one is known: a site's, or Binder's."""
    if sys.platform == "emscripten":  # the site's notebooks, whose kernel is a worker below it
        site, found, _ = str(import_module("js").location.href).rpartition("/lite/")
        return f"{site}/" if found else ""
    with suppress(RecordsError):  # the address that the teacher gave for the families' reports
        return launch_link(PLAY) or str(Records().settings().get("site") or "")
    return ""


class Sharing:
    """The adult's address comes first, then `known_address`, and then this host's own."""

    code = staticmethod(qr_svg)

    def __init__(self, send: Callable[[Message], None], host: Host) -> None:
        self._send, self._host = send, host
        self.typed = ""  # by the adult; the device remembers it
        self._known = self._own = ""

    def open(self, browser: Message) -> None:
        links, self.typed = self._host.links, str(browser.get("site") or "")[: 5 * LONGEST]
        games, here = links.get("games") or links.get(PLAY), browser.get("address")
        self._own = urljoin(str(here), games) if games and here else ""
        for tablets in self._host.for_tablets()[:1]:
            self._own = f"http://{tablets}/"
        self._known = self._own if self._host.browser else known_address()

    def set_address(self, text: str) -> None:
        self.typed = text.strip()[: 5 * LONGEST]
        self._send({"type": "site", "site": self.typed})

    def link_to(self, invention: Invention) -> tuple[str, bool, str]:
        """Return the link, whether anyone can open it, and any fault of the address."""
        if not (address := self.typed or self._known or self._own):
            return "", False, ""
        try:
            link = site_link(address, {"game": SharedGame.of(invention).word})
        except LinkError as error:
            return "", False, str(error)
        is_public = Address.read(link, ("https", "http")).is_public
        if is_public:  # a pasted token would let every family into the adult's own server
            link = re.sub(r"(?<=[?&])token=[^&]*&?", "", link)
        return link, is_public and bool(self.typed or self._known), ""
