"""Small pieces of the page's HTML. Every argument that is text is escaped here."""

from datetime import date, datetime
from functools import cache
from html import escape
from typing import Any

from kit.progress.evidence import Advice, Child, Status
from kit.rules.base import GameId
from kit.scene.art import opponents
from kit.scene.art.portraits import portrait
from kit.scene.scene import Scene, Size
from kit.scene.shapes import Art
from kit.scene.svg import svg
from kit.views.parts.markup import button, words
from kit.words import current_language, say, use_language

# Each differs in outline as well as in colour.
_MARKS: dict[Status, str] = {
    "unseen": '<circle cx="12" cy="12" r="1.5"/>',
    "not_enough": '<circle cx="12" cy="12" r="8" class="open" stroke-dasharray="3.1"/>',
    "practising": '<circle cx="12" cy="12" r="9" class="open"/><path d="M12 3a9 9 0 0 0 0 18z"/>',
    "stuck": '<path d="M12 1 24 22H0z"/><path d="M12 9v5m0 4v.1" class="sign"/>',
    "ready": '<circle cx="12" cy="12" r="11"/><path d="m7 12.5 3.5 3.5L17 8.5" class="sign"/>',
}
STATUSES = tuple(_MARKS)


def paragraph(key: str, **values: Any) -> str:
    return f"<p>{words(key, **values)}</p>"


def heading(key: str, **values: Any) -> str:
    return f"<h2>{words(key, **values)}</h2>"


def explained(key: str, **values: Any) -> str:
    """A heading, and the paragraph that goes with it."""
    return heading(key) + paragraph(f"{key}.how", **values)


def dated(key: str, when: date) -> str:
    """The words for `key`, with a date that the browser spells out in the page's language."""
    text = f"{when:%Y-%m-%dT%H:%M}" if isinstance(when, datetime) else when.isoformat()
    time = f'<time lang="{current_language()}" datetime="{text}">{text}</time>'
    return words(key, when="{when}").replace("{when}", time)


def mark(advice: Advice) -> str:
    """The small sign that stands for a piece of advice."""
    kind = f"kit-mark kit-{advice.status}{' kit-overruled' if advice.overruled else ''}"
    return (
        f'<svg class="{kind}" viewBox="0 0 24 24" aria-hidden="true">{_MARKS[advice.status]}</svg>'
    )


def named(child: Child, *, short: bool = False) -> str:
    """A child's picture and name."""
    name = escape(child.short_name if short else child.numbered_name)
    return f'<span class="kit-named">{_picture(portrait(child.picture))}<bdi>{name}</bdi></span>'


def robot() -> str:
    """The computer's picture and name."""
    name = words("option.against.computer")
    return f'<span class="kit-named">{_picture(opponents.robot(None))}{name}</span>'


def language_name(language: str) -> str:
    """A language's name in its own words."""
    with use_language(language):
        return say("file.language")


def choices(buttons: str) -> str:
    return f'<div class="kit-choices">{buttons}</div>'


def field(key: str, control: str, **values: Any) -> str:
    """A `control`, which is HTML, under its label."""
    return f'<label class="kit-field">{words(key, **values)}{control}</label>'


def text_form(
    action: str, label: str, value: str, save: str, *cancel: object, is_main: bool = True
) -> str:
    """A form with one line of text. With `cancel`, it has a button that reports that."""
    return (
        f'<form class="kit-ask" data-action="{action}"><label>{escape(label)}'
        f'<input value="{escape(value)}" dir="auto" autocomplete="off" spellcheck="false"></label>'
        f'<button class="{"kit-main" * is_main}">{escape(save)}</button>'
        f"{button(words('teacher.rename.cancel'), *cancel) if cancel else ''}</form>"
    )


def game_title(game: GameId) -> str:
    return say(f"game.{game}.title")


def listed(items: list[str], kind: str = "") -> str:
    """A list of items that are already HTML."""
    return f'<ul class="{kind}">{"".join(f"<li>{item}</li>" for item in items)}</ul>'


@cache
def _picture(picture: Art) -> str:
    scene = Scene(Size(108, 108), picture.at(54, 54))
    return f'<span class="kit-picture" aria-hidden="true">{svg(scene, "", width=32)}</span>'
