// Keeps what is tapped as a link while Python loads, and then puts the board in the menu's place.
// The light page's scripts, records.js, offline.js and python.js come first.

const PATIENCE_MS = 90_000; // with no news at all
const HOST_PATIENCE_MS = 5000;
// How far along the road each step ends. Python's files fill the stretch up to "fetched".
const ROAD = { opened: 0.04, fetched: 0.7, started: 0.85, ready: 0.96 };
// Where a tab's game may have been saved. Earlier builds had the board in a frame.
const PAGES = ["./", "index.html", "lite/repl/", "lite/repl/index.html"];
const PLACE_KEY = "kit123.place"; // the driver's stop and car, as the board last drew them

const byId = (id) => document.getElementById(id);
const facts = JSON.parse(byId("facts").textContent);
// A "+" in a position joins two dice; it is not a space.
const parsed = (query) => new URLSearchParams(query.replace(/\+/g, "%2B"));
const link = parsed(location.search);
let resuming = gameOfThisTab();
// In the order in which the board will weigh them.
const asked = [resuming?.options?.language, link.get("language"), recall().options?.language];
const language = [...asked, ...navigator.languages, "en"]
  .map((tag) => String(tag).trim().toLowerCase().split(/[-_]/)[0])
  .find((code) => Object.keys(facts.words).includes(code));
const words = facts.words[language];
const tiles = [...byId("menu").querySelectorAll("button")];
const page = document.body.dataset;
const [board, more] = [byId("board"), byId("more")];
const toTeacher = document.querySelectorAll("[data-page=teacher]");
let running = new AbortController(); // which stops the worker, and the board's part of the page
let python = null;
let callsClass = false; // this board does
let holdsClass = true; // this browser does, or may
let done = 0;
let watchdog = 0;

// What the board will come back to. The child may have gone on from the game in the link.
function gameOfThisTab() {
  const kept = read("sessionStorage", GAME_KEY);
  const [path] = String(kept.link).split("?");
  const isOurs = PAGES.some((each) => new URL(each, location).pathname === path);
  return isOurs && `${parsed(kept.link.slice(path.length))}` === `${link}` ? kept.game : null;
}

function choice() {
  const [game, against] = resuming
    ? [resuming.sitting?.shared ?? resuming.sitting?.game, resuming.options?.against]
    : [link.get("game"), link.get("against")];
  return { game: String(game ?? ""), against: against || "friend" };
}

function showChoice() {
  const chosen = choice();
  const isChosen = (tile) => chosen[tile.name] === tile.value;
  for (const tile of tiles) tile.setAttribute("aria-pressed", isChosen(tile));
  // A changed game or a quiz, which a link may carry, has no tile.
  const isPicked = chosen.game.startsWith("own") || tiles.some((tile) => tile.name === "game" && isChosen(tile));
  byId("menu").classList.toggle("picked", isPicked);
  byId("menu").classList.toggle("computer", chosen.against === "computer");
  byId("caption").textContent = words[isPicked ? "site.loading" : "site.pick"];
}

// It is only a picture: the board works out the child's place afresh from their record.
function showPlace() {
  const { game, car } = read("localStorage", PLACE_KEY);
  const stop = car && !newCars() && tiles.find((tile) => tile.name === "game" && tile.value === game);
  for (const tile of tiles) tile.classList.toggle("own", tile === stop);
  byId("own").hidden = !stop;
  if (!stop) return;
  byId("own").dataset.game = game;
  byId("own").src = `data:image/svg+xml,${encodeURIComponent(car)}`;
  // Or a guest's bear would be driving to the flag.
  byId("car").replaceChildren(element("img", { alt: "", src: byId("own").src }));
}

function choose({ name, value }) {
  if (choice()[name] === value) return;
  const { game, against } = { ...choice(), [name]: value };
  if (link.get("game") !== game) link.delete("position");
  if (game) link.set("game", game);
  else link.delete("game");
  if (against === "computer") link.set("against", against);
  else link.delete("against");
  resuming = null;
  history.replaceState(null, "", `?${link}${location.hash}`); // where the board will read it
  showChoice();
}

function advance(to) {
  done = Math.max(done, to);
  byId("road").style.setProperty("--done", done);
  byId("road").setAttribute("aria-valuenow", Math.round(100 * done));
  clearTimeout(watchdog);
  watchdog = setTimeout(() => fail("site.failed", words["site.silent"]), PATIENCE_MS);
}

function fail(why, cause = "") {
  running.abort();
  clearTimeout(watchdog);
  page.state = "failed";
  const spoken = facts.words[document.documentElement.lang];
  byId("why").textContent = spoken[why];
  byId("cause").textContent = cause.trim().split("\n").pop().slice(0, 300);
  byId("retry").setAttribute("aria-label", spoken["site.retry"]);
  byId("retry").focus();
}

