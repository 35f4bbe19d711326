"""A web address, as someone pasted it, made fit to print."""

import re
from collections.abc import Mapping
from functools import lru_cache
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from kit.inventing.shared_game import WORD
from kit.words import say

#: Much longer, and nobody could type it. A changed game's word is extra, and is only scanned.
LONGEST = 300
#: The children's page, below the base URL of a server that has `kit.launch.hosted`.
PLAY = "play"
_ON_GITHUB = re.compile(r"(?:www\.)?github\.com/([\w-]+)/([\w.-]+?)(?:\.git)?(?:/|$)")
_PUNCTUATION = "/%:@!$&'()*+,;=?"


class LinkError(ValueError):
    """One sentence for the user. It never quotes an address, which may hold a token."""


def short_enough(text: str) -> str:
    """Return `text`, or raise `LinkError` if it is too long to print."""
    if len(WORD.sub("", text, 1)) > LONGEST:
        raise LinkError(say("link.error.long", most=LONGEST))
    return text


def pasted(text: str) -> str:
    """Return `text` without the spaces, quotes and brackets that come along from a message."""
    return short_enough(text).strip().strip("<>\"'`“”«» \u00a0\u200b\ufeff")


class Address(NamedTuple):
    """A web address that is fit to print: in ASCII, and with no user name or password."""

    scheme: str
    host: str
    port: int | None
    path: str
    query: str

    @staticmethod
    def read(text: str, schemes: tuple[str, ...]) -> "Address":
        try:
            parts = urlsplit(text if "://" in text else f"https://{text}")
            host, port = (parts.hostname or "").encode("idna").decode(), parts.port
            path, query = (quote(part, safe=_PUNCTUATION) for part in (parts.path, parts.query))
        except ValueError:
            raise LinkError(say("link.error.address")) from None
        is_named = "://" in text or "." in host
        if parts.scheme not in schemes or not is_named or not re.fullmatch(r"[\w.:-]+", host):
            raise LinkError(say("link.error.address"))
        return Address(parts.scheme, host, port, path, query)

    @property
    def origin(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}{f':{self.port}' if self.port else ''}"

    @property
    def is_public(self) -> bool:
        try:
            return ip_address(self.host).is_global
        except ValueError:
            return "." in self.host and not self.host.endswith((".local", ".localhost"))


def with_options(path: str, query: str, options: Mapping[str, object]) -> str:
    query = urlencode({**dict(parse_qsl(query)), **options})
    return f"{path}?{query}" if query else path


def site_link(text: str, options: Mapping[str, object]) -> str:
    """Return the link to the games at `text`, with `options` in place of any of its own.

    `text` may also be a link to Binder, or a repository on GitHub whose site has been published.
    """
    address = Address.read(pasted(text), ("https", "http"))
    if "urlpath" in dict(parse_qsl(address.query)):
        inner = {"urlpath": with_options(PLAY, "", options)}
        return short_enough(with_options(address.origin + address.path, address.query, inner))
    if on_github := _ON_GITHUB.match(address.host + address.path):
        host, name = f"{on_github[1].lower()}.github.io", on_github[2]
        address = Address("https", host, None, "" if name.lower() == host else f"/{name}", "")
    # Without the slash, some hosts redirect to the folder and drop the query.
    path = address.path if address.path.endswith(("/", ".html")) else f"{address.path}/"
    return short_enough(with_options(f"{address.origin}{path}", address.query, options))


@lru_cache(maxsize=32)  # a page is rendered afresh for each message
def qr_svg(link: str) -> str:
    """Return the link's QR code, as an SVG element that fills the width it is given."""
    import segno  # which is slow to load in a browser

    return segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", title=link)
