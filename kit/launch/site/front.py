"""The front page: the board's own menu as a picture, which can be tapped before Python is here."""

import json
from html import escape
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import quote

from kit import web
from kit.board import bar
from kit.course import notebooks
from kit.families import game_ids, scene_of
from kit.launch.site import home_screen, notices, pages
from kit.launch.site.in_worker.place import CAR_ROOM
from kit.launch.site.library import Python
from kit.launch.site.offline import BuildFiles, script
from kit.launch.site.serving import NOT_FOUND
from kit.scene.art import pieces, signs
from kit.scene.palette import GRASS
from kit.scene.scene import TALL, WIDE, Scene, Size
from kit.scene.shapes import Art, Box, Circle, art
from kit.scene.svg import svg
from kit.table.menu import MapSummary, Menu
from kit.table.targets import WITH_COMPUTER, WITH_FRIEND
from kit.web import clips
from kit.words import ENGLISH, LANGUAGES, say, use_language
from kit.words.file_names import place

#: The menu's layouts, each with the least width, for a height of 1, of a window that shows it.
LAYOUTS = {TALL: 0.0, Size(600, TALL.height): 0.62, WIDE: 0.95, Size(1360, WIDE.height): 1.6}
_MENU = Menu(game_ids())
#: The games at which a car can stand: on the map they are discs, and the others are tiles.
_STOPS = [g for g in _MENU.games if isinstance(scene_of(_MENU, WIDE).areas[_MENU.tile(g)], Circle)]
#: Each button's target, its label's key, and what it adds to the link.
_BUTTONS = (
    *((_MENU.tile(game), f"game.{game}.title", "game", game) for game in _MENU.games),
    (WITH_FRIEND, "site.with_friend", "against", "friend"),
    (WITH_COMPUTER, "site.with_computer", "against", "computer"),
)
_KEYS = (
    *(key for _, key, _, _ in _BUTTONS),
    *("welcome.title", "site.pick", "site.loading", "site.notebooks", "site.open_notebooks"),
    *("site.teacher", "link.teacher", "site.gate", "site.paper", "site.open_paper", "site.notices"),
    *("site.offline.coming", "site.offline.ready", "site.offline.failed", "site.offline.insecure"),
    *("site.failed", "site.stopped", "site.too_old", "site.no_host", "site.retry"),
    "site.silent",
)


def write(site: Path, python: Python) -> dict[str, str]:
    """Write the front page, and all that it loads. Return the address of each language's speech."""
    files = BuildFiles(site)
    with use_language(ENGLISH):
        archives = {n: files.add(n, data, on_demand=True) for n, data in python.for_pages.items()}
        facts: dict[str, Any] = {"worker": _add_worker(files, python, archives)} | _by_language()
        facts["speech"] = speech = {
            each: files.add(f"speech-{each}.bin", clips.pack(each), on_demand=True)
            for each in LANGUAGES
        }
        layouts = "".join(_layout(files, size) for size in LAYOUTS)
        style = Template(script("front.css")).substitute(colour=GRASS)
        own = script("records.js", "offline.js", "python.js", "front.js")
        parts = {
            "title": escape(say("welcome.title")),
            "no_script": escape(say("site.no_script")),
            "style": web.light_style() + style + layouts,
            "buttons": "\n".join(
                f'<button id="tile-{n}" name="{name}" value="{value}" data-label="{key}"></button>'
                for n, (_, key, name, value) in enumerate(_BUTTONS)
            ),
            "car": _fitted(pieces.car("blue")),
            "flag": _figure(pieces.flag().at(-14, 0), 64, 72),
            "breakdown": _figure(_breakdown(), 300, 140),
            "again": _figure(signs.button("again"), 112, 112),
            "icon": quote(_fitted(pieces.car("blue"))),
            "facts": json.dumps(facts, ensure_ascii=False).replace("<", "\\u003c"),
            # In a block, so that the page's names cannot clash with the light page's.
            "script": f"{web.light_script()}{{\n{own}}}\n",
            **home_screen.write(site, files),
        }
        others = pages.shells(files, facts["worker"], archives, speech)
    files.write_pages({"": Template(script("index.html")).safe_substitute(parts)} | others)
    _write_other_pages(site, parts["breakdown"])
    return speech


