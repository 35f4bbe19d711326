"""The links that open the kit on Binder, or on a site that `kit123 site` has built."""

from typing import NamedTuple
from urllib.parse import quote, urlencode

from kit.course import notebooks
from kit.launch.links.repositories import Repository
from kit.paper.addresses import short_enough, site_link, with_options
from kit.words import ENGLISH, say, use_language
from kit.words.file_names import place

BINDER = "https://mybinder.org"
#: The children's page, below the base URL of a server that has `kit.launch.hosted`.
PLAY = "play"


class LinkOptions(NamedTuple):
    """What a link asks for."""

    game: int | str | None = None  # with none, the picture menu
    language: str | None = None  # with none, each browser's own

    def asked(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def added_to(self, path: str) -> str:
        return with_options(path, "", self.asked())


def binder_play(repository: Repository, options: LinkOptions) -> str:
    """Return the link to the children's page on Binder."""
    return short_enough(_binder(repository, options.added_to(PLAY)))


def binder_lab(repository: Repository, options: LinkOptions) -> str:
    """Return the link to the game's notebook on Binder, or to the first notebook."""
    with use_language(options.language or ENGLISH):
        name = notebooks.file_name(options.game or "welcome")
        return _binder(repository, quote(f"lab/tree/notebooks/{place(name)}"))


def badge(link: str) -> str:
    """Return the Markdown of a Binder badge that opens `link`."""
    return f"[![{say('link.badge_text')}]({BINDER}/badge_logo.svg)]({link})"


def site_play(text: str, options: LinkOptions) -> str:
    """Return the link to the site at `text`. Raises `LinkError` if that is no web address."""
    return site_link(text, options.asked())


def _binder(repository: Repository, path: str) -> str:
    return f"{BINDER}/v2/{repository.spec}?{urlencode({'urlpath': path})}"
