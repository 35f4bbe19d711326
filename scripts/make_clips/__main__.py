"""Record each phrase that has no clip, check it by ear, and delete the clips that nothing says."""

import argparse
import json
import random
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import platformdirs

from kit.web import clips
from scripts.make_clips import listening, speaking
from scripts.make_clips.kokoro import Kokoro, Sound
from scripts.make_clips.wanted import file_name, wanted

#: Of each try in turn. A phrase that is heard wrong at all of them must be reworded.
SPEEDS = (0.97, 0.9, 1.0, 0.85)
#: Kokoro is at its best with 100 to 200 phonemes.
UTTERANCE_LETTERS = 130


class Recording:
    """One language's work. Clips wait in `cache` to be heard, so that none is made twice."""

    def __init__(self, language: str, cache: Path) -> None:
        self.language = language
        self.wanted = wanted(language)
        names = {phrase: file_name(phrase, language) for phrase in self.wanted}
        self.index = dict(names.items() & clips.index(language).items())
        self._folder, self._waiting = clips.FOLDER / language, cache / language
        self._folder.mkdir(exist_ok=True)
        self._waiting.mkdir(parents=True, exist_ok=True)
        self._cache = cache
        self.misheard: dict[str, list[str]] = {}

    def steps(self) -> Iterator[Callable[[], None]]:
        """Yield each piece of work that is left, once the one before it is done."""
        while to_do := self._to_do():
            tries = min(map(self._tries, to_do))
            due = [phrase for phrase in to_do if self._tries(phrase) == tries]
            # Shuffled, or Whisper would guess each number from the one before.
            random.Random(tries).shuffle(due)
            unmade = [phrase for phrase in due if not self._path(phrase).exists()]
            for batch in _batches(unmade, lambda phrase: len(phrase) + 4, UTTERANCE_LETTERS):
                yield partial(self._make, batch, SPEEDS[tries])
            random.Random(tries + 1).shuffle(due)
            for batch in _batches(due, self._seconds, listening.WINDOW_SECONDS):
                yield partial(self._check, batch)

    def save(self) -> None:
        """Write the index, and delete what is no longer said."""
        index = {phrase: self.index[phrase] for phrase in sorted(self.index)}
        text = json.dumps(index, ensure_ascii=False, indent=1) + "\n"
        (self._folder / "index.json").write_bytes(text.encode())
        for path in self._folder.glob("*.mp3"):
            if path.name not in index.values():
                path.unlink()

    def _to_do(self) -> list[str]:
        missing = (phrase for phrase in self.wanted if phrase not in self.index)
        return [phrase for phrase in missing if self._tries(phrase) < len(SPEEDS)]

    def _tries(self, phrase: str) -> int:
        return len(self.misheard.get(phrase, ()))

    def _path(self, phrase: str) -> Path:
        return self._waiting / file_name(phrase, self.language)

    def _sound(self, phrase: str) -> Sound:
        return listening.decode(self._path(phrase).read_bytes())

    def _seconds(self, phrase: str) -> float:
        return len(self._sound(phrase)) / listening.RATE

    def _make(self, phrases: list[str], speed: float) -> None:
        phrases.sort(key=len, reverse=True)  # a long one needs no sentence to lead it
        sounds = speaking.speak(_kokoro(self._cache), phrases, self.language, speed)
        for phrase, sound in zip(phrases, sounds, strict=True):
            self._path(phrase).write_bytes(speaking.mp3(sound))

    def _check(self, phrases: list[str]) -> None:
        sounds = {phrase: self._sound(phrase) for phrase in phrases}
        wrong = listening.misheard(_whisper(self._cache), sounds, self.language)
        for phrase in phrases:
            path = self._path(phrase)
            if phrase in wrong:
                print(f"{self.language}: {phrase!r} was heard as {wrong[phrase]!r}", flush=True)
                self.misheard.setdefault(phrase, []).append(wrong[phrase])
            else:
                (self._folder / path.name).write_bytes(path.read_bytes())
                self.index[phrase] = path.name
                self.misheard.pop(phrase, None)
            path.unlink()
        self.save()


_kokoro, _whisper = cache(Kokoro), cache(listening.load)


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
    asked = parser.parse_args()
    to_reword = 0
    for language in [asked.language] if asked.language else speaking.VOICES:
        recording = Recording(language, asked.cache)
        recording.save()
        for step in recording.steps():
            step()
        print(f"{language}: {len(recording.index)} clips, {len(clips.pack(language)):,} bytes")
        for phrase, heard in recording.misheard.items():
            print(f"  Reword {phrase!r}, which was heard as {heard}.")
        to_reword += len(recording.misheard)
    return 1 if to_reword else 0


if __name__ == "__main__":
    sys.exit(main())
