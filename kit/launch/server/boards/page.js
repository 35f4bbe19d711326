// Carries the light page's messages over a websocket, and opens another whenever it is lost.
// Each socket has a new board, which goes on from the game that the tab has saved.

const [FULL, OUT_OF_DATE] = [4000, 4001]; // as in socket.py
const TAB_KEY = "kit123.tab";
const OPENING_MS = 8000;
const RETRY_MS = [0, 250, 500, 1000, 2000];
const HIDDEN_MS = 60_000; // after which a page that is out of sight gives up its place
const IN_USE_MS = 60_000;

// The name by which the server holds this tab's place across a reload. It is in storage only
// between pages, so a duplicated tab gets a name of its own.
function tabName() {
  const name = read("sessionStorage", TAB_KEY).name ?? crypto.getRandomValues(new Uint32Array(3)).join("");
  addEventListener("pageshow", () => write("sessionStorage", TAB_KEY, {}));
  addEventListener("pagehide", () => write("sessionStorage", TAB_KEY, { name }));
  return name;
}

function socketAddress(version) {
  const address = new URL(location.pathname.replace(/\/?$/, "/board"), location.href.replace("http", "ws"));
  const token = new URLSearchParams(location.search).get("token");
  address.search = new URLSearchParams({ tab: tabName(), version, ...(token && { token }) });
  return address;
}

// Returns "there", "refused" (the link or the sign-in no longer holds) or "stopped".
async function askServer() {
  const asking = { cache: "no-store", redirect: "manual", signal: AbortSignal.timeout?.(3000) };
  const answer = await fetchFromHost(location.href, asking).catch(() => null);
  if (answer?.ok) return "there";
  return answer?.type === "opaqueredirect" || answer?.status === 403 ? "refused" : "stopped";
}

// Shows the tablet's own picture in the bar and in the browser's tab.
function showTablet(board, { name, picture }) {
  board.querySelector(".kit-tablet")?.remove();
  if (!name) return;
  const badge = Object.assign(document.createElement("div"), { className: "kit-tablet", title: name });
  badge.innerHTML = picture;
  board.querySelector(".kit-grown-ups").before(badge);
  document.querySelector("link[rel=icon]").href = `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

// Covers the board while the teacher wants the children's eyes, or with no `cover` uncovers it.
function showPause(board, cover) {
  const old = document.querySelector(".kit-paused");
  old?.remove();
  board.inert = Boolean(cover);
  if (!cover) return old && board.querySelector("canvas").focus({ preventScroll: true });
  const notice = Object.assign(document.createElement("div"), { className: "kit-paused" });
  notice.innerHTML = `<div aria-hidden="true">${cover.picture}</div><p role="alert"></p>`;
  notice.lastChild.textContent = cover.words;
  document.body.append(notice);
}

function startSocketBoard(board, { first, version, notices, waitingCars, launchLink }) {
  const address = socketAddress(version);
  let socket = null;
  let isGreeted = false;
  let hasPlayed = false;
  let failures = 0;
  let usedAt = Date.now();
  let timer = 0; // for the next try, or for the end of this one
  let hiding = 0;
  let hasEnded = false; // Binder has stopped this server

  // A message with no socket is dropped: a tap means nothing later.
  const send = (message) => {
    if (socket?.readyState !== WebSocket.OPEN) return;
    isGreeted ||= message.type === "size";
    if (isGreeted) socket.send(JSON.stringify({ ...message, sent: Date.now() / 1000 }));
  };

  const tell = (notice, picture) => {
    showPause(board, null);
    const detail = { ...notices[document.documentElement.lang][notice], picture };
    board.dispatchEvent(new CustomEvent("kit-lost", { detail }));
  };

  const drop = () => {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = null;
  };

  const explain = async () => {
    if (launchLink && (hasEnded ||= await hasBinderEnded())) return drop(), tell("ended");
    const server = await askServer();
    if (!failures) return; // a later try has got through
    // A hub starts a stopped server at a reload, which a tablet that nobody uses must not cause.
    if (server === "refused" && hasPlayed && Date.now() - usedAt < IN_USE_MS) location.reload();
    else if (server === "stopped" || hasPlayed) tell("stopped");
    else tell("blocked");
  };

  const retry = ({ code } = {}) => {
    drop();
    if (code === OUT_OF_DATE) return location.reload();
    if (code === FULL) tell("full", waitingCars);
    else if (failures) explain();
    const wait = RETRY_MS[failures++] ?? RETRY_MS.at(-1);
    // At odd times, so that a class does not come back all at once.
    if (!document.hidden) timer = setTimeout(connect, wait * (0.5 + Math.random()));
  };

  const connect = () => {
    drop();
    if (hasEnded) return;
    isGreeted = false;
    socket = new WebSocket(address);
    timer = setTimeout(retry, OPENING_MS);
    socket.onclose = retry;
    socket.onopen = () => light.greet();
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      [failures, hasPlayed] = [0, true];
      for (const message of JSON.parse(data)) {
        if (message.type === "joined") showTablet(board, message);
        if (message.type === "joined" || message.type === "pause") showPause(board, message.cover);
        light.receive(message);
      }
    };
  };

  const wake = () => {
    usedAt = Date.now();
    if (!socket) connect();
  };

  connect();
  const speech = (language) => location.pathname.replace(/\/?$/, `/speech/${language}`);
  const light = startLightBoard({ board, first, send, speech, signal: new AbortController().signal });
  board.addEventListener("kit-silent", () => {
    if (!failures) retry();
  });
  board.addEventListener("kit-go-on", (event) => {
    event.preventDefault();
    const language = `%26language%3D${light.shown.language}`;
    if (hasEnded) location.assign(light.shown.cars.includes("%3F") ? light.shown.cars + language : launchLink);
    else wake();
  });
  for (const type of ["pointerdown", "keydown", "online", "pageshow"]) addEventListener(type, wake, true);
  addEventListener("pagehide", drop);
  document.addEventListener("visibilitychange", () => {
    clearTimeout(hiding);
    if (document.hidden) hiding = setTimeout(drop, HIDDEN_MS);
    else wake();
  });
}
