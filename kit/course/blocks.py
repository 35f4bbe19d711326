"""A document as blocks, which say nothing of how they are drawn.

Text may hold two kinds of Markdown: `**bold**` and `[a link](address)`.
"""

from dataclasses import dataclass

from kit.scene.scene import Scene
from kit.words import say


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    label: str = ""  # a word or two in bold, before the text


@dataclass(frozen=True)
class Points:
    label: str
    points: tuple[str, ...]


@dataclass(frozen=True)
class Grid:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    shares: tuple[int, ...]  # of the width, for each column


@dataclass(frozen=True)
class Illustrated:
    """Paragraphs with a picture beside them."""

    paragraphs: tuple[Paragraph, ...]
    name: str  # of the picture's file, without a suffix
    scene: Scene
    caption: str


@dataclass(frozen=True)
class Card:
    """The box that opens a plan, and is enough to teach from."""

    blocks: tuple[Illustrated | Paragraph | Points, ...]


Block = Heading | Paragraph | Points | Grid | Illustrated | Card


@dataclass(frozen=True)
class Document:
    name: str  # of its file, without a suffix
    title: str
    subtitle: str
    blocks: tuple[Block, ...]
    legend: str = ""  # how to tell the colours apart, in black and white


def heading(name: str) -> Heading:
    return Heading(say(f"plans.heading.{name}"))


def cells(line: str) -> tuple[str, ...]:
    """In the catalogue, a bar parts the cells of a row."""
    return tuple(cell.strip() for cell in line.split("|"))


def rows(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(map(cells, text.splitlines()))


def paragraphs(text: str) -> tuple[Paragraph, ...]:
    return tuple(map(Paragraph, text.splitlines()))
