"""The recorded speech: a folder for each language, with one MP3 file for each phrase.

`python -m scripts.make_clips` makes them. A page gets a language's clips as one pack.
"""

import json
import re
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
#: A sentence, or a first word with its comma, so that "Blue," and "3," are recorded only once.
#: clips.js gets both patterns in the pack, so they must mean the same in JavaScript.
PHRASE = r"[^\s,.!?…]+,(?=\s)|\S[^.!?…]*[.!?…]*(?:\s?[”»])?"
#: A numeral with only punctuation around it. "3," and "¡3!" are both the clip "3".
NUMERAL = r"^¡?([0-9]+)\s?[,.!]?$"


def phrases(text: str) -> list[str]:
    """Return the phrases of `text`, as the index names them."""
    return [re.sub(NUMERAL, r"\1", phrase.strip()) for phrase in re.findall(PHRASE, text)]


def index(language: str) -> dict[str, str]:
    """Return each phrase's file. It is empty for a language that has not been recorded."""
    path = FOLDER / language / "index.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


@cache
def pack(language: str) -> bytes:
    """Return a line of JSON that gives each phrase's size in bytes, and then the clips in order."""
    files = index(language)
    clips = {phrase: (FOLDER / language / name).read_bytes() for phrase, name in files.items()}
    sizes = [(phrase, len(clip)) for phrase, clip in clips.items()]
    head = json.dumps({"phrase": PHRASE, "numeral": NUMERAL, "sizes": sizes}, ensure_ascii=False)
    return b"".join([head.encode(), b"\n", *clips.values()])
