// Tells the board how large it may be, and keeps a whiteboard's screen on.

// Up to this width, the caption and the turn's buttons do not fit in one row. An upright tablet
// gets two rows. On a phone, the buttons open with the panel.
const ONE_ROW_PX = 940;
const PHONE_PX = 600;

// Returns a function that reports the size again, at which the board repaints everything.
function watchSize(send, board, notebook, signal) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const name = board.querySelector(".kit-game-name"); // which has no height while it is empty
  let last = null;
  let timer = 0;
  const report = () => {
    const height = notebook ? notebook.clientHeight - 12 : window.innerHeight;
    const isNarrow = board.clientWidth <= ONE_ROW_PX;
    const hasTwoRows = isNarrow && board.clientWidth > PHONE_PX && height > board.clientWidth;
    board.classList.toggle("kit-two-rows", hasTwoRows);
    board.classList.toggle("kit-compact", isNarrow && !hasTwoRows);
    const size = {
      width: board.clientWidth,
      height: height - board.querySelector(".kit-bar").offsetHeight - name.offsetHeight,
      ratio: window.devicePixelRatio,
      still: reducedMotion.matches,
    };
    if (size.width < 50 || size.height < 50 || JSON.stringify(size) === last) return;
    const facts = last ? {} : deviceFacts(notebook);
    last = JSON.stringify(size);
    send({ type: "size", ...size, ...facts });
  };
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(report, last ? 120 : 0);
  };
  const observer = new ResizeObserver(soon);
  for (const element of [board, name, notebook]) if (element) observer.observe(element);
  window.addEventListener("resize", soon, { signal });
  reducedMotion.addEventListener("change", soon, { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  report();
  return () => {
    last = null;
    soon();
  };
}

function deviceFacts(notebook) {
  return {
    memory: recall(),
    inventions: storedInventions().slice(0, 9).map(({ name, origin, place }) => ({ name, origin, place })),
    link: notebook ? "" : location.search, // a notebook's address is Jupyter's
    cars: notebook ? null : newCars(),
    languages: navigator.languages,
    children: notebook ? null : storedChildren(),
    kept: notebook ? null : savedGame(), // a notebook's kernel outlives a reload
  };
}

// Keeps a screen that a class watches, and nobody touches, from going dark. Returns the function to
// call when `isWanted` may have changed. Browsers allow it on HTTPS and loopback.
function keepScreenOn(isWanted, signal) {
  let lock = null; // a promise
  const follow = () => {
    // A browser takes the lock away from a page that is hidden.
    const wanted = isWanted() && !document.hidden && !signal.aborted;
    if (wanted) return void (lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = null)));
    lock?.then((held) => held?.release());
    lock = null;
  };
  // Safari grants it only after a tap.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, follow, { signal });
  signal.addEventListener("abort", follow);
  return follow;
}
