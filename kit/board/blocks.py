"""The parts of which the adult's panel is made. `kit/web/panel.js` draws each kind."""

from typing import Any

from kit.scene.scene import Scene
from kit.words import say

Block = dict[str, Any]


def paragraphs(*keys: str) -> list[Block]:
    """Return a block for each line of these entries. A line that begins with # is a heading."""
    lines = (line for key in keys for line in say(key).split("\n"))
    return [
        {"kind": "heading" if line[:2] == "# " else "text", "text": line.removeprefix("# ")}
        for line in lines
    ]


def section(heading: str, *keys: str) -> list[Block]:
    return [{"kind": "heading", "text": say(heading)}, *paragraphs(*keys)]


def button(name: str, *, asks: bool = False) -> Block:
    """With `asks`, it has been pressed once, and waits for a second press."""
    label = say("button.confirm") if asks else say(f"button.{name}")
    return {"name": name, "label": label, "live": True, "asks": asks}


def folded(title: str, blocks: list[Block], key: str = "") -> list[Block]:
    """Return `blocks`, hidden under `title` until it is pressed. `key` tells equal titles apart."""
    return [block | {"fold": [title, key]} for block in blocks]


def picture(scene: Scene) -> str:
    from kit.scene.svg import svg  # which no board needs before its panel opens

    return svg(scene, "", width=scene.size.width)
