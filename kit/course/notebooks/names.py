"""The notebooks' order, titles and file names, in the current language."""

from kit.progress.skills import GAMES
from kit.words import say
from kit.words.file_names import stem

#: What each numbered notebook is about, in order.
TOPICS: tuple[int | str, ...] = (*GAMES, "workshop", "going_first", "own_player", "own_activity")


def file_name(topic: int | str) -> str:
    """Return the name of a topic's notebook. The topic "welcome" comes before the rest."""
    if topic == "welcome":
        return f"00-{stem('file.welcome')}.ipynb"
    return f"{TOPICS.index(topic) + 1:02}-{stem(_title_key(topic))}.ipynb"


def teacher_name() -> str:
    return f"{stem('file.teacher')}.ipynb"


def title(topic: int | str) -> str:
    return say(_title_key(topic))


def _title_key(topic: int | str) -> str:
    return f"game.{topic}.title" if topic in GAMES else f"{topic}.title"
