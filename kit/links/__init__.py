"""The links that open the kit on Binder, or on a site that `kit123 site` has built."""

from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urljoin

from kit.families import game_for, quiz_for
from kit.inventing import game_file
from kit.inventing.invention import MAX_NAME, tidy_name
from kit.inventing.named_file import is_a_path
from kit.inventing.shared_game import SharedGame
from kit.links.repositories import Repository, own_remote, repository
from kit.pages.workshop.sharing import known_address
from kit.paper.addresses import PLAY, short_enough, site_link, with_options
from kit.words import ENGLISH, say, use_language
from kit.words.file_names import place

BINDER = "https://mybinder.org"


class LinkOptions(NamedTuple):
    """What a link asks for."""

    game: int | str | None = None  # with none, the picture menu
    language: str | None = None  # with none, each browser's own

    def asked(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def added_to(self, path: str) -> str:
        return with_options(path, "", self.asked())


def shared_game(game: Any, positions: Any = None, name: object = "") -> SharedGame:
    """Return a game, or the one in a file, as a link will carry it. Raises `ValueError`."""
    shared = SharedGame.of(game_file.load(game)) if is_a_path(game) else SharedGame(game_for(game))
    if len(name := tidy_name(str(name or shared.name))) > MAX_NAME:
        raise ValueError(say("workshop.error.long_name", most=MAX_NAME))
    if positions is not None:
        quiz_for(shared.game).pose(shared.game, positions)  # or it would fail only for the family
    states = (shared.game.parse(str(position)) for position in positions or ())
    return shared._replace(name=name, positions=tuple(map(str, states)))


def play_link(address: str | None, options: LinkOptions) -> str:
    """Return the link to the games at `address`, or else at the best address that is known."""
    if address := address or known_address():
        return site_play(address, options)
    return binder_play(repository(own_remote()), options)


def binder_play(repository: Repository, options: LinkOptions) -> str:
    """Return the link to the children's page on Binder."""
    return short_enough(_binder(repository, options.added_to(PLAY)))


def binder_lab(repository: Repository, options: LinkOptions) -> str:
    """Return the link to the game's notebook on Binder, or to the first notebook."""
    from kit.course import notebooks  # which the site's notebooks cannot load

    with use_language(options.language or ENGLISH):
        name = notebooks.file_name(options.game or "welcome")
        return _binder(repository, quote(f"lab/tree/notebooks/{place(name)}"))


def badge(link: str) -> str:
    """Return the Markdown of a Binder badge that opens `link`."""
    return f"[![{say('link.badge_text')}]({BINDER}/badge_logo.svg)]({link})"


def site_play(text: str, options: LinkOptions) -> str:
    """Return the link to the site at `text`. Raises `LinkError` if that is no web address."""
    return site_link(text, options.asked())


def site_of(repository: Repository) -> str:
    """Return the address at which GitHub publishes a repository's site, or elsewhere nothing."""
    return site_link(f"github.com/{repository.name}", {}) if repository.provider == "gh" else ""


def site_teacher(text: str, options: LinkOptions) -> str:
    """Return the link to the teacher's page of the site at `text`."""
    page = urljoin(site_link(text, {}), "teacher/")
    return LinkOptions(language=options.language).added_to(page)


def _binder(repository: Repository, path: str) -> str:
    return f"{BINDER}/v2/{repository.spec}?{urlencode({'urlpath': path})}"
