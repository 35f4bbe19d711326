// The keyboard's place on the teacher's page.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LOOK_EVERY_MS = 15;

// Tab stops once for each child; the arrows reach every mark.
function moveInTable(event) {
  const cell = event.target.closest(".kit-class :is(th, td)");
  if (!cell || !(event.key in ARROWS)) return;
  const [down, right] = ARROWS[event.key];
  const row = cell.closest("table").rows[cell.parentElement.rowIndex + down];
  row?.cells[cell.cellIndex + right]?.querySelector("button")?.focus();
  event.preventDefault();
}

function onKey(event) {
  if (!event.target.closest?.(".kit-teacher") || event.ctrlKey || event.metaKey) return;
  if (!event.altKey) moveInTable(event);
  // JupyterLab would take Enter and the arrows for itself, and "x" would cut the cell.
  event.stopImmediatePropagation();
}

function render({ model, el }) {
  let looking = 0;
  // The button may be in a part of the page that is still on its way.
  const focusOn = ({ press }) => {
    clearInterval(looking);
    looking = setInterval(() => {
      const buttons = el.closest(".kit-teacher")?.querySelectorAll("[data-press]") ?? [];
      const button = [...buttons].find((each) => each.dataset.press === press);
      if (!button) return;
      clearInterval(looking);
      button.focus({ preventScroll: true });
      button.scrollIntoView({ block: "center" });
    }, LOOK_EVERY_MS);
  };
  const listeners = new AbortController();
  const early = { capture: true, signal: listeners.signal };
  window.addEventListener("keydown", onKey, early);
  for (const type of ["pointerdown", "focusin"]) {
    window.addEventListener(type, () => clearInterval(looking), early);
  }
  el.hidden = true;
  model.on("msg:custom", focusOn);
  return () => {
    clearInterval(looking);
    listeners.abort();
    model.off("msg:custom", focusOn);
  };
}

export default { render };
