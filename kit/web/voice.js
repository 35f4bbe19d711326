// Speech: from recorded clips, or else through the device's voices, or else a tone for each step.

const LONGEST_SPEECH_MS = 6000; // some engines never say that they have finished
const CLIPS_PATIENCE_MS = 1500; // before the device's voice says a prompt whose clips are on their way
const SCALE = [0, 2, 4, 5, 7, 9, 11]; // the major scale, in semitones

const MOST_FAILURES = 3; // in a row, each with the next voice, before tones take over
// Apple's joke and robot voices, which its devices list first. Only Safari gives their family.
const NOVELTY = new RegExp(
  "com\\.apple\\.(speech\\.synthesis|eloquence)|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|" +
    "Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|" +
    "Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
);

// The best first.
function localVoices(language) {
  const tag = (voice) => voice.lang.toLowerCase().replace("_", "-");
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && `${tag(voice)}-`.startsWith(`${language}-`),
  );
  const regions = navigator.languages.map((region) => region.toLowerCase());
  const isPlain = (voice) => !NOVELTY.test(`${voice.name} ${voice.voiceURI}`);
  const fit = (voice) => 4 * isPlain(voice) + 2 * regions.includes(tag(voice)) + !!voice.default;
  return voices.sort((one, other) => fit(other) - fit(one));
}

// An iPad's silent mode mutes Web Audio, unless the page says that it plays, as a film does.
function playInSilentMode() {
  if (navigator.audioSession) navigator.audioSession.type = "playback";
}

class Speaker {
  constructor(shown, getClips) {
    this.shown = shown;
    // One at a time, since a notebook's answer does not say which language it holds.
    let last = Promise.resolve();
    this.getClips = (language) => (last = last.catch(() => {}).then(() => getClips(language)));
    this.quietAt = 0; // when the present effect ends, by the audio's clock
    this.muted = Boolean(recall().muted);
    this.awake = false; // no browser lets a page make a sound before it is touched
    this.hasSpoken = false; // words have really begun
    this.failures = {}; // by language: `inARow`, and `all`, which chooses the voice
    this.speaking = null;
    this.waiting = null; // one at most, so that nothing stale can pile up
    this.overtaken = false; // the child has acted since the present words began
  }

  get failed() {
    return (this.failures[this.shown.language] ??= { inARow: 0, all: 0 });
  }

  get hasGivenUp() {
    return this.failed.inARow >= MOST_FAILURES;
  }

  // Android lists voices that are not installed, so one that fails gives way to the next.
  get voice() {
    const voices = this.hasGivenUp ? [] : localVoices(this.shown.language);
    return voices[this.failed.all % voices.length];
  }

  get clips() {
    return this.audio?.state === "running" ? clipsOf(this.shown.language) : null;
  }

  get canSpeak() {
    const { language } = this.shown;
    return Boolean(this.voice || (mayHaveClips(language) && !clipsOf(language)?.hasGaps));
  }

  // A promise, if the clips cannot be played yet but soon may be.
  get clipsComing() {
    const { language } = this.shown;
    return !this.clips && mayHaveClips(language) && Promise.all([packs[language].loading, this.resuming]);
  }

  prepare() {
    if (!this.muted) loadClips(this.shown.language, this.getClips);
  }

  // iOS allows sound only if it first starts inside a tap's own handler, and a touch that slides
  // is no tap. So every touch tries, until one has worked.
  touched() {
    this.overtaken = true;
    if (this.muted) return;
    this.awake = true;
    this.prepare();
    playInSilentMode();
    this.audio ??= window.AudioContext && new AudioContext();
    if (this.audio?.state !== "running") this.resuming = this.audio?.resume().catch(() => {});
    if (!this.hasSpoken && this.voice) speechSynthesis.speak(this.utterance(""));
  }

  effect(name) {
    if (this.muted || this.audio?.state !== "running") return;
    this.stopEffect?.();
    const { seconds, stop } = playEffect(this.audio, name);
    [this.quietAt, this.stopEffect] = [this.audio.currentTime + seconds, stop];
  }

