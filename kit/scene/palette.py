"""The colours, named by what they are for."""

from typing import Final

INK: Final = "#22303C"
WHITE: Final = "#FFFFFF"
PAPER: Final = "#FFFDF7"
FAINT: Final = "#8C99A5"
GRASS: Final = "#CDE8B5"
SKY: Final = "#D5EEF8"
SAND: Final = "#F6E7C1"
ASPHALT: Final = "#5B6875"
KERB: Final = "#FFFDF6"
ROAD: Final = ("#F3EFE6", "#E6E0D2")  # in a diagram, where asphalt would be too dark
MARKING: Final = "#C2BAA6"
GREEN: Final = "#28804F"
YELLOW: Final = "#FFC533"
PALE_YELLOW: Final = "#FFEDB0"
ORANGE: Final = "#E8730C"
RUST: Final = "#B85400"  # an orange that is dark enough to write with
GREY: Final = "#6B7785"
GLASS: Final = "#DDF1FF"
WOOD: Final = "#EBC88F"
CRUST: Final = "#B5702F"
SKIN: Final = "#D9A06B"
STEEL: Final = "#B9C6D2"
DARK_SQUARE: Final = "#4C6B5A"
PINK: Final = "#F77FB0"
PURPLE: Final = "#5B3C99"

PLAYER: Final = {"blue": "#1D5FD1", "red": "#D92B2B", "yellow": "#F5B800"}
PALE_PLAYER: Final = {"blue": "#D9E6FB", "red": "#FBDFDA", "yellow": "#FFF4CC"}
