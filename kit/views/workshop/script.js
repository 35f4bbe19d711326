// What the kernel cannot do for the workshop: learn which language is wanted, keep the draft across
// a reload, speak to a screen reader and move the focus.

const DRAFT_KEY = "kit123.workshop";

function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // storage is turned off
  }
}

function chosenLanguage() {
  try {
    const memory = JSON.parse(stored("kit123"));
    return memory.format === 1 && memory.options.language;
  } catch {
    return null;
  }
}

function storeDraft(draft) {
  try {
    if (draft) localStorage.setItem(DRAFT_KEY, draft);
  } catch (error) {
    console.warn("The 1,2,3 kit cannot remember the game on this device.", error);
  }
}

// Calls `picked` when the board on `page` turns to another language. Returns the observer.
function watchBoardLanguage(page, picked) {
  const observer = new MutationObserver(() => {
    const language = page.querySelector(".kit-board")?.lang;
    if (language && language !== page.lang) picked(language);
  });
  observer.observe(page, { subtree: true, attributeFilter: ["lang"] });
  return observer;
}

// Or a reload would go back to the language that the link or the server asked for.
function putInLink(language) {
  const link = new URL(location);
  link.searchParams.set("language", language);
  history.replaceState(history.state, "", link);
}

// A button that leads to another step is gone once it is pressed, and takes the focus with it,
// or leaves it on whichever button has taken its place.
function followStep(page) {
  const steps = page.querySelector(".kit-steps");
  const notebook = page.closest(".jp-WindowedPanel-outer");
  if (notebook) page.style.setProperty("--window", `${notebook.clientHeight}px`);
  steps.scrollIntoView();
  const focused = document.activeElement;
  if (focused === document.body || focused.matches(".kit-step [data-press]")) {
    steps.querySelector('[aria-pressed="true"]')?.focus({ preventScroll: true });
  }
}

// Shows why the game cannot be played: the board, the warning, and the buttons that mend it.
function pointAtFault(page) {
  const fault = page.querySelector(".kit-fault");
  if (!fault) return; // a quick second tap has mended it
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const mends = page.querySelector(".kit-onward");
  mends.scrollIntoView({ block: "nearest", behavior: still ? "instant" : "smooth" });
  fault.focus({ preventScroll: true });
  const glow = { boxShadow: "0 0 0 9px #e8730c", scale: still ? 1 : 1.03, offset: 0.5 };
  for (const part of [fault, page.querySelector(".kit-standing .kit-preview")]) {
    part.animate([glow], { duration: 700, iterations: 3 });
  }
}

export default {
  render({ model, el }) {
    let page = null;
    let observer = null;
    el.classList.add("kit-unseen");
    el.setAttribute("role", "status");
    const update = () => {
      if (el.textContent !== model.get("status")) el.textContent = model.get("status");
      if (page) page.lang = model.get("language");
    };
    const onMessage = ({ draft, stepped, why }) => {
      storeDraft(draft);
      if (stepped && page) setTimeout(() => followStep(page), 50);
      if (why && page) setTimeout(() => pointAtFault(page), 50);
    };
    const waiting = setInterval(() => {
      page = el.closest(".kit-workshop");
      if (!page) return;
      clearInterval(waiting);
      // JupyterLab would otherwise take Enter, and letters, as its own shortcuts.
      page.dataset.lmSuppressShortcuts = "true";
      update();
      observer = watchBoardLanguage(page, (picked) => {
        model.send({ picked });
        if (!page.closest(".jp-WindowedPanel-outer")) putInLink(picked);
      });
    }, 15);
    model.on("change", update);
    model.on("msg:custom", onMessage);
    const languages = [chosenLanguage(), ...navigator.languages].filter(Boolean);
    const linked = new URLSearchParams(location.search).get("language");
    model.send({ linked, languages, draft: stored(DRAFT_KEY) });
    return () => {
      clearInterval(waiting);
      observer?.disconnect();
      model.off("change", update);
      model.off("msg:custom", onMessage);
    };
  },
};
