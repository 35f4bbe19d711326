"""The documents as Markdown, with their figures in files of their own."""

from collections.abc import Callable, Iterable, Iterator

from kit.course.blocks import Block, Card, Document, Grid, Heading, Illustrated, Paragraph, Points
from kit.course.documents import documents
from kit.scene.scene import Scene
from kit.words import LANGUAGES, say, use_language
from kit.words.file_names import language_links, path_to, place

INDEX = "README.md"


def files(draw: Callable[[Scene, str], str]) -> dict[str, str]:
    """Each file's text in every language, by its path.

    `draw` turns a scene and its description into SVG. No figure shows a word, so there is one set.
    """
    texts: dict[str, str] = {}
    for language in LANGUAGES:
        with use_language(language):
            overview, *others = documents()
            texts[place(INDEX)] = f"{language_links(lambda: INDEX)}\n\n{_page(overview)}"
            back = f"[{overview.title}]({INDEX})"
            texts |= {place(f"{page.name}.md"): _page(page, back) for page in others}
        for block in _illustrated(block for page in others for block in page.blocks):
            if _figure(block) not in texts:
                texts[_figure(block)] = draw(block.scene, block.caption) + "\n"
    return texts


def _illustrated(blocks: Iterable[Block]) -> Iterator[Illustrated]:
    for block in blocks:
        if isinstance(block, Card):
            yield from _illustrated(block.blocks)
        elif isinstance(block, Illustrated):
            yield block


def _figure(block: Illustrated) -> str:
    return f"figures/{block.name}.svg"


def _page(document: Document, *links: str) -> str:
    parts = [f"# {document.title}", document.subtitle, *map(_text, document.blocks), *links]
    return "\n\n".join(parts) + "\n"


def _text(block: Block) -> str:
    match block:
        case Heading(text):
            return f"## {text}"
        case Paragraph(text, label):
            return f"**{label}** {text}" if label else text
        case Points(label, points):
            return "\n".join([f"**{label}**", "", *(f"- {point}" for point in points)])
        case Grid(header, rows):
            lines = (header, ("---",) * len(header), *rows)
            return "\n".join(f"| {' | '.join(line)} |" for line in lines)
        case Illustrated():
            picture = f"![{say('plans.figure')}]({path_to(_figure(block))})"
            return "\n\n".join([*map(_text, block.paragraphs), picture, f"*{block.caption}*"])
        case Card(blocks):
            inside = "\n\n".join(map(_text, blocks))
            return "\n".join(f"> {line}".rstrip() for line in inside.splitlines())
