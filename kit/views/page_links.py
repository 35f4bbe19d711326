"""The environment variables in which a server tells its kernels where its other pages are."""

import os

TEACHER_PAGE = "KIT123_TEACHER_PAGE"
WORKSHOP_PAGE = "KIT123_WORKSHOP_PAGE"
LIVE_PAGE = "KIT123_LIVE_PAGE"


def page_links() -> dict[str, str]:
    """Return the address of each page that a board links to, by the page's name."""
    pages = {"teacher": os.getenv(TEACHER_PAGE), "workshop": os.getenv(WORKSHOP_PAGE)}
    return {name: address for name, address in pages.items() if address}
