"""The standard that each skill works toward. The matches are model-written.

Each of the first three curricula's is one that the course's overview gives for a game with that
skill. docs/class.md has the sources of France's and Spain's.
"""

from typing import Final

#: By curriculum, each standard's code and its skills. `standard.CURRICULUM.N` has the Nth's words.
CURRICULA: Final[dict[str, dict[str, tuple[str, ...]]]] = {
    "common_core": {
        "K.CC.A.3": ("zero",),
        "K.CC.B.4": ("how_many", "count"),
        "K.CC.B.5": ("take",),
        "K.CC.C.6": ("who_has_more",),
        "K.CC.C.7": ("who_is_ahead",),
        "K.OA.A.1": ("flat", "two_dice"),
        "K.OA.A.2": ("dice_sum",),
        "K.OA.A.3": ("six",),
        "K.OA.A.4": ("finish",),
        "K.G.A.1": ("step", "diagonal"),
        "MP1": ("block", "lap", "stay_safe"),
        "MP7": ("chain", "win", "defend"),
    },
    "head_start": {
        "P-MATH 3": ("take", "zero", "how_many", "count"),
        "P-MATH 4": ("who_has_more", "who_is_ahead"),
    },
    "england": {
        "Number": ("take", "how_many", "six", "two_dice", "dice_sum"),
        "Numerical Patterns": ("who_has_more", "who_is_ahead"),
    },
    "france": {
        "Quantité": ("take", "zero", "how_many", "who_has_more", "two_dice", "blank", "dice_sum"),
        "Position": ("count", "count_on", "pass_car", "who_is_ahead", "six", "flat", "leave_pit"),
    },
    "spain": {
        "1.1": ("who_has_more", "who_is_ahead"),
        "1.2": ("take", "zero", "how_many", "count", "six", "two_dice", "blank", "dice_sum"),
        "1.3": ("pass_car", "flat", "leave_pit", "block"),
    },
}


def standard_for(skill: str, curriculum: str) -> tuple[int, str] | None:
    """Return the standard's place in its curriculum, from 1, and its code."""
    standards = enumerate(CURRICULA.get(curriculum, {}).items(), 1)
    return next(((place, code) for place, (code, skills) in standards if skill in skills), None)
