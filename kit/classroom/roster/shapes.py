"""Finds the lines that are shaped unlike the rest of their list."""

import re
from collections import Counter
from collections.abc import Sequence

from kit.classroom.roster import names
from kit.classroom.roster.pupil import WHOLE, Reason
from kit.classroom.roster.sheet import Sheet


def odd_lines(sheet: Sheet, children: Sequence[int]) -> set[int]:
    """Return those of the lines that may be a total, a label or a heading that is not known."""
    lines = [sheet.lines[index] for index in children]
    parts, wholes = sheet.columns("given", "family"), sheet.columns(*WHOLE)
    usual: dict[int, str] = {}
    for at in set(range(sheet.width)) - {*wholes} if lines else ():
        ((shape, count),) = Counter(_shape(line.at(at)) for line in lines).most_common(1)
        if shape and 3 * count >= 2 * len(lines):
            usual[at] = shape
    cells = [[names.without_bullet(line.at(at)[:200]) for at in wholes + parts] for line in lines]
    texts = [" ".join(names.without_note(cell) for cell in each).strip() for each in cells]
    unlike = [names.is_unlike_a_name(text.partition(",")[0]) for text in texts]
    most_are_names = 2 * sum(unlike) <= len(lines)
    spaced = sum(" " in text for text in texts) if len(wholes) < 2 else 0  # not "Boys" and "Girls"
    most_have_two_words = 3 * spaced >= 2 * len(lines)
    gaps = [at for at in children[1:] if sheet.lines[at].number > sheet.lines[at - 1].number + 1]
    openers = {*gaps} if 2 * len(gaps) < len(lines) else set()
    openers |= {sheet.first} if sheet.heading is None else set()
    # A few names set apart at the end of a plain list may be a label and those who are waiting.
    tail = sum(at >= gaps[0] for at in children) if len(gaps) == 1 and not usual else 0
    apart = gaps[0] if 1 < tail <= (len(lines) + 1) / 3 else None
    odd = set()
    for index, line, text, is_unlike in zip(children, lines, texts, unlike, strict=True):
        differs = {at for at, shape in usual.items() if _shape(line.at(at)) != shape}
        is_short = most_have_two_words and " " not in text
        if not names.unwrapped(text).startswith(names.FORMULA_STARTS) and (
            (is_unlike and most_are_names)
            or any(not line.at(at) for at in differs.intersection(parts[:2]))
            or len(differs) >= max(2, len(usual) / 2)
            or (index in openers and (differs or is_short))
            or (index == children[-1] and is_short and len(lines) > 3)
            or index == apart
        ):
            odd.add(index)
    return odd


def is_label(sheet: Sheet, index: int, reason: Reason | None) -> bool:
    """Whether a lone cell between children seems to head those below it."""
    text = sheet.lines[index].filled[0][:200]
    if reason is None:
        return sheet.lines[index + 1].filled == sheet.headings.filled
    if reason == "no_name":  # it stands in another column
        return text[0].isalpha()
    return reason == "remark" and bool(names.LABEL.search(text)) and not names.ASIDE.match(text)


def title(sheet: Sheet, first: int) -> str:
    """Return what heads the first children: the last label above them, or else the last title."""
    above = [line for line in sheet.lines[:first] if line != sheet.headings]
    lone = [line.filled[0].rstrip(" :") for line in above if len(line.filled) == 1]
    return next(filter(names.LABEL.search, reversed(lone)), lone[-1] if lone else "")


def _shape(cell: str) -> str:
    return "" if not cell else "address" if "@" in cell else "9" if re.search(r"\d", cell) else "a"
