"""A web address, as someone pasted it, made fit to print."""

import re
from collections.abc import Mapping
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from kit.words import say

#: Much longer, and neither the QR code nor the printed address could be read.
LONGEST = 300
_PUNCTUATION = "/%:@!$&'()*+,;=?"


class LinkError(ValueError):
    """One sentence for the user. It never quotes an address, which may hold a token."""


def short_enough(text: str) -> str:
    """Return `text`, or raise `LinkError` if it is too long to print."""
    if len(text) > LONGEST:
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
    """Return the link to the site at `text`, with `options` in place of any of its own."""
    address = Address.read(pasted(text), ("https", "http"))
    # Without the slash, some hosts redirect to the folder and drop the query.
    path = address.path if address.path.endswith(("/", ".html")) else f"{address.path}/"
    return short_enough(with_options(f"{address.origin}{path}", address.query, options))
