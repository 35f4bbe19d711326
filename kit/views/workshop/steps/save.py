"""The "keep" step: save the game as a file, or print it."""

from kit.inventing.invention import Invention
from kit.paper import PAPERS, Paper, PaperError
from kit.scene.art.inventing import icon
from kit.views.parts.markup import words
from kit.views.workshop import markup
from kit.views.workshop.markup import div, tile
from kit.words import say


def html(invention: Invention) -> str:
    """The buttons that save and print, beside a preview of the game."""
    printers = (tile(icon("print"), say(f"workshop.print.{p}"), "print", p) for p in PAPERS)
    save = tile(icon("save"), say("workshop.save"), "save", kind="kit-main")
    return div(
        "kit-columns",
        div(
            "kit-card",
            div("kit-options kit-guesses", save, *printers),
            f"<p>{words('workshop.keep.note')}</p>",
        ),
        div(
            "kit-card kit-standing",
            markup.preview(invention),
            markup.faces_in_play(invention.rules),
        ),
    )


def printed(invention: Invention, paper: Paper) -> tuple[bytes, tuple[str, ...]]:
    """The PDF, and any warnings. Raises `PaperError` where the PDF libraries are missing."""
    try:
        from kit.paper.invented import invented_pdf
    except ImportError as error:  # as in a browser's kernel
        raise PaperError(say("workshop.print.missing")) from error
    return invented_pdf(invention, paper)
