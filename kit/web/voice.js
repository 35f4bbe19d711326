// Speech, through voices that are on the device, or else a tone for each step.

const LONGEST_SPEECH_MS = 6000; // some engines never say that they have finished
const SCALE = [0, 2, 4, 5, 7, 9, 11]; // the major scale, in semitones

function localVoice(language) {
  const tag = (voice) => voice.lang.toLowerCase().replace("_", "-");
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && `${tag(voice)}-`.startsWith(`${language}-`),
  );
  const regions = navigator.languages.map((region) => region.toLowerCase());
  const fit = (voice) => 2 * regions.includes(tag(voice)) + Boolean(voice.default);
  return voices.sort((one, other) => fit(other) - fit(one))[0];
}

class Speaker {
  constructor(shown) {
    this.shown = shown;
    this.muted = Boolean(recall().muted);
    this.awake = false; // no browser lets a page make a sound before it is touched
    this.speaking = null;
    this.waiting = null; // one at most, so that nothing stale can pile up
    this.overtaken = false; // the child has acted since the present words began
  }

  get voice() {
    return localVoice(this.shown.language);
  }

  // iOS allows speech only if its first words begin inside a tap's own handler.
  touched() {
    this.overtaken = true;
    if (this.muted) return;
    this.audio ??= window.AudioContext && new AudioContext();
    if (this.audio?.state !== "running") this.audio?.resume().catch(() => {});
    if (this.primed || !this.voice) return void (this.awake = true);
    this.awake = this.primed = true;
    speechSynthesis.speak(this.utterance(""));
  }

  say(text, step = 0) {
    if (this.muted || !this.awake) return;
    if (!this.voice) return step && this.tone(step);
    // A prompt that the clock brought waits its turn. A count must keep time with the picture.
    if (this.speaking && !step && !this.overtaken) return void (this.waiting = text);
    this.hush();
    const utterance = (this.speaking = this.utterance(text));
    const next = () => {
      if (this.speaking !== utterance) return;
      const waiting = this.waiting;
      this.speaking = this.waiting = null;
      if (waiting) this.say(waiting);
    };
    utterance.onend = next;
    utterance.onerror = ({ error }) => {
      if (step && !["canceled", "interrupted"].includes(error)) this.tone(step);
      next();
    };
    setTimeout(next, LONGEST_SPEECH_MS);
    this.overtaken = false;
    speechSynthesis.speak(utterance);
  }

  hush() {
    this.speaking = this.waiting = null;
    window.speechSynthesis?.cancel();
  }

  setMuted(muted) {
    this.muted = muted;
    remember({ muted });
    if (muted) this.hush();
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
