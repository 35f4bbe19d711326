"""Picks a font for a plan's text. Helvetica needs no file, but has only Western letters."""

import unicodedata
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from kit.paper.errors import PaperError
from kit.paper.pdf import fonts
from kit.words import say

REGULAR, BOLD, CODE = "Helvetica", "Helvetica-Bold", "Courier"
# Regular, bold and italic. All but the last have Helvetica's widths, so a page holds as much.
_FAMILIES = (
    ("liberationsans-regular.ttf", "liberationsans-bold.ttf", "liberationsans-italic.ttf"),
    ("arial.ttf", "arialbd.ttf", "ariali.ttf"),
    ("arial.ttf", "arial bold.ttf", "arial italic.ttf"),
    ("dejavusans.ttf", "dejavusans-bold.ttf", "dejavusans.ttf"),
)


def font_for(text: str, style: str) -> str:
    """`style`, or its like in an installed font. Raises `PaperError` if none has the letters."""
    foreign = {letter for letter in text if not letter.encode("cp1252", "ignore")}
    if not foreign:
        return style
    if leftward := {each for each in foreign if unicodedata.bidirectional(each) in ("R", "AL")}:
        raise PaperError(say("lessons.error.right_to_left", letters=_some(leftward)))
    lacking = foreign
    for names, letters in _installed(tuple(fonts.folders())):
        if foreign <= letters:
            return names[1 if style == BOLD else 0]
        lacking = min(lacking, foreign - letters, key=len)
    raise PaperError(say("paper.error.no_font", letters=_some(lacking)))


def _some(letters: set[str]) -> str:
    return " ".join(sorted(letters)[:5])


@cache
def _installed(folders: tuple[Path, ...]) -> list[tuple[list[str], set[str]]]:
    """The names under which ReportLab knows each family, and the letters that it has."""
    paths = {path.name.lower(): path for path in fonts.files_in(folders)}
    found = []
    for files in _FAMILIES:
        try:
            faces = [TTFont(file, paths[file]) for file in files]
        except (KeyError, TTFError):
            continue
        for face in faces:
            pdfmetrics.registerFont(face)
        regular, bold, italic = files
        pdfmetrics.registerFontFamily(regular, regular, bold, italic, bold)
        found.append((list(files), set(map(chr, faces[0].face.charToGlyph))))
    return found
