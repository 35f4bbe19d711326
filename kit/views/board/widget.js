// The board's host in Jupyter: an anywidget that carries its messages. It follows kit/web's scripts.

// ipycanvas sends each of these to the kernel, and swallows the wheel.
const MUTED = [
  ...["mousemove", "mousedown", "mouseup", "mouseout", "wheel"],
  ...["touchstart", "touchmove", "touchend", "touchcancel"],
];

function muteIpycanvas(board, canvas, signal) {
  const mute = (event) => event.target === canvas && event.stopPropagation();
  for (const type of MUTED) {
    board.addEventListener(type, mute, { capture: true, passive: true, signal });
  }
}

function render({ model, el }) {
  const life = new AbortController();
  const send = (message) => {
    try {
      model.send(message);
    } catch (error) {
      console.warn("The kernel cannot be reached.", error); // connection.js tells the visitor
    }
  };

  // The canvas is another widget, which may reach the page before or after this one.
  const waiting = setInterval(() => {
    const board = el.closest(".kit-board");
    const canvas = board?.querySelector("canvas");
    if (!canvas?.isConnected) return;
    clearInterval(waiting);
    const { signal } = life;
    const notebook = board.closest(".jp-WindowedPanel-outer");
    const first = model.get("first");
    muteIpycanvas(board, canvas, signal);
    const { receive } = startBoard({ board, controls: el, canvas, notebook, first, send, signal });
    model.on("msg:custom", receive);
    signal.addEventListener("abort", () => model.off("msg:custom", receive));
  }, 15);

  return () => {
    clearInterval(waiting);
    life.abort();
  };
}

export default { render };
