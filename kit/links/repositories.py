"""A git repository's address, in the forms that people paste, as Binder names it."""

import re
import subprocess
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from kit.paper.addresses import Address, LinkError, pasted
from kit.words import say

DEFAULT_REF = "HEAD"
_SCHEMES = ("https", "http", "git", "ssh")
_SITE_HOSTS = (".github.io", ".gitlab.io", ".codeberg.page")
# A page's address does not show where a branch such as "feature/dice" ends and a folder begins.
_TOP_FOLDERS = frozenset(
    {".ci", ".github", "benchmarks", "binder", "docs", "hub", "kit", "lesson_plans", "notebooks"}
    | {"scripts", "tests"}
)
# What follows the repository in the address of a page that shows one branch, tag or commit.
_PAGE_OF_A_REF = re.compile(
    r"(?P<view>tree|blob|raw|commits?|tags|releases/tag|src(/(branch|tag|commit))?)/(?P<rest>.+)"
)
_NOT_IN_A_REF = re.compile(r"[\x00-\x20\x7f\ud800-\udfff~^:?*\[\\]|\.\.|//|@\{|^[-/.]|[/.]$|^$")


class Repository(NamedTuple):
    provider: str  # Binder's name for the kind of host
    name: str  # as that provider wants it in a path
    ref: str

    @property
    def spec(self) -> str:
        ref = quote(self.ref, safe="/" if self.provider == "gh" else "")
        return f"{self.provider}/{self.name}/{ref}"


def repository(text: str, ref: str | None = None) -> Repository:
    """Return the repository at `text`, or raise `LinkError`. `ref` outranks a branch in it."""
    address = _address(pasted(text))
    path, _, pinned = address.path.partition("@")  # as pip names a branch
    names, page = _split(address.host, [part for part in path.split("/") if part])
    ref = ref if ref is not None else unquote(pinned) or _ref_in(page) or DEFAULT_REF
    if _NOT_IN_A_REF.search(ref):
        raise LinkError(say("link.error.ref", ref=ref[:60]))
    provider = {"github.com": "gh", "gitlab.com": "gl"}.get(address.host.removeprefix("www."))
    if len(names) < (2 if provider else 1):
        raise LinkError(say("link.error.no_repository", host=address.host))
    name = "/".join(names)
    if provider:
        name = unquote(name).removesuffix(".git")
        if not re.fullmatch(r"[\w./-]+", name, re.ASCII):
            raise LinkError(say("link.error.no_repository", host=address.host))
        return Repository(provider, name if provider == "gh" else quote(name, safe=""), ref)
    # Binder has no SSH key, so it can read a repository only by its public address.
    origin = f"https://{address.host}" if address.scheme == "ssh" else address.origin
    return Repository("git", quote(f"{origin}/{name}", safe=""), ref)


def own_remote() -> str:
    """Return the address that the kit was cloned from, with no user name, password or query.

    A clone of the kit in the current folder comes first. Raises `LinkError` if there is none.
    """
    here = Path.cwd()
    for folder in (here, *here.parents, Path(__file__).parents[2]):
        if (folder / ".git").exists() and (folder / "kit/links").is_dir():
            remotes = _git(folder, "remote").split()
            if name := "origin" if "origin" in remotes else next(iter(remotes), ""):
                address = _git(folder, "remote", "get-url", "--", name)
                return re.sub(r"(?<=://).*@|[?#].*", "", address)
            break
    raise LinkError(say("link.error.no_remote"))


def _git(folder: Path, *arguments: str) -> str:
    try:
        command = ["git", "-C", str(folder), *arguments]
        done = subprocess.run(command, capture_output=True, timeout=10, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace").strip()


def _address(text: str) -> Address:
    text = re.sub(r"^(git clone |gh repo clone |git\+)", "", text)
    if re.match(r"file:|[.~/\\]|[A-Za-z]:[/\\]", text):
        raise LinkError(say("link.error.local"))
    if re.fullmatch(r"[A-Za-z0-9-]+/[\w.-]+", text):
        if Path(text).exists():
            raise LinkError(say("link.error.local"))
        text = f"github.com/{text}"
    elif secure_shell := re.fullmatch(r"[\w.-]+@([\w.-]+):/?(.+)", text):
        text = f"ssh://{secure_shell[1]}/{secure_shell[2]}"
    address = Address.read(text, _SCHEMES)
    if not address.is_public:
        raise LinkError(say("link.error.local"))
    if address.host.endswith(_SITE_HOSTS):
        raise LinkError(say("link.error.site", host=address.host))
    if address.host == "mybinder.org":
        raise LinkError(say("link.error.no_repository", host=address.host))
    return address


def _split(host: str, parts: list[str]) -> tuple[list[str], list[str]]:
    """Return the parts of a path that name the repository, and those that name its page."""
    if "-" in parts:  # GitLab, whose groups nest
        return parts[: parts.index("-")], parts[parts.index("-") + 1 :]
    has_two = host.removeprefix("www.") in ("github.com", "codeberg.org", "bitbucket.org")
    if has_two or (host != "gitlab.com" and _PAGE_OF_A_REF.fullmatch("/".join(parts[2:]))):
        return parts[:2], parts[2:]
    return parts, []


def _ref_in(page: list[str]) -> str:
    if not (found := _PAGE_OF_A_REF.fullmatch("/".join(page))):
        return ""
    first, *others = found["rest"].split("/")
    if others and (found["view"] in ("blob", "raw") or re.search(r"\.[a-z]{2,5}$", others[-1])):
        others.pop()  # a file
    return unquote("/".join([first, *takewhile(lambda part: part not in _TOP_FOLDERS, others)]))
