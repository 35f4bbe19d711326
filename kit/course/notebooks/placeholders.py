"""The notebooks' order and names, and the values of their placeholders."""

import re

from kit.course.source import kit_source
from kit.families import look_up
from kit.progress.skills import GAMES
from kit.words import say
from kit.words.file_names import language_links, stem

#: What each numbered notebook is about, in order from 0.
TOPICS: tuple[int | str, ...] = (
    *GAMES,
    "workshop",
    "going_first",
    "own_player",
    "own_activity",
    "my_class",
)


def file_name(topic: int | str) -> str:
    """Return the name of a topic's notebook. The topic "welcome" comes before the rest."""
    if topic == "welcome":
        return f"00-{stem('file.welcome')}.ipynb"
    return f"{TOPICS.index(topic):02}-{stem(_title_key(topic))}.ipynb"


def teacher_name() -> str:
    return f"{stem('file.teacher')}.ipynb"


def title(topic: int | str) -> str:
    return say(_title_key(topic))


def _title_key(topic: int | str) -> str:
    return f"game.{topic}.title" if topic in GAMES else f"{topic}.title"


def shared() -> dict[str, str]:
    """The passages that several notebooks have. Each is under its name in `shared.md`."""
    text = kit_source(lambda: "notebooks/shared.md").text
    _, *parts = map(str.strip, re.split(r"^## (\w+)$", text, flags=re.MULTILINE))
    return dict(zip(parts[::2], parts[1::2], strict=True))


def for_welcome() -> dict[str, str]:
    topics = "\n".join(f"- {_link(topic)}" for topic in TOPICS)
    return {
        "title": say("welcome.title"),
        "languages": language_links(lambda: file_name("welcome")),
        "read_aloud": _paragraphs("welcome.read"),
        "help": _paragraphs("welcome.help"),
        "contents": f"{topics}\n\n[{say('link.teacher')}]({teacher_name()})",
        "keys": _paragraphs("welcome.keys"),
        "voice": _paragraphs("welcome.voice"),
    }


def for_teacher() -> dict[str, str]:
    return {"title": say("link.teacher"), "neighbours": f"{_home()} · {_link(TOPICS[0])} →"}


def for_topic(topic: int | str) -> dict[str, str]:
    index = TOPICS.index(topic)
    before = [f"← {_link(TOPICS[index - 1])}"] if index else []
    after = [f"{_link(later)} →" for later in TOPICS[index + 1 : index + 2]]
    values = {"title": title(topic), "neighbours": " · ".join([*before, _home(), *after])}
    return values | _for_game(topic) if topic in GAMES else values


def _for_game(game: int | str) -> dict[str, str]:
    family, _ = look_up(game)
    puzzles = family.puzzles.screen.puzzles if family.puzzles else ()
    return {
        "read_aloud": "\n>\n".join(f"> {line}" for line in say(f"game.{game}.read").split("\n")),
        "teacher_note": _paragraphs(f"game.{game}.teacher"),
        **{
            f"puzzle_{n}": say(f"puzzle.{each.goal.name}")
            for n, each in enumerate(puzzles, start=1)
        },
    }


def _paragraphs(key: str) -> str:
    """A catalogue entry that has one paragraph to a line, as Markdown."""
    return say(key).replace("\n", "\n\n")


def _home() -> str:
    return f"[{say('link.welcome')}]({file_name('welcome')})"


def _link(topic: int | str) -> str:
    return f"[{title(topic)}]({file_name(topic)})"