def _write_other_pages(site: Path, breakdown: str) -> None:
    """Write the page for a wrong address, and the one that sends an old address home."""
    paragraphs = []
    for language in LANGUAGES:
        with use_language(language):
            paragraphs.append(f'<p lang="{language}">{escape(say("site.not_found"))}</p>')
    with use_language(ENGLISH):
        page = Template(script(NOT_FOUND)).substitute(
            title=escape(say("welcome.title")),
            colour=GRASS,
            breakdown=breakdown,
            home=_figure(signs.button("menu"), 112, 112),
            paragraphs="\n".join(paragraphs),
            manifest=home_screen.MANIFEST,
        )
    (site / NOT_FOUND).write_bytes(page.encode())
    (site / "lite/repl").mkdir(parents=True, exist_ok=True)
    (site / "lite/repl/index.html").write_bytes(script("moved.html").encode())


def _add_worker(files: BuildFiles, python: Python, archives: dict[str, str]) -> str:
    addresses = {name: files.add(name, data) for name, data in python.files.items()} | archives
    facts = {
        "files": {name: Path(address).name for name, address in addresses.items()},
        "bytes": sum(len(data) for name, data in python.files.items() if name[-3:] != ".js"),
        "info": python.info,
    }
    own = script("records.js", "class-file.js", "snapshot.js", "no-wasm-gc.js", "worker.js")
    return files.add("worker.js", f"const PYTHON = {json.dumps(facts)};\n\n{own}".encode())


def _by_language() -> dict[str, Any]:
    facts: dict[str, Any] = {"words": {}, "first": {}, "pages": {}}
    for language in LANGUAGES:
        with use_language(language):
            facts["words"][language] = {key: say(key) for key in _KEYS}
            facts["first"][language] = bar.blank()
            facts["pages"][language] = {
                "notebooks": _notebook(notebooks.file_name("welcome")),
                "teacher": f"teacher/?language={language}",
                "paper": f"paper/index.html?language={language}",
                "notices": notices.PAGE,
            }
    return facts


def _notebook(name: str) -> str:
    return f"lite/lab/index.html?path={quote(place(name))}"


def _layout(files: BuildFiles, size: Size) -> str:
    """Return the style that shows the menu at `size`, with each button over its picture."""
    menus = [scene_of(Menu(_MENU.games, with_computer=each), size) for each in (False, True)]
    for menu in menus:  # the page adds the child's own car
        menu.stamps = [stamp for stamp in menu.stamps if stamp.key.startswith("opponent")]
    friend, computer = (f"url({files.add('menu.svg', svg(each, '').encode())})" for each in menus)
    rules = [
        f"#menu {{ --shape: {size.width / size.height:.4f}; background-image: {friend} }}",
        # The other picture stays underneath, so that nothing blinks while this one loads.
        f"#menu.computer {{ background-image: {computer}, {friend} }}",
    ]
    areas = scene_of(_MENU, size).areas
    for number, (target, *_) in enumerate(_BUTTONS):
        rules.append(f"#tile-{number} {{ {_over(areas[target].bounds, size)} }}")
    rules += (_own_place(size, game) for game in _STOPS)
    shape = f"(min-aspect-ratio: {round(LAYOUTS[size] * 100)}/100)" if LAYOUTS[size] else "all"
    return "\n".join([f"@media {shape} {{", *rules, "}\n"])


def _own_place(size: Size, game: Any) -> str:
    """Return the style that puts a returning child's car where the map will, at `game`."""
    menu = Menu(_MENU.games, driver=MapSummary(0, (), game, {}))
    scene = scene_of(menu, size)
    x, y, scale, _ = next(stamp.pose for stamp in scene.stamps if stamp.key.startswith("car"))
    way = 1 if scene.areas[menu.tile(game)].centre[0] > x else -1
    box = Box.around(x, y, CAR_ROOM * scale, CAR_ROOM * scale)
    return f'#own[data-game="{game}"] {{ {_over(box, size)}; transform: scaleX({way}) }}'


def _over(box: Box, size: Size) -> str:
    """Return the style that lays an element over `box` of the menu's picture."""
    left, width = box.x / size.width, box.width / size.width
    top, height = box.y / size.height, box.height / size.height
    return f"left: {left:.2%}; top: {top:.2%}; width: {width:.2%}; height: {height:.2%}"


def _breakdown() -> Art:
    return art(
        pieces.car("blue").at(-88, 10, 1.05, -12),
        pieces.tire(flat=True).at(14, 10, 0.8),
        pieces.mechanic().at(100, 0, 1.5),
    )


def _fitted(picture: Art) -> str:
    box = picture.bounds
    centred = picture.at(-box.centre[0], -box.centre[1])
    return _figure(centred, round(box.width) + 8, round(box.height) + 8)


def _figure(picture: Art, width: int, height: int) -> str:
    return svg(Scene(Size(width, height), picture.at(width / 2, height / 2)), "", width=width)
