// Tells the board how large it may be.

// Returns a function that reports the size again, at which the board repaints everything.
function watchSize(send, board, notebook, signal) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let last = null;
  let timer = 0;
  const report = () => {
    const height = notebook ? notebook.clientHeight - 12 : window.innerHeight;
    const size = {
      width: board.clientWidth,
      height: height - board.querySelector(".kit-bar").offsetHeight,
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
  for (const element of [board, notebook]) if (element) observer.observe(element);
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
    link: location.search,
    languages: navigator.languages,
    kept: notebook ? null : savedGame(), // a notebook's kernel outlives a reload
  };
}
