// Shows a page's HTML, and does for it what only a browser can. A host carries the messages.

const PAGE_KEY = "kit123.page";
const DRAFT_KEY = "kit123.workshop"; // plain text, unlike the rest
const PING_MS = 2000; // at which the page looks for news

// In the page's language, and in the browser's own variety of it, such as en-US.
function spellDates(html) {
  const formats = new Map();
  for (const time of html.querySelectorAll("time[lang]")) {
    const hasHour = time.dateTime.includes("T");
    if (!formats.has(hasHour)) {
      const local = navigator.languages.find((tag) => tag.split("-")[0] === time.lang);
      const day = { weekday: "short", day: "numeric", month: "short", year: "numeric", timeZone: "UTC" };
      formats.set(hasHour, new Intl.DateTimeFormat(local ?? time.lang, hasHour ? { ...day, hour: "numeric", minute: "2-digit" } : day));
    }
    // The classroom's clock, whatever the browser's time zone.
    time.textContent = formats.get(hasHour).format(new Date(`${time.dateTime}${hasHour ? "Z" : ""}`));
  }
}

// Returns a function that puts the keyboard back in its place, once the HTML has changed.
function holdFocus(view) {
  const controls = () => [...view.querySelectorAll("[data-press]:not(form)")];
  const focused = document.activeElement;
  const [press, place, asking] = [focused?.dataset.press, controls().indexOf(focused), view.querySelector("[data-focus]")];
  return (wanted) => {
    const find = (text) => controls().find((each) => each.dataset.press === text);
    // In a question the place is the safe answer, in case a key repeats.
    const question = view.querySelector("[data-focus]");
    const next = wanted ? find(wanted) : question !== asking && question;
    if (next) {
      next.focus({ preventScroll: true });
      next.scrollIntoView({ block: "nearest" });
      if ("glows" in next.dataset) pointAtFault(view, next);
    } else if (place >= 0 && (document.activeElement !== focused || focused.dataset.press !== press)) {
      (find(press) ?? (focused.isConnected ? focused : controls().slice(0, place + 1).pop()))?.focus({ preventScroll: true });
    }
  };
}

// Shows why a game cannot be played: the board, the warning, and the buttons that mend it.
function pointAtFault(view, fault) {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  view.querySelector(".kit-onward").scrollIntoView({ block: "nearest", behavior: still ? "instant" : "smooth" });
  const glow = { boxShadow: "0 0 0 9px #e8730c", scale: still ? 1 : 1.03, offset: 0.5 };
  for (const part of [fault, view.querySelector(".kit-standing .kit-preview")]) part.animate([glow], { duration: 700, iterations: 3 });
}

function saveFile(name, pieces) {
  const href = URL.createObjectURL(new Blob(pieces));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return bytes;
}

function withDraft(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // storage is full, or turned off
  }
}

