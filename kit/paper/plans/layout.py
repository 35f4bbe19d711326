"""Lays out a document's Markdown blocks as ReportLab flowables."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode as Node
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, HRFlowable, KeepTogether, PageBreak, Spacer, Table

from kit.course.documents import Document
from kit.paper.errors import PaperError
from kit.paper.plans import markdown, styles, text
from kit.paper.plans.pictures import SceneFigure, own_picture
from kit.words import say

BOX_PADDING, CELL_PADDING, GUTTER, INDENT = 8, 4, 14, 10
#: How many of the paragraphs before a figure stand beside it.
BESIDE, BESIDE_IN_A_BOX = 3, 4
MOST_COLUMNS, MOST_LEVELS = 10, 6
NARROWEST_COLUMN = 0.07  # of the table's width
_LISTS = ("bullet_list", "ordered_list")
_ALIGNMENTS = {"text-align:center": TA_CENTER, "text-align:right": TA_RIGHT}


class Layout:
    """Its methods raise `LessonError`, with the line, for what cannot be printed."""

    def __init__(self, document: Document, page_height: float) -> None:
        self._source = document.source
        self._lines, tokens = markdown.parsed(document)
        self._figures = {figure.address: figure for figure in document.figures.values()}
        self._page_height, self._is_unit = page_height, document.is_unit
        self._refuse_deep_nesting(tokens)
        self._blocks = Node(tokens).children

    @property
    def title(self) -> str:
        """The words of the first heading, if it opens the document."""
        opens = self._blocks and self._blocks[0].type == "heading"
        return text.plain(_inline(self._blocks[0])) if opens else ""

    def flowables(self, width: float) -> list[Flowable]:
        if not self._is_unit:
            return self._stack(self._blocks, width, BESIDE)
        done: list[Flowable] = []
        for tag, section in self.sections(width):
            if tag == "h2" and done:  # a week starts a page, and a day is not split
                done.append(PageBreak())
            done.append(KeepTogether(section))
        return done

    def sections(self, width: float) -> Iterator[tuple[str, list[Flowable]]]:
        """Each heading's tag, such as "h2", and its flowables up to the next heading."""
        starts = [i for i, node in enumerate(self._blocks) if i == 0 or node.type == "heading"]
        for start, end in pairwise([*starts, len(self._blocks)]):
            yield self._blocks[start].tag, self._stack(self._blocks[start:end], width, BESIDE)

    def _stack(self, nodes: Sequence[Node], width: float, most_beside: int) -> list[Flowable]:
        """The blocks from the top down, with each of the kit's figures beside its paragraphs."""
        done: list[Flowable] = []
        start = 0
        for index, node in enumerate(nodes):
            if self._is_figure(node):
                first = index
                while first > max(start, index - most_beside) and _is_prose(nodes[first - 1]):
                    first -= 1
                captions = [each for each in nodes[index + 1 : index + 2] if _is_caption(each)]
                done += self._each(nodes[start:first], width)
                done += self._illustrated(nodes[first:index], node, captions, width)
                start = index + 1 + len(captions)
        return done + self._each(nodes[start:], width)

    def _each(self, nodes: Sequence[Node], width: float, indent: float = 0) -> list[Flowable]:
        return [part for node in nodes for part in self._block(node, width, indent)]

    def _block(self, node: Node, width: float, indent: float) -> list[Flowable]:
        match node.type:
            case "heading":
                headings = styles.UNIT_HEADINGS if self._is_unit else styles.HEADINGS
                style = headings.get(node.tag, styles.SMALL_HEADING)
                return self._text(node, _indented(style, indent), width)
            case "paragraph":
                return self._text(node, _indented(_style_of(node), indent), width)
            case "bullet_list" | "ordered_list":
                return list(self._list(node, width, indent))
            case "blockquote" if node.level == 0:
                return self._box(node, width)
            case "blockquote":
                return self._each(node.children, width, indent + INDENT)
            case "table":
                return [self._table(node, width)]
            case "hr":
                return [HRFlowable("100%", 0.4, color=styles.RULE, spaceBefore=4, spaceAfter=6)]
            case _:  # code, fenced or indented
                style = _indented(styles.CODE, indent + INDENT)
                with self._reporting(node):
                    lines = [text.verbatim(line, style) for line in node.content.splitlines()]
                return [*lines, Spacer(0, styles.BODY.spaceAfter)]

    def _text(
        self, node: Node, style: ParagraphStyle, width: float, bullet: str = ""
    ) -> list[Flowable]:
        """A block's words, and under them any pictures that it has."""
        tokens = _inline(node)
        addresses = [str(each.attrs["src"]) for each in tokens if each.type == "image"]
        with self._reporting(node):
            parts: list[Flowable] = [text.paragraph(tokens, style, bullet)]
            for address in addresses:
                parts += [self._picture(address, width), Spacer(0, styles.BODY.spaceAfter)]
        return parts

    def _picture(self, address: str, widest: float) -> Flowable:
        if figure := self._figures.get(address):
            return SceneFigure(figure.scene(), widest)
        return own_picture(self._source.path.parent, address, widest)

    def _list(self, node: Node, width: float, indent: float) -> Iterator[Flowable]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            bullet = f"{number}." if node.type == "ordered_list" else "•"
            inner = indent + (2 * INDENT if node.type == "ordered_list" else INDENT)
            style = ParagraphStyle("item", styles.CLOSE, leftIndent=inner, bulletIndent=indent)
            rest = list(item.children)
            if rest and rest[0].type == "paragraph":
                yield from self._text(rest.pop(0), style, width, bullet)
            else:
                yield text.paragraph([Token("text", "", 0, content="\u00a0")], style, bullet)
            yield from self._each(rest, width, inner)
        if node.next_sibling:
            yield Spacer(0, styles.BODY.spaceAfter - styles.CLOSE.spaceAfter)

    def _box(self, node: Node, width: float) -> list[Flowable]:
        """A quotation, such as the card. It loses its frame if that cannot run over pages."""
        inner = width - 2 * BOX_PADDING
        parts = self._stack(node.children, inner, BESIDE_IN_A_BOX)
        border = ("BOX", (0, 0), (-1, -1), 1.4, styles.INK)
        if height_of(parts, inner) < self._page_height - 2 * BOX_PADDING:
            style = [*styles.padded(BOX_PADDING, BOX_PADDING), border]
            return [Table([[parts]], [width], style=style, cornerRadii=[7] * 4)] if parts else []
        if any(height_of([part], inner) > self._tallest for part in parts):
            return self._stack(node.children, width, BESIDE_IN_A_BOX)
        style = [*styles.padded(BOX_PADDING, 2), border]
        return [Table([[part] for part in parts], [width], style=style)]

    def _illustrated(
        self, paragraphs: Sequence[Node], image: Node, captions: Sequence[Node], width: float
    ) -> list[Flowable]:
        figure = self._picture(str(_inline(image)[0].attrs["src"]), width)
        narrow = width - GUTTER - figure.width
        words, picture = self._each(paragraphs, narrow), [figure]
        for caption in captions:
            picture += self._text(caption, styles.CAPTION, figure.width)
        tallest = max(height_of(words, narrow), height_of(picture, figure.width))
        if not words or tallest > self._tallest:
            return [*words, *picture, Spacer(0, styles.BODY.spaceAfter)]
        style = [*styles.padded(0, 0), ("VALIGN", (-1, 0), (-1, 0), "MIDDLE")]
        columns = [narrow, GUTTER, figure.width]
        return [
            Table([[words, "", picture]], columns, style=style, spaceAfter=styles.BODY.spaceAfter)
        ]

    def _table(self, node: Node, width: float) -> Flowable:
        """The columns are as wide as the dashes under their headings are long."""
        dashes = [len(run) for run in re.findall("[-:]+", self._lines[_line(node)])]
        if len(dashes) > MOST_COLUMNS:
            raise self._source.error(_line(node), say("lessons.error.columns", most=MOST_COLUMNS))
        shares = [max(each, NARROWEST_COLUMN * sum(dashes)) for each in dashes]
        widths = [width * share / sum(shares) for share in shares]
        rows = [self._row(row, widths) for part in node.children for row in part.children]
        style = [
            *styles.padded(CELL_PADDING, 2.5),
            ("BACKGROUND", (0, 0), (-1, 0), styles.TINT),
            ("LINEBELOW", (0, 0), (-1, -1), 0.4, styles.RULE),
        ]
        return Table(rows, widths, style=style, repeatRows=1, spaceAfter=5)

    def _row(self, row: Node, widths: Sequence[float]) -> list[list[Flowable]]:
        # Markdown would drop the cells that a row has too many.
        written = self._lines[_line(row) - 1].lstrip("> \t").removeprefix("|")
        if row.children[0].type == "td" and "".join(escapedSplit(written)[len(widths) :]).strip():
            raise self._source.error(_line(row), say("lessons.error.cells"))
        cells = []
        for cell, width in zip(row.children, widths, strict=True):
            style = styles.HEADER_CELL if cell.type == "th" else styles.CELL
            if alignment := _ALIGNMENTS.get(str(cell.attrs.get("style"))):
                style = style.clone(style.name, alignment=alignment)
            cells.append(self._text(cell, style, width - 2 * CELL_PADDING))
            if height_of(cells[-1], width - 2 * CELL_PADDING) > self._tallest:
                raise self._source.error(_line(row), say("lessons.error.tall"))
        return cells

    @property
    def _tallest(self) -> float:
        """Of what cannot be split between pages. Two fit on one, as a row and its header must."""
        return self._page_height / 2 - 2 * BOX_PADDING

    def _is_figure(self, node: Node) -> bool:
        tokens = _inline(node) if node.type == "paragraph" else []
        return len(tokens) == 1 and tokens[0].attrs.get("src") in self._figures

    def _refuse_deep_nesting(self, tokens: Sequence[Token]) -> None:
        depth = 0
        for token in tokens:
            depth += token.nesting if token.tag in ("ul", "ol", "blockquote") else 0
            if depth > MOST_LEVELS and token.map:
                problem = say("lessons.error.deep", most=MOST_LEVELS)
                raise self._source.error(token.map[0] + 1, problem)

    @contextmanager
    def _reporting(self, node: Node) -> Iterator[None]:
        """Add the file and the line to a `PaperError`."""
        try:
            yield
        except PaperError as error:
            raise self._source.error(_line(node), str(error)) from error


