// Joins an anywidget to the ipycanvas that shares its box.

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

// Calls `start` once the box that `selector` names has its canvas, and returns what ends the view.
// `start` returns the function that takes each message from the kernel.
function withCanvas(model, el, selector, start) {
  const life = new AbortController();
  const { signal } = life;
  const send = (message) => {
    try {
      model.send(message);
    } catch (error) {
      console.warn("The kernel cannot be reached.", error); // connection.js tells the visitor
    }
  };

  // The canvas is another widget, which may reach the page before or after this one.
  const waiting = setInterval(() => {
    const board = el.closest(selector);
    const canvas = board?.querySelector("canvas");
    if (!canvas?.isConnected) return;
    clearInterval(waiting);
    muteIpycanvas(board, canvas, signal);
    el.dataset.lmSuppressShortcuts = "true"; // or with the focus on a button, "x" would cut the cell
    const receive = start({ board, canvas, send, signal });
    // The kernel writes to this widget's layout. An anywidget that has taken over two seconds to
    // load, as on a slow tablet, drops its own messages for good.
    const inbox = model.get("layout");
    inbox.on("msg:custom", receive);
    signal.addEventListener("abort", () => inbox.off("msg:custom", receive));
  }, 15);

  return () => {
    clearInterval(waiting);
    life.abort();
  };
}
