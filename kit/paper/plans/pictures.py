"""The pictures in a plan: the kit's figures, and a teacher's own files."""

from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from PIL import Image, ImageOps
from reportlab import platypus

from kit.paper.errors import PaperError
from kit.paper.pdf import ink
from kit.scene.scene import Scene
from kit.scene.shapes import Matrix
from kit.words import say

FIGURE_WIDTH, FIGURE_HEIGHT = 216, 126
PICTURE_HEIGHT = 260
POINTS_TO_A_PIXEL = 0.75  # as in a browser
MOST_PIXELS = 1600  # along a side: sharp across a page, and a photograph makes no huge file


class SceneFigure(platypus.Flowable):
    """A scene, as large as the room for a figure allows."""

    def __init__(self, scene: Scene, widest: float = FIGURE_WIDTH) -> None:
        super().__init__()
        self.scene = scene
        room = min(widest, FIGURE_WIDTH)
        self.scale = min(room / scene.size.width, FIGURE_HEIGHT / scene.size.height)
        self.width, self.height = (side * self.scale for side in scene.size)

    def draw(self) -> None:
        upright = Matrix(self.scale, 0, 0, -self.scale, 0, self.height)
        ink.draw(self.canv, ink.flatten(self.scene), upright)


def own_picture(folder: Path, address: str, widest: float) -> platypus.Flowable:
    """The file at `address` from `folder`. Nothing is fetched. Raises `PaperError`."""
    name = unquote(address)
    try:
        with Image.open(folder / name, formats=("PNG", "JPEG", "GIF", "WEBP")) as opened:
            opened.thumbnail((MOST_PIXELS, MOST_PIXELS))
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise PaperError(say("lessons.error.picture", name=name[:100])) from error
    on_white, file = Image.new("RGB", picture.size, "white"), BytesIO()
    on_white.paste(picture, mask=picture)
    on_white.save(file, "JPEG", quality=92)
    scale = min(POINTS_TO_A_PIXEL, widest / picture.width, PICTURE_HEIGHT / picture.height)
    return platypus.Image(file, picture.width * scale, picture.height * scale, hAlign="LEFT")