// Words the page's name and its links, and the line about playing with no network.
function speak(spoken) {
  document.documentElement.lang = spoken;
  document.title = facts.words[spoken]["welcome.title"];
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = facts.words[spoken][node.dataset.text];
    if (node.dataset.page) node.href = facts.pages[spoken][node.dataset.page];
  }
  // With no address, not even a long press opens the records.
  for (const link of holdsClass ? toTeacher : []) link.removeAttribute("href");
}

// A child can tap anything, but cannot yet multiply.
function askForAdult(event) {
  if (!holdsClass || (event.key && event.key !== "Enter")) return;
  const spoken = document.documentElement.lang;
  if (prompt(facts.words[spoken]["site.gate"])?.trim() === "156") location.assign(facts.pages[spoken].teacher);
}

// The teacher may have loaded a class in another tab.
async function lookForClass() {
  if (holdsClass !== (holdsClass = await hasClass())) speak(document.documentElement.lang);
  if (holdsClass && !callsClass && page.state === "playing" && board.querySelector(".kit-on-menu")) tryAgain();
}

function play() {
  clearTimeout(watchdog);
  board.querySelector(".kit-panel").append(more);
  page.state = "playing";
  board.inert = false;
  board.querySelector("canvas").focus({ preventScroll: true });
  const tell = (key) => () => {
    more.querySelector("#offline").dataset.text = key;
    speak(board.lang);
  };
  const refusal = isSecureContext ? "site.offline.failed" : "site.offline.insecure";
  // The speech may have been fetched before there was a service worker to keep it.
  const keepSpeech = () => fetch(facts.speech[board.lang]).then((file) => (file.ok ? file.blob() : Promise.reject()));
  keepOnDevice(new URL(".", location)).then(keepSpeech).then(tell("site.offline.ready"), tell(refusal)).then(python.prepareNextVisit);
}

// Returns the function that takes each of the board's messages.
function openBoard(send) {
  // The board looks for the game under this page's link, which a pick may have changed.
  if (resuming || savedGame()) saveGame(resuming);
  const first = facts.first[language];
  const speech = (spoken) => facts.speech[spoken];
  const { receive } = startLightBoard({ board, first, send, speech, signal: running.signal });
  byId("menu").inert = true; // a pick would now come too late
  return (message) => {
    if (message.type === "place") return void write("localStorage", PLACE_KEY, message.place);
    receive(message);
    if (message.type === "show" && board.inert) play();
  };
}

function startPython() {
  if (!window.WebAssembly || !window.DecompressionStream) return fail("site.too_old");
  if (location.protocol === "file:") return fail("site.no_host");
  let receive = null;
  const hear = (data) => {
    if (typeof data === "string") return receive(JSON.parse(data));
    if (data.step === "failed") return fail(page.state === "playing" ? "site.stopped" : "site.failed", data.cause);
    advance(ROAD[data.step] ?? ROAD.opened + Math.min(1, data.share) * (ROAD.fetched - ROAD.opened));
    if (data.step === "ready") [receive, callsClass] = [openBoard(python.send), data.role === "class"];
    if (callsClass) write("localStorage", PLACE_KEY, {}); // a class's map is nobody's
  };
  running = new AbortController();
  python = startWorker(facts.worker, "board", hear, running.signal);
  advance(ROAD.opened);
}

async function start() {
  // Not every browser has service workers, or allows them.
  await moveToNewBuild(() => !resuming?.sitting && page.state !== "playing").catch(() => {});
  startPython();
}

// A reload brings the files of the host's present build. But with no network it would bring the
// browser's page of error text, and it would lose a game that storage has refused.
async function tryAgain() {
  running.abort();
  resuming = gameOfThisTab();
  done = 0;
  page.state = "loading";
  board.inert = true;
  byId("menu").inert = false;
  showPlace();
  showChoice();
  const asking = { cache: "no-store", signal: AbortSignal.timeout?.(HOST_PATIENCE_MS) };
  const answer = GAME_KEY in unstored ? null : await fetch("./", asking).catch(() => null);
  if (answer?.ok) location.reload();
  else start();
}

if ("standalone" in navigator) document.querySelector("[rel=manifest]").href = "manifest-safari.json";
speak(language);
start();
lookForClass();
setInterval(() => document.hidden || lookForClass(), 2000);
for (const link of toTeacher) Object.assign(link, { tabIndex: 0, role: "link", onclick: askForAdult, onkeydown: askForAdult });
for (const node of document.querySelectorAll("[data-label]")) {
  node.setAttribute("aria-label", words[node.dataset.label]);
}
new MutationObserver(() => speak(board.lang)).observe(board, { attributeFilter: ["lang"] });
byId("retry").addEventListener("click", tryAgain);
board.addEventListener("kit-go-on", (event) => {
  event.preventDefault(); // a browser that is short of memory may end a worker without a word
  tryAgain();
});
for (const tile of tiles) tile.addEventListener("click", () => choose(tile));
showPlace();
showChoice();
