"""The sizes of paper, and those in millimetres on which the boards and the pieces must agree."""

from typing import Literal

from kit.scene.art import chance
from kit.scene.shapes import Box

Paper = Literal["a4", "letter"]
PAPERS: tuple[Paper, ...] = ("a4", "letter")
#: Millimetres to one unit of a race scene.
SCALE = 0.52
CAR = Box.around(0, 0, 37, 22)
SQUARE = Box.around(0, 0, 60, 60)
FLAG = Box.around(0, 0, 22, 30)
CARD_SCALE = 0.455
CARD = Box.around(0, 0, chance.CARD.width * CARD_SCALE, chance.CARD.height * CARD_SCALE)
DIE_SIDE = 32
CHECKERS_SIDE = 248
TIC_TAC_TOE_SIDE = 156
#: One sheet's share of a board that is joined from several.
PART = Box(0, 0, 252, 172)
