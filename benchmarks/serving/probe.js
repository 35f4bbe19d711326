// Runs before any page, the kit's or the baseline's, and notes when things happen in it.

const probe = (window.probe = { painted: null, drawn: 0, taps: [], heard: () => {} });
const text = (data) => (typeof data === "string" ? data : new TextDecoder().decode(data));
const IS_A_TAP = /"type":"tap"|"event":"(mouse_down|touch_start)"/;
let touched = 0;

// A bare canvas acts on the press and the kit on the release, so the clock starts at the later.
for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, () => (touched = performance.now()), true);
}

function hear({ data }) {
  const tap = probe.taps.at(-1);
  if (!tap || (tap.done && tap.arrived)) return;
  const message = text(data);
  if (!tap.id) {
    if (message.includes('"type":"draw"')) tap.arrived ??= performance.now();
  } else if (message.includes(tap.id)) {
    if (/"dtype": ?"uint8"/.test(message)) tap.arrived ??= performance.now();
    tap.done ||= /"execution_state": ?"idle"/.test(message);
  }
  probe.heard();
}

window.WebSocket = class extends WebSocket {
  constructor(...details) {
    super(...details);
    this.addEventListener("message", hear);
  }

  send(data) {
    const message = text(data);
    if (IS_A_TAP.test(message)) {
      const id = message.match(/"msg_id":"([^"]+)"/)?.[1]; // only a kernel's messages have one
      probe.taps.push({ id, touched, done: !id });
    }
    super.send(data);
  }
};

// A message is delivered only after the whole frame's commands have run.
const afterFrame = new MessageChannel();
let drawing = null;
afterFrame.port1.onmessage = () => {
  const tap = probe.taps.at(-1);
  const answers = tap?.arrived && !tap.shown;
  if (answers) drawing.getImageData(0, 0, 1, 1); // so that they become pixels
  drawing = null;
  probe.drawn = performance.now();
  if (answers) tap.shown = probe.drawn;
  probe.heard();
};
for (const name of ["fillRect", "drawImage"]) {
  const draw = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...details) {
    if (!drawing && this.canvas.isConnected && this.canvas.width > 2) {
      drawing = this;
      afterFrame.port2.postMessage(null);
    }
    return draw.apply(this, details);
  };
}

// By its pixels, since a canvas may be drawn on before it joins the page.
const looking = setInterval(() => {
  const canvas = document.querySelector("canvas");
  if (!(canvas?.width > 2 && canvas.getContext("2d").getImageData(2, 2, 1, 1).data[3])) return;
  clearInterval(looking);
  probe.painted = performance.now();
  probe.heard();
}, 10);

// Whether `condition` came true in time.
probe.until = (condition, ms) =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    probe.heard = () => {
      if (!condition()) return;
      clearTimeout(timer);
      resolve(true);
    };
    probe.heard();
  });

probe.answer = async (timed, ms) => {
  await probe.until(() => probe.taps[0]?.done && (probe.taps[0].shown || !timed), ms);
  const tap = probe.taps.pop();
  if (!tap?.done || (timed && !tap.shown)) return null;
  return timed ? tap.shown - tap.touched : 0;
};

// Taps as fast as the server allows. They are dated a second apart, or they would be bounces.
probe.hurry = async (taps) => {
  const canvas = document.querySelector("canvas");
  const box = canvas.getBoundingClientRect();
  for (const [x, y] of taps) {
    probe.date = (probe.date ?? 1e9) + 1000;
    for (const type of ["pointerdown", "pointerup"]) {
      const at = { clientX: box.x + x * box.width, clientY: box.y + y * box.height };
      const event = new PointerEvent(type, at);
      canvas.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: probe.date }));
    }
    await new Promise((resolve) => setTimeout(resolve, 11));
  }
  probe.taps = [];
};
