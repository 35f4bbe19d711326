"""A child at home, as a device stores them and as the file that moves them has them."""

import re
from dataclasses import dataclass, field
from typing import Any

from kit.progress import Progress, from_json, to_json
from kit.table.options import OPTIONS
from kit.words import say

FORMAT = 1
MOST_CHILDREN = 8
PICTURES = 32
LONGEST_NAME = 24
#: The language is the device's.
OWN_OPTIONS = tuple(name for name in OPTIONS if OPTIONS[name].remembered and name != "language")


@dataclass(frozen=True)
class Profile:
    picture: int
    has_chosen: bool = False  # the picture; the first child is given one, and chooses later
    name: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    finished: int = 0  # games, won or lost
    last_finished: str = ""  # that sitting, so that a reload or an undo does not count it again


def write(profile: Profile) -> dict[str, Any]:
    return vars(profile) | {"progress": to_json(profile.progress)}


def rows_in(stored: Any) -> dict[str, Any]:
    """Return each child's data, by id. Raises `ValueError`, for the adult, if there is none."""
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        raise ValueError(say("home.error.not_ours"))
    if stored["format"] > FORMAT:
        raise ValueError(say("home.error.newer"))
    if not isinstance(rows := stored.get("children", {}), dict):
        raise ValueError(say("home.error.not_ours"))
    return rows


def read(id: str, row: Any) -> Profile:
    """Return the child that `write` described. Raises `ValueError`, for the adult, if damaged."""
    try:
        fields = {name: row[name] for name in vars(Profile(0))}
        fields["progress"] = from_json(row["progress"], id)
        profile = Profile(**fields)
        kinds = [type(value) for value in vars(profile).values()]
        is_sound = (
            kinds == [type(value) for value in vars(Profile(0)).values()]
            and re.fullmatch(r"[0-9a-f]{1,32}", id)
            and profile.picture in range(PICTURES)
            and len(profile.name) <= LONGEST_NAME
            and profile.finished >= 0
            and all(n in OWN_OPTIONS and v in OPTIONS[n].values for n, v in profile.options.items())
        )
    except (KeyError, TypeError, ValueError):
        is_sound = False
    if not is_sound:
        raise ValueError(say("home.error.damaged"))
    return profile
