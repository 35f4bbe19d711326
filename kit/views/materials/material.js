// The page's side of a deck, dice, a track, a tally or a replay. It follows kit/web's scripts.

function render({ model, el }) {
  return withCanvas(model, el, ".kit-material", ({ board, canvas, send, signal }) => {
    el.innerHTML = `<p class="kit-material-caption"></p><p class="kit-material-told" role="status"></p>`;
    const [caption, told] = el.children;
    const takesTaps = model.get("takes_taps");
    canvas.setAttribute("role", takesTaps ? "application" : "img");
    if (!takesTaps) canvas.removeAttribute("tabindex");
    board.classList.toggle("kit-takes-taps", takesTaps);
    if (takesTaps) {
      watchPointers(send, board, canvas, signal);
      watchKeys(send, canvas, signal);
    }

    const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    let last = null;
    const report = () => {
      const size = { width: board.clientWidth, ratio: devicePixelRatio, still: reducedMotion.matches };
      if (size.width < 20 || JSON.stringify(size) === last) return;
      last = JSON.stringify(size);
      const languages = [recall().options?.language, ...navigator.languages];
      send({ type: "size", ...size, languages });
    };
    let timer = 0;
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(report, last ? 120 : 0);
    });
    observer.observe(board);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(timer);
    });

    return (shown) => {
      board.lang = shown.language;
      board.classList.toggle("kit-has-problem", Boolean(shown.problem));
      caption.textContent = shown.problem || shown.caption;
      canvas.setAttribute("aria-label", shown.description);
      told.textContent = shown.problem || shown.news;
    };
  });
}

export default { render };
