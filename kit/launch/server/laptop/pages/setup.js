// Each test ends as "good", "fair" (a child can still play) or "bad". The page gives WORDS,
// and in TRIAL what a board needs to draw its menu.

const ECHOES = 5;
const SLOW_MS = 250;
const PATIENCE_MS = 8000;
const VOICES_MS = 3000;
const STYLES = ["container-type: inline-size", "height: 1dvh", "width: 1cqw", "touch-action: none"];
const SAVED_GAME_LETTERS = 50_000;
const NOTES = [523, 659, 784];
const NOTE_SECONDS = 0.25;

const byId = (id) => document.getElementById(id);
const after = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));

function show(id, state, key, values = {}) {
  const words = WORDS[key].replace(/{(\w+)}/g, (_, name) => values[name]);
  byId(id).dataset.state = state;
  byId(id).querySelector("p").textContent = words;
}

function report(test, state, outcome, values) {
  show(test, state, `${test}.${outcome}`, values);
  const states = [...document.querySelectorAll("li")].map((row) => row.dataset.state);
  const finished = states.every((each) => ["good", "fair"].includes(each));
  if (states.includes("bad")) show("verdict", "bad", "verdict.bad");
  else if (!finished) show("verdict", "busy", "checking");
  else if (states.includes("fair")) show("verdict", "fair", "verdict.fair");
  else show("verdict", "good", "verdict.good");
  if (states.includes("bad")) byId("start").hidden = true;
  byId("verdict").hidden = byId("after").hidden = !byId("start").hidden;
}

// No page can tell whether the volume is up, so the adult is asked.
async function ask(test, values) {
  const answers = byId(test).querySelector(".answers");
  report(test, "asking", "ask");
  answers.hidden = false;
  const heard = await new Promise((resolve) => {
    answers.onclick = ({ target }) => target.value && resolve(target.value === "yes");
  });
  answers.hidden = true;
  report(test, heard ? "good" : "fair", heard ? "good" : "unheard", values);
}

// Starts a board's own scripts out of sight, and returns whether they draw the menu.
function drawsBoard() {
  const board = document.body.appendChild(document.createElement("div"));
  const life = new AbortController();
  board.hidden = true;
  try {
    startLightBoard({ board, first: TRIAL.first, send() {}, signal: life.signal }).receive(TRIAL.drawing);
    return board.querySelector("canvas").getContext("2d").getImageData(2, 2, 1, 1).data[3] > 0;
  } catch {
    return false;
  } finally {
    life.abort();
    board.remove();
  }
}

function stores() {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      storage.setItem("kit123.trial", "x".repeat(SAVED_GAME_LETTERS));
      storage.removeItem("kit123.trial");
    }
    return true;
  } catch {
    return false;
  }
}

function testBrowser() {
  const hasInput = "PointerEvent" in window && "at" in Array.prototype;
  if (!(hasInput && STYLES.every((style) => CSS.supports(style)) && drawsBoard())) report("browser", "bad", "old");
  else if (!stores()) report("browser", "fair", "no_storage");
  else report("browser", "good", "good");
}

// The median time of a round trip in milliseconds, or null if no websocket gets through.
function echoTime() {
  const socket = new WebSocket(`ws://${location.host}/setup/echo`);
  const times = [];
  let sent = 0;
  const send = () => {
    sent = performance.now();
    socket.send("echo");
  };
  const answered = new Promise((resolve) => {
    socket.onopen = send;
    socket.onclose = () => resolve(null);
    socket.onmessage = () => {
      if (times.push(performance.now() - sent) < ECHOES) return send();
      resolve(Math.ceil(times.sort((a, b) => a - b)[Math.floor(ECHOES / 2)]));
    };
  });
  return Promise.race([answered, after(PATIENCE_MS, null)]).finally(() => socket.close());
}

async function testConnection() {
  show("connection", "busy", "checking");
  const ms = await echoTime();
  if (ms === null) {
    const page = fetch(location.href).then((answer) => answer.ok && !answer.redirected, () => false);
    const arrives = await Promise.race([page, after(PATIENCE_MS, false)]);
    report("connection", "bad", arrives ? "blocked" : "lost");
  } else if (ms > SLOW_MS) report("connection", "fair", "slow", { ms });
  else report("connection", "good", "good", { ms });
}

async function playNotes() {
  playInSilentMode();
  const audio = new AudioContext();
  await audio.resume();
  const volume = audio.createGain();
  volume.gain.value = 0.3;
  volume.connect(audio.destination);
  const notes = NOTES.map((pitch, index) => {
    const note = audio.createOscillator();
    note.frequency.value = pitch;
    note.connect(volume);
    note.start(audio.currentTime + index * NOTE_SECONDS);
    note.stop(audio.currentTime + (index + 0.8) * NOTE_SECONDS);
    return note;
  });
  await new Promise((resolve) => (notes.at(-1).onended = resolve));
  audio.close();
  return true;
}

async function testSound() {
  show("sound", "busy", "checking");
  const played = await Promise.race([playNotes().catch(() => false), after(PATIENCE_MS, false)]);
  if (played) await ask("sound");
  else report("sound", "fair", "none");
}

const localVoice = () => localVoices(document.documentElement.lang)[0]; // the one that a board would use

async function testVoice() {
  show("voice", "busy", "checking");
  // Voices arrive late, and not every browser says when. An iPad speaks only during a tap, so one
  // that is already there must be used without a wait.
  for (let waited = 0; !localVoice() && waited < VOICES_MS; waited += 100) await after(100);
  const voice = localVoice();
  if (!voice) return report("voice", "fair", "none");
  const speech = new SpeechSynthesisUtterance(WORDS["voice.sample"]);
  speech.voice = voice;
  speech.lang = voice.lang;
  speechSynthesis.speak(speech);
  await ask("voice", { name: voice.name });
}

let pointer = null;
byId("start").onpointerdown = (event) => (pointer = event.pointerType);
byId("start").onclick = async () => {
  byId("start").hidden = true;
  const touched = pointer === "touch" || pointer === "pen";
  report("touch", touched ? "good" : "fair", touched ? "good" : "none");
  // The tap that answers about the notes is the one that starts the voice.
  await testSound();
  await testVoice();
};
localVoice(); // the first call is what makes some browsers load their voices
testBrowser();
testConnection();
