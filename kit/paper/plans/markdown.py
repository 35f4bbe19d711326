"""Reads Markdown as a teacher means it, where CommonMark would drop or join what she typed."""

import re
from dataclasses import replace

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from kit.course.documents import Document
from kit.words.command import spelled

# Word pastes its bullets as letters of its symbol fonts, and its second level as an "o".
_BULLET = re.compile(
    r"(?P<box>(?:> ?)*)(?P<indent>\s*)"
    r"(?:[•●·‣\u2043■➢►\uf0b7\uf0d8\uf076\uf0fc]|(?P<inner>[◦○▪\uf0a7]|o(?=\t)))\s*(?=\S)"
)
# A code span is matched first, so that it stays as it is.
_PICTURE = re.compile(
    r"(`+).*?\1|(?P<start>!\[[^\]]{0,300}\]\() *(?P<name>(?:[^<>()\"]|\([^()]*\)){1,300}?)"
    r"(?=(?: +\"[^\"]*\"| +'[^']*')? *\))"
)
_SIGN = re.compile(
    r"(?<=[^\W_]|\))\*(?=[^\W_]|\()|(?<=\d)\*\*(?=\d)"  # 2*3, 2*(1+2) and 2**3
    r"|(?<=\d )\*(?=\d)|(?<=[?□])\*(?=[\d?□])"  # 2 *3 and ?*2
    r"|_{3,}|_+(?=[+=<>\u00d7])|(?<=[+=<>\u00d7])_+"  # a blank to fill in
)


def parsed(document: Document) -> tuple[list[str], list[Token]]:
    """The lines and the tokens of the filled-in text. Raises `LessonError` for a placeholder."""
    lines = document.source.text.split("\n")
    fences = (each.map for each in _PARSER.parse(document.source.text) if each.type == "fence")
    code = {index for span in fences if span for index in range(*span)}
    pasted: dict[int, int] = {}  # by line, the indent of its list's first bullet
    for index, line in enumerate(lines):
        if index in code:
            continue
        if bullet := _BULLET.match(line):
            indent = len(bullet["indent"].expandtabs(4))
            pasted[index] = pasted.get(index - 1, indent)
            is_inner = index - 1 in pasted and (bullet["inner"] or indent > pasted[index])
            line = f"{bullet['box']}{'  ' if is_inner else ''}- {line[bullet.end() :]}"
        lines[index] = _PICTURE.sub(_bracketed, line)
    source = replace(document.source, text=spelled("\n".join(lines), is_shared=True))
    text = replace(document, source=source).markdown()
    return text.split("\n"), _PARSER.parse(text, {"pasted": pasted})


def _bracketed(picture: re.Match[str]) -> str:
    """Only in angle brackets may a file's name have spaces."""
    return f"{picture['start']}<{picture['name']}>" if picture["name"] else picture[0]


def _sign(state: StateInline, silent: bool) -> bool:
    """Take a sum's stars and blanks as text, and not as emphasis."""
    if not (sign := _SIGN.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += sign[0]
    state.pos = sign.end()
    return True


def _ends_pasted_list(state: StateBlock, line: int, _: int, silent: bool) -> bool:
    """A word processor leaves no empty line between a list and the sentence after it."""
    first = state.src[state.bMarks[line] + state.tShift[line] :][:1]
    return silent and line - 1 in state.env.get("pasted", ()) and first.isupper()


def _reference(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Only a line with an address defines a link. `[Teacher]: Ready?` would print as nothing."""
    has_address = re.search(r"\]:\s*\S*[./]\w", state.src[state.bMarks[line] : state.eMarks[line]])
    return bool(has_address) and rules_block.reference(state, line, end, silent)


_PARSER = MarkdownIt("js-default")
_PARSER.inline.ruler.before("emphasis", "sign", _sign)
_PARSER.block.ruler.before("paragraph", "pasted", _ends_pasted_list, {"alt": ["paragraph"]})
_PARSER.block.ruler.at("reference", _reference)
