// Keeps what is tapped as a link, and shows how far Python has got. The board is in a frame behind
// the menu, where board.js reads that link and reports back. The board's storage.js comes first.

const FRAME = "lite/repl/";
const PATIENCE_MS = 90_000; // with no news at all
// How far along the road each step ends. Python's files fill the stretch up to "fetched".
const ROAD = { opened: 0.04, started: 0.15, fetched: 0.7, kernel: 0.85, imported: 0.96 };

const element = (id) => document.getElementById(id);
const facts = JSON.parse(element("facts").textContent);
// A "+" in a position joins two dice; it is not a space.
const link = new URLSearchParams(location.search.replace(/\+/g, "%2B"));
let resuming = gameOfThisTab();
// In the order in which the board will weigh them.
const asked = [resuming?.options?.language, link.get("language"), recall().options?.language];
const language = [...asked, ...navigator.languages, "en"]
  .map((tag) => String(tag).trim().toLowerCase().split(/[-_]/)[0])
  .find((code) => Object.keys(facts.words).includes(code));
const words = facts.words[language];
const tiles = [...element("menu").children];
const frame = document.createElement("iframe");
let done = 0;
let watchdog = 0;

// What the board will come back to. The child may have gone on from the game in the link.
function gameOfThisTab() {
  const kept = read("sessionStorage", GAME_KEY);
  const [path, query = ""] = String(kept.link).split("?");
  const isOurs = path.startsWith(new URL(FRAME, location).pathname) && query === String(link);
  return isOurs ? kept.game : null;
}

function choice() {
  const [game, against] = resuming
    ? [resuming.sitting?.game, resuming.options?.against]
    : [link.get("game"), link.get("against")];
  return { game: String(game ?? ""), against: against || "friend" };
}

function showChoice() {
  const chosen = choice();
  const isChosen = (tile) => chosen[tile.name] === tile.value;
  for (const tile of tiles) tile.setAttribute("aria-pressed", isChosen(tile));
  const game = tiles.find((tile) => tile.name === "game" && isChosen(tile));
  element("menu").classList.toggle("picked", Boolean(game));
  element("menu").classList.toggle("computer", chosen.against === "computer");
  element("caption").textContent = words[game ? "site.loading" : "site.pick"];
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
  history.replaceState(null, "", `?${link}`); // for a reload
  frame.dataset.order = JSON.stringify({ link: String(link), forget: GAME_KEY });
  showChoice();
}

function advance(to) {
  done = Math.max(done, to);
  element("road").style.setProperty("--done", done);
  element("road").setAttribute("aria-valuenow", Math.round(100 * done));
  clearTimeout(watchdog);
  watchdog = setTimeout(() => fail("site.failed"), PATIENCE_MS);
}

function fail(why, cause = "") {
  if (document.body.dataset.state !== "loading") return;
  document.body.dataset.state = "failed";
  element("why").textContent = words[why];
  element("cause").textContent = cause;
  element("retry").focus();
}

// The board covers this page's own link, so Grown-ups gets one, in the board's language.
function offerNotebooks(board) {
  const offer = board.querySelector(".kit-panel").appendChild(document.createElement("a"));
  offer.className = "kit-notebooks";
  offer.target = "_blank";
  const reword = () => {
    const spoken = facts.words[board.lang] ? board.lang : language;
    offer.textContent = facts.words[spoken]["site.open_notebooks"];
    offer.href = new URL(facts.notebooks[spoken], location);
    nameThePage(spoken);
  };
  new MutationObserver(reword).observe(board, { attributeFilter: ["lang"] });
  reword();
}

function nameThePage(spoken) {
  document.documentElement.lang = spoken;
  document.title = frame.title = facts.words[spoken]["welcome.title"];
}

function play() {
  clearTimeout(watchdog);
  offerNotebooks(frame.contentDocument.querySelector(".kit-board"));
  // The board's "Go on" reloads only its frame, which would be blank until Python is back.
  frame.addEventListener("load", () => location.reload());
  document.body.dataset.state = "playing";
  frame.inert = false;
  frame.contentDocument.querySelector("canvas").focus({ preventScroll: true });
}

function hear({ source, data }) {
  if (source !== frame.contentWindow || document.body.dataset.state === "playing") return;
  if (data.step === "failed") fail("site.failed", data.cause);
  else if (data.step === "painted") play();
  else if (data.step !== "fetching") advance(ROAD[data.step] || 0);
  else {
    const share = Math.min(1, data.bytes / facts.pythonBytes);
    advance(ROAD.started + share * (ROAD.fetched - ROAD.started));
  }
}

nameThePage(language);
for (const node of document.querySelectorAll("[data-label]")) {
  node.setAttribute("aria-label", words[node.dataset.label]);
}
element("notebooks").textContent = words["site.notebooks"];
element("notebooks").href = facts.notebooks[language];
element("retry").addEventListener("click", () => location.reload());
for (const tile of tiles) tile.addEventListener("click", () => choose(tile));
showChoice();

if (typeof WebAssembly === "undefined") fail("site.too_old");
else if (location.protocol === "file:") fail("site.no_host");
else {
  window.addEventListener("message", hear);
  frame.dataset.order = JSON.stringify({ link: String(link) });
  frame.inert = true;
  frame.allow = "autoplay; fullscreen";
  frame.src = `${FRAME}index.html?kernel=python`;
  // An error page loads too, but has no board.js to say so.
  frame.addEventListener("load", () => setTimeout(() => done || fail("site.failed"), 1000));
  document.body.append(frame);
  advance(0);
}
