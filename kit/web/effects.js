// The table's sounds, made with Web Audio. A board names one, and words wait until it has ended.

const TICK_SECONDS = 0.02; // so short that the step's number is not kept waiting

// Each part is a burst of noise about `hertz`, or a `wave` at it. It dies away over `seconds`.
const EFFECTS = {
  step: [{ wave: "square", hertz: 140, seconds: TICK_SECONDS, loudness: 0.05 }],
  card: [{ hertz: 1400, to: 3600, seconds: 0.14, loudness: 0.2 }],
  shuffle: [0, 1, 2, 3, 4, 5].map((n) => ({ at: 0.055 * n, hertz: 2400, seconds: 0.05, loudness: 0.16 })),
  dice: [0, 0.06, 0.15, 0.2, 0.31, 0.38].map((at, n) => ({ at, hertz: 900 + 370 * (n % 3), seconds: 0.04, loudness: 0.4 })),
  tire: [{ hertz: 6000, to: 2500, seconds: 0.7, loudness: 0.14 }],
  cheer: [
    ...[523, 659, 784, 1047].map((hertz, n) => ({ wave: "triangle", at: 0.11 * n, hertz, seconds: 0.4, loudness: 0.12 })),
    { hertz: 1500, at: 0.1, seconds: 0.7, loudness: 0.07 },
  ],
};

function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(new Float32Array(buffer.length).map(() => 2 * Math.random() - 1), 0);
  return new AudioBufferSourceNode(audio, { buffer });
}

// Returns how many `seconds` it lasts, and the function to `stop` it.
function playEffect(audio, name) {
  const output = new GainNode(audio);
  output.connect(audio.destination);
  const ends = (EFFECTS[name] ?? []).map(({ wave, hertz, to = hertz, at = 0, seconds, loudness }) => {
    const [start, end] = [audio.currentTime + at, audio.currentTime + at + seconds];
    const source = wave ? new OscillatorNode(audio, { type: wave }) : noise(audio, seconds);
    const pitched = wave ? source : source.connect(new BiquadFilterNode(audio, { type: "bandpass" }));
    pitched.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(loudness / 40, end);
    pitched.connect(volume).connect(output);
    source.start(start);
    source.stop(end);
    return at + seconds;
  });
  return { seconds: Math.max(0, ...ends), stop: () => output.disconnect() };
}
