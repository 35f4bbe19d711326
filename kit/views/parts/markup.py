"""Words, buttons and lists to choose from, as HTML. Every argument that is text is escaped here."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any

from kit.words import say


def words(key: str, **values: object) -> str:
    """The catalogue's words for `key`, escaped."""
    return escape(say(key, **values))


def button(
    inner: str,
    *press: object,
    kind: str = "",
    label: str = "",
    tooltip: bool = False,
    on: bool | None = None,
    enabled: bool = True,
    tab_stop: bool = True,
) -> str:
    """A button around the HTML `inner`. An `HtmlView` calls its handler with `press`.

    `label` is for a screen reader, and with `tooltip` for the mouse too. A button that is not
    `enabled` is only marked so, because a disabled one would drop the keyboard's focus.
    """
    more = f' aria-label="{escape(label)}"' if label else ""
    more += f' title="{escape(label)}"' if tooltip else ""
    more += "" if on is None else f' aria-pressed="{json.dumps(on)}"'
    more += "" if enabled else ' aria-disabled="true"'
    more += "" if tab_stop else ' tabindex="-1"'
    data = escape(json.dumps(press))
    return f'<button type="button" class="{kind}" data-press="{data}"{more}>{inner}</button>'


def select(texts: Mapping[Any, str], chosen: object, *press: object, label: str = "") -> str:
    """A list of `texts` by value. An `HtmlView` reports `press`, and then the value as a string."""
    options = "".join(
        f'<option value="{escape(str(value))}"{" selected" * (value == chosen)}>'
        f"{escape(text)}</option>"
        for value, text in texts.items()
    )
    more = f' aria-label="{escape(label)}"' if label else ""
    return f'<select data-press="{escape(json.dumps(press))}"{more}>{options}</select>'
