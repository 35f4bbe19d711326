"""Write lesson_plans/ afresh, after a change to the plans' prose, the rules or the artwork."""

from pathlib import Path

from kit.course import markdown
from kit.scene.scene import Scene
from kit.scene.svg import svg

FOLDER = Path(__file__).parent.parent / "lesson_plans"
PIXELS_TO_A_UNIT = 0.42


def files() -> dict[str, str]:
    return markdown.files(_figure)


def _figure(scene: Scene, description: str) -> str:
    return svg(scene, description, width=round(scene.size.width * PIXELS_TO_A_UNIT))


if __name__ == "__main__":
    for name, text in files().items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
