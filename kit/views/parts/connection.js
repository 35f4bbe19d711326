// Notices when the kernel stops answering, since the page would then drop whatever is entered.

// Ticks, not the time of day, which jumps when a laptop wakes.
const TICK_MS = 1000;
const QUIET_TICKS = 2; // between an answer and the next ping
const PATIENT_TICKS = 6; // for the answer
const IN_USE_TICKS = 120; // a page that is left alone for longer lets its kernel idle
const USES = ["pointerdown", "pointermove", "keydown", "focus", "visibilitychange"];

function render({ model, el }) {
  let quiet = 0;
  let unused = 0;
  let focused = null;
  const disableOthers = (disabled) => {
    for (const other of el.parentElement?.children ?? []) {
      if (other !== el) other.inert = disabled;
    }
  };
  const heard = () => {
    quiet = 0;
    if (!el.textContent) return;
    el.textContent = "";
    disableOthers(false);
    focused?.focus({ preventScroll: true });
  };
  const ping = () => {
    try {
      model.send({});
    } catch {
      // Jupyter knows that the kernel is dead. No answer comes, which leads to the warning.
    }
  };
  const tick = () => {
    unused += 1;
    if (document.hidden || (unused > IN_USE_TICKS && quiet <= QUIET_TICKS)) return;
    if (quiet++ % (QUIET_TICKS + PATIENT_TICKS) === QUIET_TICKS) ping();
    if (quiet < QUIET_TICKS + PATIENT_TICKS || el.textContent) return;
    focused = el.parentElement?.contains(document.activeElement) ? document.activeElement : null;
    el.textContent = model.get("warning");
    disableOthers(true);
  };
  const used = () => (unused = 0);
  const listeners = new AbortController();
  for (const type of USES) {
    window.addEventListener(type, used, { capture: true, signal: listeners.signal });
  }
  const timer = setInterval(tick, TICK_MS);
  el.classList.add("kit-connection");
  el.setAttribute("aria-live", "assertive");
  model.on("msg:custom", heard);
  return () => {
    clearInterval(timer);
    listeners.abort();
    model.off("msg:custom", heard);
  };
}

export default { render };