// `notebook` is the element that scrolls, if the page is in a notebook. `getClips` is as for a board.
// Returns `receive`, for each message from the page; `greet`, which opens the page, as a new one
// needs; and `pause`, which shows a warning in place of the controls, or with none takes it away.
function startPage({ root, notebook, send, getClips, signal }) {
  const [warning, pictures, view] = [element("div", { className: "kit-paused-page" }), element("style"), element("div")];
  warning.setAttribute("aria-live", "assertive");
  root.classList.add("kit-page");
  root.replaceChildren(warning, pictures, view);
  const link = new URLSearchParams(notebook ? "" : location.search);
  const canvases = new WeakMap();
  let [board, chosen, pieces] = [null, null, []];

  const followBoard = () => {
    const place = view.querySelector("[data-board]");
    if (place === (board?.place ?? null)) return;
    board?.life.abort();
    board = place && { place, life: new AbortController() };
    if (!board) return;
    const settings = { board: place, first: JSON.parse(place.dataset.board), notebook, getClips, signal: board.life.signal };
    place.parentElement.style.setProperty("--window", notebook ? `${notebook.clientHeight}px` : "100dvh");
    Object.assign(board, startLightBoard({ ...settings, send: (message) => send({ type: "board", message }) }));
  };
  signal.addEventListener("abort", () => board?.life.abort());

  const show = ({ html, pictures: added = {}, focus, is_answer }) => {
    const refocus = holdFocus(view);
    for (const [id, svg] of Object.entries(added)) {
      pictures.append(`[data-picture="${id}"] { background-image: url("data:image/svg+xml,${encodeURIComponent(svg)}") }`);
    }
    if (html) {
      const { content } = element("template", { innerHTML: html });
      spellDates(content);
      const wasFull = view.querySelector("[data-fullscreen]");
      morphChildren(view, content);
      if (!wasFull) fillScreen(view.querySelector("[data-fullscreen]"));
      const { lang, dataset } = view.firstElementChild;
      if (!notebook && (document.documentElement.lang !== lang || document.title !== dataset.title)) {
        [document.documentElement.lang, document.title] = [lang, dataset.title];
        // Or a reload would go back to the language that the link asked for.
        if (link.has("language")) link.set("language", lang), history.replaceState(null, "", `?${link}`);
      }
      followBoard();
    }
    if (is_answer && chosen) showAsSent(chosen), (chosen = null);
    refocus(focus);
  };

  const stored = (isStored) => isStored || send({ type: "press", press: ["not_stored"] });
  const takes = {
    show,
    board: ({ message }) => board?.receive(message),
    draw(message) {
      const canvas = [...view.querySelectorAll("canvas")].find(({ dataset }) => dataset.canvas === message.canvas);
      if (!canvases.has(canvas)) canvases.set(canvas, new Replay(canvas));
      canvases.get(canvas).show({ ...message, still: message.still || matchMedia("(prefers-reduced-motion: reduce)").matches });
    },
    download({ name, piece, is_last }) {
      pieces.push(bytesOf(piece));
      if (is_last) saveFile(name, pieces.splice(0));
    },
    keep: ({ kept }) => notebook || write("sessionStorage", PAGE_KEY + location.pathname, { kept, play: link.get("play") }),
    draft: ({ text }) => withDraft((storage) => storage.setItem(DRAFT_KEY, text)),
    site: ({ site }) => remember({ site }),
    invention: (message) => stored(storeInvention(message)),
  };

  const greet = () => {
    const [{ format, options, site }, tab] = [recall(), read("sessionStorage", PAGE_KEY + location.pathname)];
    const isBack = !notebook && (view.firstChild || performance.getEntriesByType("navigation")[0]?.type !== "navigate");
    send({
      type: "open",
      linked: link.get("language"),
      languages: [format === STORAGE_FORMAT && options?.language, ...navigator.languages],
      kept: isBack && tab.play === link.get("play") ? tab.kept : null,
      play: link.get("play"),
      address: location.origin + location.pathname, // with no query, where a token may be
      site,
      draft: withDraft((storage) => storage.getItem(DRAFT_KEY)),
      inventions: storedInventions().slice(0, 500).map(({ text }) => text), // as in shelf.py
      places: Object.fromEntries(storedInventions().slice(0, 500).map(({ name, place }) => [name, place])),
    });
    board?.greet();
  };

  let focused = null;
  const pause = (words = "") => {
    if (warning.textContent === words) return;
    if (words) focused = document.activeElement;
    [warning.textContent, view.inert] = [words, Boolean(words)];
    if (!words) focused?.focus({ preventScroll: true });
  };

  const pings = setInterval(() => document.hidden || send({ type: "ping" }), PING_MS);
  signal.addEventListener("abort", () => clearInterval(pings));
  document.addEventListener("visibilitychange", () => document.hidden || send({ type: "ping" }), { signal });
  watchControls(view, send, (control) => (chosen = control), signal);
  return { receive: (message) => takes[message.type]?.(message), greet, pause };
}
