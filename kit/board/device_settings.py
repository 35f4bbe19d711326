"""Reads what a device remembers: the last game, and the adult's options."""

from typing import Any, NamedTuple

from kit.families import game_ids
from kit.rules.base import GameId
from kit.table.options import OPTIONS

FORMAT = 1


class DeviceSettings(NamedTuple):
    game: GameId | None
    options: dict[str, Any]


def read(stored: Any) -> DeviceSettings:
    """Return the settings in `stored`, passing over anything that is unknown."""
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        return DeviceSettings(None, {})
    chosen = stored["options"] if isinstance(stored.get("options"), dict) else {}
    remembered = (name for name, option in OPTIONS.items() if option.remembered)
    return DeviceSettings(
        next((game for game in game_ids() if game == stored.get("game")), None),
        {
            name: chosen[name]
            for name in remembered
            if chosen.get(name, ...) in OPTIONS[name].values
        },
    )
