"""A child's name and picture on a sheet, and a warning for each name that does not print well."""

from kit.paper.pdf.lettering import TextFitter
from kit.paper.pdf.letters import NoFontError, NoShaperError
from kit.paper.pdf.sheets import LEFT, Sheets, rule
from kit.progress.evidence import Child
from kit.scene.art.portraits import portrait
from kit.scene.shapes import Box, Matrix
from kit.words import say

SMALLEST_LEGIBLE = 1.4  # millimetres: about four points
PORTRAIT_SIZE = 108


class NameWriter:
    """Writes names on sheets, and collects the warnings."""

    def __init__(self) -> None:
        self.fitter = TextFitter()
        self._warnings: dict[str, str] = {}

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(self._warnings.values())

    def write(
        self, sheets: Sheets, child: Child, name: str, box: Box, size: float, align: float = LEFT
    ) -> bool:
        """Write all of `name`, or else return False and leave a line to write it on."""
        try:
            if sheets.write(name, box, size, align) < SMALLEST_LEGIBLE:
                self._warnings.setdefault(child.id, say("paper.warning.tiny", name=child.name))
        except NoFontError as error:
            self._warnings[child.id] = (
                say("paper.warning.no_shaper", name=child.name)
                if isinstance(error, NoShaperError)
                else say("paper.warning.no_font", name=child.name)
            )
            add_writing_line(sheets, box)
            return False
        return True


def add_writing_line(sheets: Sheets, box: Box) -> None:
    sheets.draw(rule(box.at(0, 0.85), box.at(1, 0.85)))


def add_portrait(sheets: Sheets, number: int, room: Box) -> None:
    scale = room.fit(PORTRAIT_SIZE, PORTRAIT_SIZE)
    sheets.repeat(portrait(number), Matrix.placing(*room.centre, scale))