def _inline(node: Node) -> list[Token]:
    """The pieces of a paragraph, a heading or a cell, without the empty ones."""
    tokens = node.children[0].to_tokens()[0].children or []
    return [each for each in tokens if each.content or each.type != "text"]


def _line(node: Node) -> int:
    """Where a block starts, counting from 1. A cell has no place but its row's."""
    return node.map[0] + 1 if node.map else _line(node.parent) if node.parent else 1


def _style_of(paragraph: Node) -> ParagraphStyle:
    before, after = paragraph.previous_sibling, paragraph.next_sibling
    if before and before.tag == "h1":
        return styles.SUBTITLE
    return styles.CLOSE if after and after.type in _LISTS else styles.BODY


def _is_prose(node: Node) -> bool:
    return node.type == "paragraph" and _style_of(node) is styles.BODY


def _is_caption(node: Node) -> bool:
    """Whether it is a paragraph that is all in italics."""
    if node.type != "paragraph":
        return False
    return [each.type for each in _inline(node) if each.level == 0] == ["em_open", "em_close"]


def _indented(style: ParagraphStyle, indent: float) -> ParagraphStyle:
    return ParagraphStyle(style.name, style, leftIndent=indent) if indent else style


def height_of(parts: Sequence[Flowable], width: float) -> float:
    """The most height that `parts` can take, one under another."""
    return sum(
        part.wrap(width, 1e6)[1] + part.getSpaceBefore() + part.getSpaceAfter() for part in parts
    )
