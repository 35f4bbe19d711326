"""Record each phrase that has no clip, check it by ear, and delete the clips that nothing says."""

import argparse
import json
import random
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

import platformdirs

from kit.web import clips
from scripts.make_clips import listening, speaking
from scripts.make_clips.kokoro import Kokoro, Sound
from scripts.make_clips.wanted import wanted

#: Of each try in turn. A phrase that is heard wrong at all of them is left out.
SPEEDS = (0.97, 0.9, 1.0, 0.85)
#: Kokoro is at its best with 100 to 200 phonemes.
UTTERANCE_LETTERS = 130
UNFINISHED = 3  # the exit status when time ran out


class Recording:
    """One language's work. Clips wait in `cache` to be heard, so that none is made twice."""

    def __init__(self, language: str, cache: Path) -> None:
        self.language = language
        self.wanted = wanted(language)
        self.index = clips.index(language)
        self._folder, self._waiting = clips.FOLDER / language, cache / language
        self._folder.mkdir(exist_ok=True)
        self._waiting.mkdir(parents=True, exist_ok=True)
        self._cache = cache
        self._log = self._waiting / "misheard.json"
        self._misheard: dict[str, list[str]] = (
            json.loads(self._log.read_bytes()) if self._log.exists() else {}
        )

    def forget_left_out(self) -> None:
        for phrase in self.index["left_out"]:
            self._misheard.pop(phrase, None)
        self.index["left_out"].clear()

    def steps(self) -> Iterator[Callable[[], None]]:
        """Yield each piece of work that is left, once the one before it is done."""
        while to_do := self._to_do():
            tries = min(map(self._tries, to_do))
            due = [phrase for phrase in to_do if self._tries(phrase) == tries]
            # Shuffled, or Whisper would guess each number from the one before.
            random.Random(tries).shuffle(due)
            unmade = [phrase for phrase in due if not (self._waiting / _file(phrase)).exists()]
            for batch in _batches(unmade, lambda phrase: len(phrase) + 4, UTTERANCE_LETTERS):
                yield partial(self._make, batch, SPEEDS[tries])
            random.Random(tries + 1).shuffle(due)
            for batch in _batches(due, self._seconds, listening.WINDOW_SECONDS):
                yield partial(self._check, batch)

    def save(self) -> None:
        """Write the index, and delete what is no longer said."""
        index = {
            name: {phrase: part[phrase] for phrase in sorted(self.wanted) if phrase in part}
            for name, part in (("clips", self.index["clips"]), ("left_out", self.index["left_out"]))
        }
        text = json.dumps(index, ensure_ascii=False, indent=1) + "\n"
        (self._folder / "index.json").write_bytes(text.encode())
        self._log.write_text(json.dumps(self._misheard))
        for path in self._folder.glob("*.mp3"):
            if path.name not in index["clips"].values():
                path.unlink()

    def _to_do(self) -> list[str]:
        settled = self.index["clips"] | self.index["left_out"]
        return [phrase for phrase in self.wanted if phrase not in settled]

    def _tries(self, phrase: str) -> int:
        return len(self._misheard.get(phrase, ())) % len(SPEEDS)

    def _sound(self, phrase: str) -> Sound:
        return listening.decode((self._waiting / _file(phrase)).read_bytes())

    def _seconds(self, phrase: str) -> float:
        return len(self._sound(phrase)) / listening.RATE

    def _make(self, phrases: list[str], speed: float) -> None:
        phrases.sort(key=len, reverse=True)  # a long one needs no sentence to lead it
        sounds = speaking.speak(_kokoro(self._cache), phrases, self.language, speed)
        for phrase, sound in zip(phrases, sounds, strict=True):
            (self._waiting / _file(phrase)).write_bytes(speaking.mp3(sound))

    def _check(self, phrases: list[str]) -> None:
        sounds = {phrase: self._sound(phrase) for phrase in phrases}
        wrong = listening.misheard(_whisper(self._cache), sounds, self.language)
        for phrase in phrases:
            path = self._waiting / _file(phrase)
            if phrase in wrong:
                print(f"{self.language}: {phrase!r} was heard as {wrong[phrase]!r}", flush=True)
                self._misheard.setdefault(phrase, []).append(wrong[phrase])
                if not self._tries(phrase):
                    self.index["left_out"][phrase] = wrong[phrase]
            else:
                (self._folder / path.name).write_bytes(path.read_bytes())
                self.index["clips"][phrase] = path.name
                self._misheard.pop(phrase, None)
            path.unlink()
        self.save()


_kokoro, _whisper = cache(Kokoro), cache(listening.load)


def _file(phrase: str) -> str:
    plain = unicodedata.normalize("NFKD", phrase.lower()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z0-9]+", plain)[:4]
    return "-".join([*words, sha256(phrase.encode()).hexdigest()[:6]]) + ".mp3"


def _batches(phrases: list[str], size: Callable[[str], float], most: float) -> Iterator[list[str]]:
    batch: list[str] = []
    total = 0.0
    for phrase in phrases:
        total += (own := size(phrase))
        if batch and total > most:
            yield batch
            batch, total = [], own
        batch.append(phrase)
    if batch:
        yield batch


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.make_clips", description=__doc__)
    parser.add_argument("--language", choices=speaking.VOICES, help="this one alone")
    folder = platformdirs.user_cache_path("kit123-clips")
    parser.add_argument("--cache", type=Path, default=folder, help="a folder for the models")
    parser.add_argument("--again", action="store_true", help="try the left-out phrases again")
    stop = f"stop after about this long, with status {UNFINISHED}; the next run goes on"
    parser.add_argument("--seconds", type=float, default=float("inf"), help=stop)
    asked = parser.parse_args()
    end = time.monotonic() + asked.seconds
    for language in [asked.language] if asked.language else speaking.VOICES:
        recording = Recording(language, asked.cache)
        if asked.again:
            recording.forget_left_out()
        recording.save()
        for step in recording.steps():
            step()
            if time.monotonic() > end:
                return UNFINISHED
        index, size = clips.index(language), len(clips.pack(language))
        print(f"{language}: {len(index['clips'])} clips, {size:,} bytes")
        for phrase, heard in index["left_out"].items():
            print(f"  left out: {phrase!r}, heard as {heard!r}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
