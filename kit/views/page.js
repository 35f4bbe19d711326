// A page's host in Jupyter: an anywidget that carries its messages. It follows kit/web's scripts.

const UNANSWERED_PINGS = 4; // after which the kernel is taken to have stopped
const IDLE_MS = 120_000; // a page that is left alone for longer lets its kernel idle

function render({ model, el }) {
  const life = new AbortController();
  const { signal } = life;
  let [page, arrive, unanswered, usedAt] = [null, null, 0, Date.now()];
  const send = (message) => {
    if (message.type === "ping" && Date.now() - usedAt > IDLE_MS) return;
    if (message.type === "ping" && ++unanswered > UNANSWERED_PINGS) page.pause(model.get("warning"));
    try {
      model.send(message);
    } catch {
      // Jupyter knows that the kernel is dead. No answer comes, which leads to the warning.
    }
  };
  const getClips = (language) =>
    new Promise((resolve) => {
      arrive = ([{ buffer, byteOffset, byteLength }]) => resolve(buffer.slice(byteOffset, byteOffset + byteLength));
      send({ type: "clips", language });
    });
  const receive = (message, buffers) => {
    unanswered = 0;
    page.pause();
    if (message.type === "clips") arrive?.(buffers);
    else if (message.type !== "download" || el === views.at(-1)) page.receive(message);
  };
  // A page that is shown twice saves a file once.
  const views = (VIEWS[model.get("layout").model_id] ??= []);
  const waiting = setInterval(() => {
    if (!el.isConnected) return;
    clearInterval(waiting);
    views.push(el);
    // JupyterLab would otherwise take Enter and the arrows for itself, and "x" would cut the cell.
    el.dataset.lmSuppressShortcuts = "true";
    const notebook = el.closest(".jp-WindowedPanel-outer") ?? document.documentElement;
    page = startPage({ root: el, notebook, send, getClips, signal });
    model.get("layout").on("msg:custom", receive);
    page.greet();
  }, 15);
  for (const type of ["pointerdown", "pointermove", "keydown", "focus"]) {
    addEventListener(type, () => (usedAt = Date.now()), { capture: true, signal });
  }
  return () => {
    clearInterval(waiting);
    life.abort();
    if (page) views.splice(views.indexOf(el), 1);
    model.get("layout").off("msg:custom", receive);
  };
}

const VIEWS = {};

export default { render };
