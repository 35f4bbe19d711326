"""Print what a child hears in each transcript, beside their taps, as a script to read aloud.

python -m scripts.print_scripts --language fr game-1 game-9
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from kit.words import LANGUAGES
from tests.transcripts import player

FOLDER = Path(player.__file__).parent


def script(name: str, language: str) -> Iterator[str]:
    """Yield the lines of a transcript's script: each step in brackets, and then what is said."""
    transcript = (FOLDER / f"{name}.txt").read_text("utf-8")
    played = player.replayed(transcript.replace("\nstart\n", f"\nlanguage: {language}\nstart\n"))
    for line in played.partition("\nstart\n")[2].splitlines():
        label, _, rest = line.strip().partition(" ")
        if label in ("tap", "press"):
            yield f"[{rest}]"
        elif label == "says":
            yield from (f"    {words}" for words in rest.split(" | "))


def main() -> None:
    names = [name.removesuffix(".txt") for name in player.BOARDS]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("names", nargs="*", help="such as game-1 or quiz-3; with none, every game")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in names]:
        parser.error(f"there is no transcript {unknown[0]}; choose from {', '.join(names)}")
    for name in arguments.names or [name for name in names if name.startswith("game")]:
        print(f"# {name}", *script(name, arguments.language), "", sep="\n")


if __name__ == "__main__":
    main()
