"""The site's `paper/`: every PDF ready made, with a page for each language and size of paper."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from urllib.parse import quote

import jinja2

from kit import paper, web
from kit.course import figures
from kit.course.documents import overview, parents, unit
from kit.course.lessons import LESSONS
from kit.launch.site.wheels import zipped
from kit.paper import PAPERS, Paper, Printed, plans
from kit.paper.classroom.class_set import CLASS_SET
from kit.paper.contents import GAME_SET, WITH_NO_LESSON
from kit.scene.art import pieces
from kit.scene.scene import Scene, Size
from kit.scene.svg import svg
from kit.words import ENGLISH, LANGUAGES, say, use_language
from kit.words.file_names import stem

_PAGES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
)


def write(folder: Path) -> None:
    """Write the pages and the PDFs. `index.html` leads on to the page that suits the visitor."""
    (folder / "figures").mkdir(parents=True)
    for lesson in LESSONS:
        _write(folder / "figures" / f"{lesson.name}.svg", svg(figures.for_the_card(lesson), ""))
    for language in LANGUAGES:
        for size in PAPERS:
            with use_language(language):
                own = folder / language / size
                printed = paper.write(own, size)
                (own / _archive(language, size)).write_bytes(zipped(printed.files))
                page = partial(_page, printed, language, size)
                _write(own / "index.html", page(top="../../"))
                if (language, size) == (ENGLISH, PAPERS[0]):
                    _write(folder / "index.html", page(top=""))


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8")


def _archive(language: str, size: Paper) -> str:
    return f"kit123-{language}-{size}.zip"


def _page(printed: Printed, language: str, size: Paper, *, top: str) -> str:
    """`top` is the way from the page to `paper/`."""
    labels = _by_file(GAME_SET, lambda name: say(f"file.{name}"))
    course = {
        plans.file_name(document.name): document.markdown().partition("\n")[0].removeprefix("# ")
        for document in (overview(), *map(unit, (3, 4, 5)), parents())
    }
    icon = svg(Scene(Size(104, 104), pieces.car("blue").at(52, 52)), "", width=104)
    return _PAGES.get_template("page.html.j2").render(
        say=say,
        top=top,
        language=language,
        size=size,
        languages={code: _own_name(code) for code in LANGUAGES},
        sizes={each: say(f"teacher.print.{each}") for each in PAPERS},
        archive=_archive(language, size),
        course=course | _by_file((*WITH_NO_LESSON, *CLASS_SET), lambda n: say(f"paper.title.{n}")),
        lessons=[(lesson, *printed.lessons[lesson.title]) for lesson in LESSONS],
        labels=labels,
        icon=f"data:image/svg+xml,{quote(icon)}",
        storage=web.read("storage.js"),
    )


def _by_file(names: Iterable[str], label: Callable[[str], str]) -> dict[str, str]:
    return {f"{stem(f'file.{name}')}.pdf": label(name) for name in names}


def _own_name(language: str) -> str:
    with use_language(language):
        return say("file.language")
