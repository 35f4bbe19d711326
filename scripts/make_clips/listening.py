"""Checks clips by ear: Whisper writes down what it hears, and that is compared by its phonemes."""

import io
import re
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel, decode_audio

from scripts.make_clips.kokoro import Sound
from scripts.make_clips.speaking import as_read, phonemes

MODEL = "openai/whisper-small"
RATE = 16_000
GAP_SECONDS = 0.3
#: Whisper's cost is the same for any sound of up to 30 s, and it is poor at one short word.
WINDOW_SECONDS = 27
#: One phoneme in this many may differ, since Whisper must guess at spelling. None may in a number.
LENIENCY = 14
_ALIKE = str.maketrans("ɛɔəɐᵻβðɣʝŋ", "eoœeɪbdɡjn")  # noqa: RUF001


def load(cache: Path) -> WhisperModel:
    folder = cache / "whisper-small-int8"
    if not folder.exists():
        from ctranslate2.converters import TransformersConverter  # which imports PyTorch

        files = ["tokenizer.json", "preprocessor_config.json"]
        TransformersConverter(MODEL, copy_files=files).convert(str(folder), quantization="int8")
    return WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=1)


def decode(clip: bytes) -> Sound:
    """Return a clip's sound, and the gap that follows it in a window."""
    sound = decode_audio(io.BytesIO(clip), RATE)
    return np.concatenate([sound, np.zeros(int(GAP_SECONDS * RATE), np.float32)])


def misheard(model: WhisperModel, sounds: dict[str, Sound], language: str) -> dict[str, str]:
    """Listen to one window. Return what was heard in place of each phrase that was not right."""
    segments, _ = model.transcribe(
        np.concatenate(list(sounds.values())),
        language,
        beam_size=1,
        temperature=0,
        without_timestamps=True,
        max_new_tokens=200,
    )
    heard = _shares(list(sounds), " ".join(segment.text for segment in segments), language)
    return {phrase: words for phrase, words in heard.items() if not _fits(phrase, words, language)}


def _words(text: str, language: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", as_read(text, language).lower())


def _sounds(word: str, language: str) -> str:
    return re.sub("[ˈˌː -]", "", phonemes(word, language)).translate(_ALIKE)


def _shares(phrases: list[str], transcript: str, language: str) -> dict[str, str]:
    """Give each word of `transcript` to the phrase in whose place it was heard."""
    meant = [
        (phrase, letter)
        for phrase in phrases
        for word in _words(phrase, language)
        for letter in _sounds(word, language)
    ]
    words = _words(transcript, language)
    heard = [(n, letter) for n, word in enumerate(words) for letter in _sounds(word, language)]
    owners: list[list[str]] = [[] for _ in words]
    matcher = SequenceMatcher(None, [x for _, x in meant], [x for _, x in heard], autojunk=False)
    for _, start, end, first, last in matcher.get_opcodes():
        for at in range(first, last):
            place = start + (at - first) * (end - start) // (last - first)
            owners[heard[at][0]].append(meant[min(place, len(meant) - 1)][0])
    shares: dict[str, list[str]] = {phrase: [] for phrase in phrases}
    for word, claims in zip(words, owners, strict=True):
        if claims:
            shares[max(claims, key=claims.count)].append(word)
    return {phrase: " ".join(share) for phrase, share in shares.items()}


def _fits(phrase: str, heard: str, language: str) -> bool:
    # A word may sound otherwise in its phrase than alone: "dix voitures" is also "dis voiture".
    if len({_sounds(" ".join(_words(text, language)), language) for text in (phrase, heard)}) == 1:
        return True
    meant, got = (
        {word: _sounds(word, language) for word in _words(text, language)}
        for text in (phrase, heard)
    )
    if any(word.isdigit() and sounds not in got.values() for word, sounds in meant.items()):
        return False
    one, other = (
        "".join(_sounds(word, language) for word in _words(text, language))
        for text in (phrase, heard)
    )
    edits = SequenceMatcher(None, one, other, autojunk=False).get_opcodes()
    wrong = sum(max(b - a, d - c) for kind, a, b, c, d in edits if kind != "equal")
    return wrong <= len(one) // LENIENCY
