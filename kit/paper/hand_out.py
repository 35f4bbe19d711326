"""One sheet to take home: a QR code that opens the kit, and how to use it."""

from kit.families import game_for, game_ids, scene_of
from kit.flow.links import set_out
from kit.inventing.shared_game import SharedGame
from kit.paper.addresses import LONGEST
from kit.paper.pdf import ink
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.letters import NoFontError
from kit.paper.pdf.qr import qr_code
from kit.paper.pdf.sheets import CENTRE, UPRIGHT, Sheets, with_less_ink
from kit.paper.sizes import Paper
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.art.numerals import numeral
from kit.scene.scene import WIDE
from kit.scene.shapes import Box, Circle, Shape
from kit.table.menu import Menu
from kit.table.options import Options
from kit.words import say


def hand_out(link: str, game: SharedGame | None, paper: Paper, *, on_binder: bool) -> bytes:
    """A PDF whose code opens `link`, which leads to `game`, or with none to the picture menu."""
    sheets = Sheets(paper, say("link.sheet.title"))
    sheets.page()
    heading, aim, pictures, steps, note, address = UPRIGHT.rows(22, 12, 108, 58, 18, 20, gap=4)
    blue, title, red = heading.columns(1, 4, 1, gap=4)
    sheets.draw(pieces.car("blue").fitted(blue), pieces.car("red").fitted(red))
    sheets.write(say("welcome.title"), title, 15, CENTRE, BOLD)
    sheets.write(say("link.sheet.title"), aim, 6.5, CENTRE)

    code, preview = pictures.columns(100, 86, gap=4)
    sheets.draw(qr_code(link).fitted(code))
    _add_preview(sheets, game, preview.grown(-1))

    opening = "link.sheet.wait_binder" if on_binder else "link.sheet.wait_site"
    playing = "link.sheet.choose" if game is None else "link.sheet.play"
    keys = "link.sheet.scan", opening, playing
    for number, (key, row) in enumerate(zip(keys, steps.rows(1, 1, 1), strict=True), start=1):
        badge, words = row.columns(14, 172, gap=4)
        digit = numeral(number, palette.WHITE).at(*badge.centre, 0.075)
        sheets.draw(Shape(Circle(*badge.centre, 6), palette.INK), digit)
        sheets.write(say(key), words, 4.8)

    sheets.write(say("link.sheet.binder" if on_binder else "link.sheet.site"), note, 3.6)
    if len(link) <= LONGEST:
        label, typed = address.rows(1, 2)
        sheets.write(say("link.sheet.address"), label, 3.6, font=BOLD)
        sheets.write(link, typed, 3.6)
    return sheets.finish()


def _add_preview(sheets: Sheets, game: SharedGame | None, room: Box) -> None:
    """What the link opens on, so that a child can tell when it has worked."""
    screen = set_out(game, Options(), seed=0).posed() if game else Menu(game_ids())
    scene, scale = scene_of(screen, WIDE), room.fit(*WIDE)
    frame = Box.around(*room.at(0.5, 0.44), WIDE.width * scale, WIDE.height * scale)
    sheets.draw(with_less_ink(ink.flatten(scene)).at(frame.x, frame.y, scale), within=frame)
    sheets.draw(Shape(frame.grown(0.4).rounded(1.5), stroke=palette.INK, width=1.2))
    title = say(f"game.{game.game.id}.title" if game else "link.welcome")
    if game and game.game != game_for(game.game.id):
        title = say("heading.changed", title=title)
    place = Box(frame.x, frame.bottom + 3, frame.width, 12)
    try:
        sheets.write((game and game.name) or title, place, 4.6, CENTRE, BOLD)
    except NoFontError:
        sheets.write(title, place, 4.6, CENTRE, BOLD)
