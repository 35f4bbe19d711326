// Gives a child's switches to the board that is in view, even before it has been tapped.
// JupyterLab would make a heading of the cell at 1 or 2, and open it for typing at Enter.

const ONLY_THE_CHILDS = ["1", "2"];
const ALSO_JUPYTERS = ["Enter", " "];
const TAKES_KEYS = "input, textarea, select, [contenteditable], [role=application], .kit-teacher, .kit-workshop";

// The board with the focus, or else the first that is half in view, or else the most nearly so.
function boardInView(panel, focused) {
  const view = panel.content.node.getBoundingClientRect();
  const shown = (canvas) => {
    const { top, bottom, height } = canvas.getBoundingClientRect();
    return Math.min(0.5, (Math.min(bottom, view.bottom) - Math.max(top, view.top)) / height);
  };
  const within = focused.closest(".kit-board") ?? panel.node;
  const canvases = Array.from(within.querySelectorAll("canvas[role=application]"));
  return canvases.filter((canvas) => shown(canvas) > 0).sort((a, b) => shown(b) - shown(a))[0];
}

// `isForChildren` says whether a notebook has boards, or is about to.
export function passSwitchesOn(notebooks, isForChildren) {
  let isTyping = false; // an adult who moves about by keys still needs Enter
  for (const type of ["pointerdown", "wheel"]) {
    addEventListener(type, () => (isTyping = false), { capture: true, passive: true });
  }
  const listener = (event) => {
    const { key, target } = event;
    const panel = notebooks.currentWidget;
    const isChord = event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && key === "Enter");
    if (isChord || ![...ONLY_THE_CHILDS, ...ALSO_JUPYTERS].includes(key)) return void (isTyping = true);
    if (!panel?.content.node.contains(target) && target !== document.body) return;
    if (!panel?.isVisible || target.closest(TAKES_KEYS) || !isForChildren(panel)) return;
    if (ALSO_JUPYTERS.includes(key) && (isTyping || target.closest("a, button, summary"))) return;
    event.stopPropagation();
    const canvas = boardInView(panel, target);
    if (!canvas) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    canvas.dispatchEvent(new KeyboardEvent("keydown", event));
  };
  addEventListener("keydown", listener, true);
}
