// Notices when the board stops answering, and shows a picture with a button to go on.
// A host that can reconnect uses three events on the board's element. It hears "kit-silent" when
// the board stops answering, and cancels "kit-go-on" to take the button over. It sends "kit-lost"
// with the adult's `cause`, and perhaps a `text` and a `picture`, to show the notice at once.

// Ticks, not the time of day, which jumps when a tablet wakes.
const TICK_MS = 1000;
const QUIET_TICKS = 3; // of silence before the board is asked
const PATIENT_TICKS = 5; // for its answer
const IN_USE_TICKS = 30; // after a touch; a page that is left alone lets its host idle

const SLEEPING_CAR = `<svg viewBox="0 0 240 150" aria-hidden="true" stroke="#22303c"
  stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
  <path d="M22 118V96q0-14 16-16l20-28q4-6 12-6h58q8 0 13 6l24 28q36 2 36 24v14z" fill="#1d5fd1"/>
  <path d="M56 82l16-26h58l22 26z" fill="#fff"/>
  <path d="M82 67q7 9 14 0M112 67q7 9 14 0M172 44h16l-16 18h16M198 10h24l-24 27h24" fill="none"/>
  <circle cx="62" cy="120" r="19" fill="#6b7785"/><circle cx="162" cy="120" r="19" fill="#6b7785"/>
</svg>`;
const GO_ON = `<svg viewBox="0 0 100 100" aria-hidden="true">
  <path d="M37 26v48l39-24z" fill="#fff" stroke="#fff" stroke-width="6" stroke-linejoin="round"/>
</svg>`;

// JupyterHub takes a request without this header for another site's, and sends it round its sign-in.
function fetchFromHost(address, options) {
  const token = document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1];
  return fetch(address, { ...options, headers: token ? { "X-XSRFToken": token } : {} });
}

function lostNotice(words, inNotebook, { text, cause, picture }) {
  const notice = document.createElement("div");
  notice.className = "kit-lost";
  notice.innerHTML = `${picture ?? SLEEPING_CAR}<p role="alert"></p>`;
  notice.querySelector("p").textContent = text ?? (inNotebook ? words.lost_notebook : words.lost);
  if (inNotebook) return notice;
  const button = notice.appendChild(document.createElement("button"));
  if (cause) notice.appendChild(document.createElement("small")).textContent = cause;
  button.innerHTML = GO_ON;
  button.setAttribute("aria-label", words.go_on);
  button.onclick = async () => {
    const rest = () => setTimeout(() => button.classList.remove("kit-trying"), 600);
    button.classList.add("kit-trying");
    if (!button.dispatchEvent(new Event("kit-go-on", { bubbles: true, cancelable: true }))) return rest();
    // With no server, a reload would swap this picture for the browser's page of error text.
    const asking = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout?.(5000) };
    const isThere = await fetch(new URL("favicon.ico", location), asking).catch(() => null);
    if (isThere) location.reload();
    else rest();
  };
  return notice;
}

// Returns a function to call at each message from the board.
function watchConnection(shown, board, notebook, signal, { send, onLost, onFound }) {
  let quiet = 0;
  let unused = 0;
  let notice = null;
  let shownCause = null;
  const lose = (details = {}) => {
    if (notice && shownCause === details.cause) return;
    const [old, hadFocus] = [notice, board.contains(document.activeElement)];
    old?.remove();
    notice = board.appendChild(lostNotice(shown.words, notebook, details));
    shownCause = details.cause;
    if (hadFocus) notice.querySelector("button")?.focus();
    if (!old && !details.text) onLost();
  };
  const heard = () => {
    quiet = 0;
    if (!notice) return;
    if (notice.contains(document.activeElement)) board.querySelector("canvas").focus({ preventScroll: true });
    notice.remove();
    notice = null;
    onFound();
  };
  const tick = () => {
    unused += 1;
    if (document.hidden || (unused > IN_USE_TICKS && quiet <= QUIET_TICKS)) return;
    if (quiet++ % (QUIET_TICKS + PATIENT_TICKS) === QUIET_TICKS) send({ type: "ping" });
    if (quiet < QUIET_TICKS + PATIENT_TICKS || notice) return;
    lose();
    board.dispatchEvent(new Event("kit-silent"));
  };
  const used = () => {
    if (unused > IN_USE_TICKS) quiet = Math.max(quiet, QUIET_TICKS);
    unused = 0;
  };
  const timer = setInterval(tick, TICK_MS);
  for (const type of ["pointerdown", "keydown"]) {
    window.addEventListener(type, (event) => board.contains(event.target) && used(), {
      capture: true,
      signal,
    });
  }
  board.addEventListener("kit-lost", (event) => lose(event.detail), { signal });
  document.addEventListener("visibilitychange", used, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    notice?.remove();
  });
  return heard;
}
