"""The "Guide" tab. Its pictures are in the page itself, so that no host has to serve them."""

from base64 import b64encode
from pathlib import Path
from typing import Any

from markupsafe import Markup

from kit.pages.teacher.section import Section


class GuideSection(Section):
    def values(self) -> dict[str, Any]:
        from kit.course.guide import guide  # the other tabs do not wait for Markdown
        from kit.course.source import MARKDOWN

        parts = (part.partition("\n") for part in guide(_inline).removeprefix("# ").split("\n## "))
        return {"parts": [(title, Markup(MARKDOWN.render(text))) for title, _, text in parts]}


def _inline(picture: Path) -> str:
    return f"data:image/webp;base64,{b64encode(picture.read_bytes()).decode()}"
