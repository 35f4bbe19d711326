"""Copy the teacher's guide into docs/ in each language: python -m scripts.make_guide

With --screenshots it first takes them afresh, of an invented class on the real page in Chromium.
"""

import argparse
import os
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from kit.classroom.records import Records
from kit.course import guide
from kit.progress.evidence import Evidence, Try
from kit.words import LANGUAGES, current_language, say, use_language
from kit.words.file_names import language_links, place
from tests.browser.harness import launch, serving

DOCS = Path(__file__).parent.parent / "docs"
NAMES = (
    *("Ada", "Bilal", "Chloé", "Diego", "Emma", "Femi", "Gita", "Hugo", "Inès", "Jin", "Kofi"),
    *("Léa", "Mateo", "Nora", "Omar", "Pia", "Rosa", "Sami", "Tia", "Uma", "Vera", "Wen"),
    *("Yusuf", "Zoé"),
)


def copies() -> dict[Path, str]:
    """Return the text of each language's copy, by its path."""

    def address(picture: Path) -> str:
        return Path(os.path.relpath(picture, (DOCS / place(guide.NAME)).parent)).as_posix()

    texts = {}
    for language in LANGUAGES:
        with use_language(language):
            credit = say("lessons.source", path=f"kit/course/text/{language}/{guide.NAME}")
            links = language_links(lambda: guide.NAME)
            texts[DOCS / place(guide.NAME)] = f"{links}\n\n{guide.guide(address)}\n*{credit}*\n"
    return texts


def play_game_1(records: Records) -> None:
    """Give the children up to four days of tries. Some take too many for a three."""
    for n, child in enumerate(records.children()):
        for day in range(1 if n % 4 == 3 else 4):
            tries = [Try("take", "alone", None, number, number) for number in (1, 2, 3) * 3]
            if n % 6 == 1:
                tries[2::3] = [Try("take", "alone", "took_too_many", 3, 5)] * 3
            tries += [Try(skill, "alone", None, 5, 5) for skill in ("how_many", "finish") * 2]
            tries += [Try("zero", "alone", None, 0, 0)] * 2
            when = datetime.now(UTC) - timedelta(days=5 - day)
            records.save(Evidence(f"day {day}", child.id, 1, "play", when, tuple(tries)))


def take_screenshots(page: Any, records: Records) -> None:
    def press(*labels: str) -> None:
        for label in labels:
            page.get_by_role("button", name=label, exact=True).first.click()

    def take(name: str, lowest: str) -> None:
        box = page.locator(lowest).first.bounding_box()
        page.mouse.move(0, 0)
        page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
        bottom = round(box["y"] + box["height"]) + 12
        picture = Image.open(BytesIO(page.screenshot()))
        path = guide.SCREENSHOTS / current_language() / f"{name}.webp"
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.crop((0, 0, picture.width, bottom)).save(path, quality=45, method=6)

    page.locator("textarea").fill("\n".join(NAMES))
    press(say("teacher.roster.check"))
    take("list", ".kit-names")
    press(say("teacher.preview.add", n=len(NAMES)), say("button.close"))
    press(say("teacher.tab.week"), say("week.age", age=4))
    take("week", ".kit-week .kit-card")
    press(say("note.title"))
    page.get_by_role("button", name="Diego").click()
    press("3")
    take("note", ".kit-pad:has(.kit-outcomes button:enabled)")
    play_game_1(records)
    press(say("teacher.tab.class"))
    take("class", ".kit-class:has(.kit-stuck) tr:nth-child(5)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--screenshots", action="store_true")
    for language in LANGUAGES if parser.parse_args().screenshots else ():
        with (
            use_language(language),
            TemporaryDirectory() as home,
            serving(Path(home), "play", "--language", language) as link,
            sync_playwright() as playwright,
        ):
            page = launch(playwright).new_page(viewport={"width": 1280, "height": 900})
            page.goto(link.replace("/?", "/teacher?"))
            take_screenshots(page, Records(Path(home, "KIT123_HOME")))
    for path, text in copies().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