  languageChanged() {
    this.hush();
    if (this.awake) this.prepare();
  }

  // Unless something else is said first.
  sayWhen(ready, text) {
    this.hush();
    const held = (this.held = {});
    const patience = new Promise((resolve) => this.voice && setTimeout(resolve, CLIPS_PATIENCE_MS));
    Promise.race([ready, patience]).then(() => this.held === held && this.sayNow(text, 0));
  }

  say(text, step = 0) {
    if (this.muted || !this.awake) return;
    const coming = !step && this.clipsComing;
    if (coming) this.sayWhen(coming, text);
    else this.sayNow(text, step);
  }

  sayNow(text, step) {
    this.held = null;
    // One voice to a sentence. With no voice on the device, a part is better than nothing.
    const recorded = this.clips?.find(text, { whole: Boolean(this.voice) });
    if (!recorded && !this.voice) return step && this.tone(step);
    // A prompt that the clock brought waits its turn. A count must keep time with the picture.
    if (this.speaking && !step && !this.overtaken) return void (this.waiting = text);
    this.hush();
    if (step && this.audio && this.quietAt > this.audio.currentTime + TICK_SECONDS) {
      this.stopEffect(); // no effect is heard over a count
      this.quietAt = 0;
    }
    const utterance = (this.speaking = recorded ?? this.utterance(text));
    const next = () => {
      if (this.speaking !== utterance) return;
      const waiting = this.waiting;
      this.speaking = this.waiting = null;
      if (waiting) this.say(waiting);
    };
    this.overtaken = false;
    const sayAnotherWay = () => {
      const { waiting } = this;
      this.hush();
      this.sayNow(text, step);
      if (waiting) this.say(waiting);
    };
    if (recorded) return void (this.stopClips = playClips(this.audio, recorded, this.quietAt, next, sayAnotherWay));
    const { failed } = this;
    let hasBegun = false;
    const fail = () => {
      failed.inARow += 1;
      failed.all += 1;
    };
    utterance.onstart = () => {
      this.hasSpoken = hasBegun = true;
      failed.inARow = 0;
    };
    utterance.onend = next;
    utterance.onerror = ({ error }) => {
      const wasCutOff = ["canceled", "interrupted"].includes(error);
      if (!wasCutOff && error !== "not-allowed") fail();
      if (!wasCutOff && step) this.tone(step);
      next();
    };
    setTimeout(() => {
      if (this.speaking === utterance && !hasBegun) fail(); // some engines fail in silence
      next();
    }, LONGEST_SPEECH_MS);
    speechSynthesis.speak(utterance);
  }

  hush() {
    this.speaking = this.waiting = this.held = null;
    this.stopClips?.();
    window.speechSynthesis?.cancel();
  }

  setMuted(muted) {
    this.muted = muted;
    remember({ muted });
    if (!muted) return;
    this.hush();
    this.stopEffect?.();
  }

  utterance(text) {
    const utterance = new SpeechSynthesisUtterance(text);
    return Object.assign(utterance, { voice: this.voice, lang: this.voice.lang, rate: 0.95 });
  }

  tone(step) {
    if (!this.audio) return;
    const degree = Math.min(step, 3 * SCALE.length) - 1;
    const semitones = 12 * Math.floor(degree / SCALE.length) + SCALE[degree % SCALE.length];
    const [note, volume] = [this.audio.createOscillator(), this.audio.createGain()];
    const now = this.audio.currentTime;
    note.type = "triangle";
    note.frequency.value = 262 * 2 ** (semitones / 12);
    volume.gain.setValueAtTime(0.25, now);
    volume.gain.exponentialRampToValueAtTime(0.001, now + 0.35);
    note.connect(volume).connect(this.audio.destination);
    note.onended = () => volume.disconnect();
    note.start(now);
    note.stop(now + 0.35);
  }
}
