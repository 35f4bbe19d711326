"""The front page: the board's own menu as a picture, which can be tapped before Python is here."""

import json
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from kit import web
from kit.families import game_ids, scene_of
from kit.scene.art import pieces, signs
from kit.scene.scene import TALL, WIDE, Scene, Size
from kit.scene.shapes import Art, art
from kit.scene.svg import svg
from kit.table.menu import Menu
from kit.table.targets import WITH_COMPUTER, WITH_FRIEND
from kit.words import ENGLISH, LANGUAGES, say, use_language

_WEB = Path(__file__).with_name("web")
#: The menu's layouts, each with the least width, for a height of 1, of a window that shows it.
LAYOUTS = {TALL: 0.0, Size(600, TALL.height): 0.62, WIDE: 0.95, Size(1360, WIDE.height): 1.6}
_MENU = Menu(game_ids())
#: Each button's target, its label's key, and what it adds to the link.
_BUTTONS = (
    *((_MENU.tile(game), f"game.{game}.title", "game", game) for game in _MENU.games),
    (WITH_FRIEND, "site.with_friend", "against", "friend"),
    (WITH_COMPUTER, "site.with_computer", "against", "computer"),
)
_KEYS = (
    *(key for _, key, _, _ in _BUTTONS),
    *("welcome.title", "site.pick", "site.loading", "site.notebooks", "site.open_notebooks"),
    *("site.failed", "site.too_old", "site.no_host", "site.retry"),
)


def write(site: Path, welcomes: dict[str, str], python_bytes: int) -> None:
    """Write the front page. `welcomes` has the path of each language's first notebook."""
    links = {code: f"lite/lab/index.html?path={quote(path)}" for code, path in welcomes.items()}
    facts = {"words": _words(), "notebooks": links, "pythonBytes": python_bytes}
    with use_language(ENGLISH):
        page = Template(_read("index.html")).substitute(
            title=escape(say("welcome.title")),
            no_script=escape(say("site.no_script")),
            style=_read("front.css") + "".join(map(_layout, LAYOUTS)),
            buttons="\n".join(
                f'<button id="tile-{n}" name="{name}" value="{value}" data-label="{key}"></button>'
                for n, (_, key, name, value) in enumerate(_BUTTONS)
            ),
            car=_figure(pieces.car("blue"), 112, 100),
            flag=_figure(pieces.flag().at(-14, 0), 64, 72),
            breakdown=_figure(_breakdown(), 300, 140),
            again=_figure(signs.button("again"), 112, 112),
            icon=quote(_figure(pieces.car("blue"), 112, 112)),
            facts=json.dumps(facts, ensure_ascii=False).replace("<", "\\u003c"),
            script=web.read("storage.js") + _read("front.js"),
        )
    (site / "index.html").write_text(page, encoding="utf-8")
    (site / "menu").mkdir()
    for size in LAYOUTS:
        for against in ("friend", "computer"):
            picture = svg(
                scene_of(Menu(_MENU.games, with_computer=against == "computer"), size), ""
            )
            (site / _picture(size, against)).write_text(picture, encoding="utf-8")


def _read(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _words() -> dict[str, dict[str, str]]:
    words = {}
    for language in LANGUAGES:
        with use_language(language):
            words[language] = {key: say(key) for key in _KEYS}
    return words


def _picture(size: Size, against: str) -> str:
    return f"menu/{size.width}-{against}.svg"


def _layout(size: Size) -> str:
    """Return the style that shows the menu at `size`, with each button over its picture."""
    friend, computer = (f"url({_picture(size, against)})" for against in ("friend", "computer"))
    rules = [
        f"#menu {{ --shape: {size.width / size.height:.4f}; background-image: {friend} }}",
        # The other picture stays underneath, so that nothing blinks while this one loads.
        f"#menu.computer {{ background-image: {computer}, {friend} }}",
    ]
    areas = scene_of(_MENU, size).areas
    for number, (target, *_) in enumerate(_BUTTONS):
        box = areas[target].bounds
        top, bottom = box.y / size.height, 1 - box.bottom / size.height
        left, right = box.x / size.width, 1 - box.right / size.width
        rules.append(f"#tile-{number} {{ inset: {top:.2%} {right:.2%} {bottom:.2%} {left:.2%} }}")
    shape = f"(min-aspect-ratio: {round(LAYOUTS[size] * 100)}/100)" if LAYOUTS[size] else "all"
    return "\n".join([f"@media {shape} {{", *rules, "}\n"])


def _breakdown() -> Art:
    return art(
        pieces.car("blue").at(-88, 10, 1.05, -12),
        pieces.tire(flat=True).at(14, 10, 0.8),
        pieces.mechanic().at(100, 0, 1.5),
    )


def _figure(picture: Art, width: int, height: int) -> str:
    return svg(Scene(Size(width, height), picture.at(width / 2, height / 2)), "", width=width)
