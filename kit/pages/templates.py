"""The pages' Jinja2 templates, and the functions that each of them may call."""

import json
import pkgutil
from datetime import date, datetime
from functools import lru_cache
from typing import Any

import jinja2
from markupsafe import Markup, escape

from kit.words import LANGUAGES, current_language, say, use_language


def render(name: str, **values: Any) -> Markup:
    """Return the template `name` of `kit/pages`, in the current language."""
    return Markup(TEMPLATES.get_template(f"{name}.html.j2").render(values))


@lru_cache(maxsize=4096, typed=True)
def press(*values: object) -> Markup:
    """Return the attribute by which a control sends `values`. A field or a list adds its own."""
    return Markup(f'data-press="{escape(json.dumps(values))}"')


def on(is_on: object) -> Markup:
    return Markup('aria-pressed="true"' if is_on else 'aria-pressed="false"')


def dated(key: str, when: date) -> Markup:
    """Return the words for `key`, with a date that the browser spells out."""
    text = f"{when:%Y-%m-%dT%H:%M}" if isinstance(when, datetime) else when.isoformat()
    time = Markup(f'<time lang="{current_language()}" datetime="{text}"></time>')
    return escape(say(key, when="{when}")).replace("{when}", time)


def language_name(language: str) -> str:
    """Return a language's name in its own words."""
    with use_language(language):
        return say("file.language")


def _source(name: str) -> str:
    return (pkgutil.get_data("kit.pages", name) or b"").decode()


TEMPLATES = jinja2.Environment(
    loader=jinja2.FunctionLoader(_source),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
TEMPLATES.globals |= {each.__name__: each for each in (say, press, on, dated, language_name)}
TEMPLATES.globals |= {"LANGUAGES": LANGUAGES, "current_language": current_language}
