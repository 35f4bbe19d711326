// The recorded speech: one pack for each language, as `kit.web.clips.pack` makes it.

const PHRASE_GAP_SECONDS = 0.16;
const CLIPS_RETRY_MS = 30_000;
const SILENCE = 0.004; // an MP3 encoder puts some before each clip
// On the window, since each board in a notebook is a module of its own.
const packs = (window.kit123Speech ??= {}); // by language: `loading`, and then `clips` or `failedAt`

const clipsOf = (language) => packs[language]?.clips;
const mayHaveClips = (language) => Boolean(packs[language] && !packs[language].failedAt);
const fetchClips = async (address) => (await fetchFromHost(address)).arrayBuffer();

function loadClips(language, getClips) {
  if (packs[language] && !(Date.now() - packs[language].failedAt > CLIPS_RETRY_MS)) return;
  const pack = (packs[language] = {});
  pack.loading = (window.kit123GetClips ?? getClips)(language) // the site gives its notebooks one
    .then((bytes) => (pack.clips = new Clips(bytes)))
    .catch(() => (pack.failedAt = Date.now()))
    .then(() => delete pack.loading);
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
    for (const text of this.clips.keys()) if (this.numeral.test(text)) this.decode(text);
  }

  // Resolves to null if the browser cannot decode it, and the phrase then has no clip.
  decode(text) {
    const clip = this.clips.get(text);
    const trim = (buffer) => {
      const first = buffer.getChannelData(0).findIndex((sample) => Math.abs(sample) > SILENCE);
      return { buffer, offset: Math.max(0, first) / buffer.sampleRate };
    };
    return (clip.sound ??= this.decoder.decodeAudioData(clip.bytes).then(trim).catch(() => {
      this.clips.delete(text);
      this.hasGaps = true;
      return null;
    }));
  }

  // Returns a promise of the sound of each phrase, or null if the text cannot be said.
  find(text, { whole }) {
    const phrases = (text.match(this.phrase) ?? []).map((each) => each.trim().replace(this.numeral, "$1"));
    const found = phrases.filter((each) => this.clips.has(each));
    if (!found.length || (whole && found.length < phrases.length)) return null;
    return found.map((each) => this.decode(each));
  }
}

// Plays `sounds` in turn, and not before `earliest`. If one is missing it plays none, and calls
// `onGap`. Returns the function that stops them.
function playClips(audio, sounds, earliest, onEnd, onGap) {
  const sources = [];
  let isStopped = false;
  const play = async () => {
    const decoded = await Promise.all(sounds);
    if (isStopped) return;
    if (decoded.includes(null)) return onGap();
    let at = earliest;
    for (const { buffer, offset } of decoded) {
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
