"""The colours, named by what they are for."""

from typing import Final

INK: Final = "#22303C"
WHITE: Final = "#FFFFFF"
PAPER: Final = "#FFFDF7"
FAINT: Final = "#8C99A5"
GRASS: Final = "#C4E2A6"
SKY: Final = "#D5EEF8"
SAND: Final = "#F6E7C1"
ASPHALT: Final = "#5B6875"
KERB: Final = "#FFFDF6"
ROAD: Final = ("#F3EFE6", "#E6E0D2")  # in a diagram, where asphalt would be too dark
MARKING: Final = "#8794A1"
ROAD_LINE: Final = "#F6F8FA"
DARK_CHECK: Final = "#3D4955"
CONCRETE: Final = "#DDE3E8"
GREEN: Final = "#28804F"
PALE_GREEN: Final = "#D3EAD9"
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
DARK_SQUARE: Final = "#3F7A66"
LIGHT_SQUARE: Final = "#FBF0D5"
FRAME: Final = "#D9A35F"
PINK: Final = "#F77FB0"
PURPLE: Final = "#5B3C99"

PLAYER: Final = {"blue": "#1D5FD1", "red": "#D92B2B", "yellow": "#F5B800"}
PALE_PLAYER: Final = {"blue": "#D9E6FB", "red": "#FBDFDA", "yellow": "#FFF4CC"}


def mixed(colour: str, other: str, share: float) -> str:
    """Return `colour` with this share of `other` mixed in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return f"#{bytes(round(a + (b - a) * share) for a, b in pairs).hex().upper()}"
