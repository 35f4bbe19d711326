// The recorded speech: one pack for each language, as `kit.web.clips.pack` makes it.

const PHRASE_GAP_SECONDS = 0.16;
const CLIPS_RETRY_MS = 30_000;
const SILENCE = 0.004; // an MP3 encoder puts some before each clip
// On the window, since each board in a notebook is a module of its own.
const packs = (window.kit123Speech ??= {}); // by language: `clips`, or else `failedAt`

const clipsOf = (language) => packs[language]?.clips;
const mayHaveClips = (language) => Boolean(packs[language] && !packs[language].failedAt);

async function loadClips(language, getClips) {
  if (packs[language] && !(Date.now() - packs[language].failedAt > CLIPS_RETRY_MS)) return;
  const pack = (packs[language] = {});
  try {
    pack.clips = new Clips(await getClips(language));
  } catch {
    pack.failedAt = Date.now();
  }
}

class Clips {
  constructor(bytes) {
    let start = new Uint8Array(bytes).indexOf(10) + 1;
    const { phrase, numeral, sizes } = JSON.parse(new TextDecoder().decode(bytes.slice(0, start)));
    if (!sizes.length) throw new Error("Nothing is recorded.");
    [this.phrase, this.numeral] = [new RegExp(phrase, "g"), new RegExp(numeral)];
    this.decoder = new OfflineAudioContext(1, 1, 44100); // which needs no touch first
    this.clips = new Map(sizes.map(([text, size]) => [text, { bytes: bytes.slice(start, (start += size)) }]));
    // A number must keep time with its step, so it cannot wait to be decoded.
    for (const [text, clip] of this.clips) if (this.numeral.test(text)) this.decode(clip);
  }

  decode(clip) {
    return (clip.sound ??= this.decoder.decodeAudioData(clip.bytes).then((buffer) => {
      const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > SILENCE);
      return { buffer, offset: Math.max(0, first) / buffer.sampleRate };
    }));
  }

  // Returns a promise of the sound of each phrase, or null if the text cannot be said.
  find(text, { whole }) {
    const phrases = (text.match(this.phrase) ?? []).map((each) => each.trim().replace(this.numeral, "$1"));
    const found = phrases.map((each) => this.clips.get(each)).filter(Boolean);
    if (!found.length || (whole && found.length < phrases.length)) return null;
    return found.map((clip) => this.decode(clip));
  }
}

// Plays `sounds` in turn, and not before `earliest`. Returns the function that stops them.
function playClips(audio, sounds, earliest, onEnd) {
  const sources = [];
  let isStopped = false;
  const play = async () => {
    let at = earliest;
    for (const sound of sounds) {
      const { buffer, offset } = await sound;
      if (isStopped) return;
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start((at = Math.max(at, audio.currentTime)), offset);
      at += buffer.duration - offset + PHRASE_GAP_SECONDS;
      sources.push(source);
    }
    sources.at(-1).onended = onEnd;
  };
  play().catch(onEnd);
  return () => {
    isStopped = true;
    for (const source of sources.splice(0)) source.stop();
  };
}
