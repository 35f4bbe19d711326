"""Turns phrases into sound with Kokoro, and sound into MP3."""

import io
import re
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import av
import espeakng_loader
import numpy as np
from kokoro_onnx.config import DEFAULT_VOCAB
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

from scripts.make_clips.kokoro import FRAME, RATE, Kokoro, Sound
from scripts.make_clips.wanted import respelled

#: Each language's voice, eSpeak's name for it, and a sentence for a short phrase to follow.
VOICES = {
    "en": ("af_heart", "en-us", "Now listen to this."),
    "fr": ("ff_siwis", "fr-fr", "Écoute bien la suite."),
    "es": ("ef_dora", "es-419", "Escucha lo que sigue."),
}
PAUSE_FRAMES = 10
#: A phrase of fewer phonemes comes out wrong at the start of an utterance.
SHORT = 18
MP3_RATE, MP3_BITS_A_SECOND = 22_050, 20_000


@cache
def _espeak(language: str) -> Any:
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    return EspeakBackend(
        VOICES[language][1],
        preserve_punctuation=True,
        with_stress=True,
        language_switch="remove-flags",
    )


def as_read(text: str, language: str) -> str:
    """Return `text` as the voice should read it."""
    text = re.sub(r"[“”«»¡¿]", "", text).replace("’", "'")  # noqa: RUF001
    text = re.sub(r"\s+(?=[?!:;,.])", "", " ".join(text.split()))
    return respelled(text, language)


@cache
def phonemes(text: str, language: str) -> str:
    read = "".join(_espeak(language).phonemize([text], strip=True))
    return "".join(letter for letter in read if letter in DEFAULT_VOCAB)


def speak(model: Kokoro, phrases: list[str], language: str, speed: float) -> list[Sound]:
    """Say `phrases` as one utterance, and cut it at the pauses between them."""
    voice, _, lead = VOICES[language]
    texts = [as_read(phrase, language) for phrase in phrases]
    parts = [phonemes(text + "." * text[-1].isalnum(), language) + " " for text in texts]
    if len(parts[0]) < SHORT:
        parts.insert(0, phonemes(lead, language) + " ")
    tokens = [0, *(DEFAULT_VOCAB[letter] for letter in "".join(parts).strip()), 0]
    spaces = list(accumulate(map(len, parts)))[:-1]  # the token between each two parts
    least = [PAUSE_FRAMES if n + 1 in spaces else 1 for n in range(len(tokens))]
    sound, lengths = model.run(tokens, least, voice, speed)
    starts = [0, *accumulate(frames * FRAME for frames in lengths)]
    cuts = [_quietest(sound, starts[space - 1], starts[space + 1]) for space in spaces]
    pieces = [sound[start:end] for start, end in pairwise([0, *cuts, len(sound)])]
    return [_trimmed(piece) for piece in pieces[-len(phrases) :]]


def mp3(sound: Sound) -> bytes:
    """Return bare MP3 frames. The page skips the encoder's silence at the start."""
    file = io.BytesIO()
    with av.open(file, "w", "mp3", options={"write_xing": "0", "id3v2_version": "0"}) as container:
        stream: Any = container.add_stream("libmp3lame", MP3_RATE, {"abr": "1"})
        stream.layout, stream.bit_rate = "mono", MP3_BITS_A_SECOND
        frame = av.AudioFrame.from_ndarray(sound[None], format="fltp", layout="mono")
        frame.sample_rate = RATE
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def _loudness(sound: Sound, width: int) -> Sound:
    power = np.convolve(sound**2, np.ones(width, np.float32) / width, "same")
    return np.asarray(np.sqrt(power), np.float32)


def _quietest(sound: Sound, start: int, end: int) -> int:
    margin = 2 * FRAME
    around = _loudness(sound[start - margin : end + margin], margin)[margin:-margin]
    return start + int(around.argmin())


def _trimmed(sound: Sound) -> Sound:
    """Return `sound` with no silence at its ends, and as loud as every other clip."""
    loudness = _loudness(sound, RATE // 100)
    heard = np.flatnonzero(loudness > loudness.max() / 60)
    sound = sound[heard[0] : heard[-1] + RATE // 50].copy()
    fade = np.linspace(0, 1, RATE // 250, dtype=np.float32)
    sound[: len(fade)] *= fade
    sound[-len(fade) :] *= fade[::-1]
    gain = min(0.12 / float(np.sqrt(np.mean(sound**2))), 0.9 / float(abs(sound).max()))
    return sound * np.float32(gain)
