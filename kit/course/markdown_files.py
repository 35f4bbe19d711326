"""Makes the files of lesson_plans/: the documents filled in, and their figures as SVG."""

import re

from kit.course.documents import Document, Figure, documents
from kit.scene.svg import svg
from kit.words import LANGUAGES, use_language
from kit.words.command import spelled
from kit.words.file_names import language_links, place

INDEX = "README.md"
PIXELS_TO_A_UNIT = 0.42


def files() -> dict[str, str]:
    """Each file's text in every language, by its path. The figures have no words, so are shared."""
    texts: dict[str, str] = {}
    for language in LANGUAGES:
        with use_language(language):
            overview, *others = documents()
            texts[place(INDEX)] = f"{language_links(lambda: INDEX)}\n\n{_page(overview)}"
            title = overview.markdown().partition("\n")[0].removeprefix("# ")
            for document in others:
                page = texts[place(f"{document.name}.md")] = _page(document, f"[{title}]({INDEX})")
                for figure in document.figures.values():
                    if figure.path not in texts:
                        texts[figure.path] = _svg(figure, page)
    return texts


def _page(document: Document, *links: str) -> str:
    # The lengths of a table's dashes matter only on paper.
    text = re.sub(r"(?<=\|)-+(?=\|)", " --- ", spelled(document.markdown(), is_shared=True).strip())
    credit = [f"*{document.credit}*"] if document.credit else []
    return "\n\n".join([text, *links, *credit]) + "\n"


def _svg(figure: Figure, page: str) -> str:
    """Described by its caption, which follows it in italics."""
    scene, caption = figure.scene(), page.partition(f"({figure.address})")[2].split("*")[1]
    return svg(scene, caption, width=round(scene.size.width * PIXELS_TO_A_UNIT)) + "\n"
