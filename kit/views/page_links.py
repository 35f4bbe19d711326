"""The environment variable in which a server tells its kernels where its pages are."""

import os

PAGES = "KIT123_PAGES"


def page_links(*names: str) -> dict[str, str]:
    """Return the address of each of these pages, if this kernel's server has them."""
    return {name: base + name for name in names if (base := os.getenv(PAGES))}
