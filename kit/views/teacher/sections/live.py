"""The "Live" tab. The boards' own server makes the view, since only it knows what they show."""

import os
from html import escape
from typing import Any
from urllib.parse import urlencode

from kit.views.page_links import LIVE_PAGE
from kit.views.parts.html_view import HtmlView
from kit.views.parts.markup import words
from kit.words import current_language


class LiveSection:
    def __init__(self) -> None:
        self.box = HtmlView()

    def open(self, *_: Any) -> None:
        address = escape(f"{os.getenv(LIVE_PAGE)}?{urlencode({'language': current_language()})}")
        title = words("live.title")
        self.box.html = f'<iframe class="kit-live-view" src="{address}" title="{title}"></iframe>'
