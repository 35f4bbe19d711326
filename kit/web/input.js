// Pointers and keys on the canvas.

const DRAG_PIXELS = 22; // a small child's tap wobbles this far
const DRAG_EVERY_MS = 30;
const PALM_PIXELS = 180; // WebKit reports a flat fingertip as up to 130, and a hand as over 230
const RESTING_MS = 1500;
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " ", "Backspace"];
const SWITCH_KEYS = { 1: " ", 2: "Enter" }; // what many switch boxes send

// The instant answer to a touch, before the board has heard of it.
function ripple(board, event, isIgnored) {
  const ring = document.createElement("div");
  const box = board.getBoundingClientRect();
  ring.className = isIgnored ? "kit-ripple kit-ignored" : "kit-ripple";
  ring.style.left = `${event.clientX - box.left}px`;
  ring.style.top = `${event.clientY - box.top}px`;
  board.append(ring);
  setTimeout(() => ring.remove(), 400);
}

function watchPointers(send, board, canvas, signal) {
  const touches = new Map();
  let dragging = null; // one finger drags at a time; any other can still tap
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal });
  const isPalm = (event) => Math.max(event.width, event.height) > PALM_PIXELS;
  const at = (event) => {
    const box = canvas.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  };
  const forget = (event) => {
    const touch = touches.get(event.pointerId);
    touches.delete(event.pointerId);
    if (dragging === touch) dragging = null;
    return touch;
  };
  const cancel = (event) => {
    if (forget(event)?.dragged) send({ type: "cancel" });
  };

  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (isPalm(event)) return ripple(board, event, true);
    canvas.focus({ preventScroll: true });
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    touches.set(event.pointerId, { down: event, start: at(event), sent: 0, dragged: false });
    ripple(board, event);
  });

  on("pointermove", (event) => {
    const touch = touches.get(event.pointerId);
    if (!touch) return;
    if (isPalm(event)) return cancel(event);
    const far = Math.hypot(event.clientX - touch.down.clientX, event.clientY - touch.down.clientY);
    if (!dragging && far > DRAG_PIXELS && !isResting(touch, event)) dragging = touch;
    if (dragging !== touch) return;
    touch.dragged = true;
    if (event.timeStamp - touch.sent < DRAG_EVERY_MS) return;
    touch.sent = event.timeStamp;
    send({ type: "drag", start: touch.start, at: at(event) });
  });

  on("pointerup", (event) => {
    const touch = forget(event);
    if (!touch) return;
    const seconds = event.timeStamp / 1000;
    if (touch.dragged) {
      const lasted = (event.timeStamp - touch.down.timeStamp) / 1000;
      send({ type: "drop", start: touch.start, at: at(event), seconds, lasted });
    } else if (!isResting(touch, event) && !isPalm(event)) {
      send({ type: "tap", at: touch.start, seconds });
    }
  });

  on("pointercancel", cancel);
  on("contextmenu", (event) => event.preventDefault());
  // Or the browser makes a click of it too, and the board's answer waits for the next frame.
  // It listens on the board, since in a notebook no touch event gets as far as the canvas.
  const noClick = (event) => event.target === canvas && event.cancelable && event.preventDefault();
  board.addEventListener("touchend", noClick, { capture: true, signal });
}

// Not every screen reports how large a touch is, so one that lies still for long is a palm too.
function isResting(touch, event) {
  return event.pointerType === "touch" && event.timeStamp - touch.down.timeStamp > RESTING_MS;
}

function watchKeys(send, canvas, signal) {
  const listener = (event) => {
    if (event.target !== canvas) return;
    // Neither ipycanvas nor JupyterLab hears a child's keys: there, "x" would cut the cell.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey) {
      const passedOn = new KeyboardEvent(event.type, event);
      if (!canvas.parentElement.dispatchEvent(passedOn)) event.preventDefault();
      return;
    }
    const key = SWITCH_KEYS[event.key] ?? event.key;
    if (!KEYS.includes(key) || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("Arrow")) send({ type: "key", key });
  };
  window.addEventListener("keydown", listener, { capture: true, signal });
}
