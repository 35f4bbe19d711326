// Joins the page's parts to one board. A host carries the messages, and does the drawing.

const CONTROLS = `<div class="kit-bar"></div>
  <div class="kit-panel"><div class="kit-blocks"></div></div>
  <div class="kit-problem"></div>
  <div class="kit-game-name" dir="auto"></div>`;

// `board` holds `controls` and `canvas`. `first` is what to show until the board answers.
// `notebook` is the element that scrolls, if the board is in a notebook.
// `getClips` resolves to the bytes of a language's recorded speech.
// Returns `receive`, which takes each message from the board, and `greet`, which sends the size,
// the link and the saved game again, as a new board needs.
function startBoard({ board, controls, canvas, notebook, first, send, getClips, signal }) {
  const shown = { ...first };
  const speaker = new Speaker(shown, getClips);
  controls.innerHTML = CONTROLS;
  const [bar, panel, banner, name] = controls.children;
  const blocks = panel.firstChild;
  const updateBar = fillBar(bar, panel, shown, speaker, send);

  // A child on two switches cannot get back to the canvas from one of the adult's buttons.
  const takeKeys = () => canvas.focus({ preventScroll: true });
  controls.addEventListener("click", ({ target }) => {
    if (!shown.panel.length && target.closest("button:not(.kit-grown-ups)")) takeKeys();
  });
  controls.addEventListener("change", () => shown.panel.length || takeKeys());
  const closeOnEscape = ({ key, target }) => {
    const isHere = board.contains(target) || target === document.body;
    if (key === "Escape" && isHere && shown.panel.length) send({ type: "command", name: "grown_ups" });
  };
  window.addEventListener("keydown", closeOnEscape, { capture: true, signal });

  let isLasting = false;
  let hasAskedToLast = false;
  const keepChildren = (changes) => {
    if (!hasAskedToLast) askToKeepStorage().then((agreed) => (isLasting = agreed));
    hasAskedToLast = true;
    return storeChildren(changes);
  };
  // A page that the Back button brings back has heard nothing of other tabs meanwhile.
  const onStorage = ({ key, persisted }) => {
    if (key === CHILDREN_KEY || persisted) send({ type: "children", stored: storedChildren() ?? null });
  };
  for (const type of notebook ? [] : ["storage", "pageshow"]) window.addEventListener(type, onStorage, { signal });

  if (!notebook) addEventListener("hashchange", () => newCars() && location.reload(), { signal });

  const followWhiteboard = keepScreenOn(() => shown.whiteboard, signal);
  const show = (changes) => {
    const wasOpen = shown.panel.length > 0;
    const { language } = shown;
    Object.assign(shown, changes);
    if (shown.language !== language) speaker.languageChanged();
    followWhiteboard();
    if (wasOpen && !shown.panel.length) takeKeys();
    updateBar(changes);
    setText(name, shown.name);
    board.classList.toggle("kit-open", shown.panel.length > 0);
    board.classList.toggle("kit-has-problem", Boolean(shown.problem));
    board.classList.toggle("kit-whiteboard", shown.whiteboard);
    if ("cars" in changes && changes !== first && !notebook) showCars(changes.cars);
    if (changes.panel) showPanel(blocks, shown.panel, send, isLasting ? "" : shown.words.not_lasting);
    if ("problem" in changes || changes.words) showProblem(banner, shown.problem, shown.words, send);
    if (!changes.words) return;
    canvas.setAttribute("aria-label", shown.words.label);
    board.lang = shown.language;
    if (!notebook) document.documentElement.lang = shown.language;
  };
  canvas.setAttribute("role", "application");
  show(first);

  const touched = (event) => {
    if (!board.contains(event.target) || event.target.closest(".kit-mute")) return;
    speaker.touched();
    tellIfVoiceless(shown, board, speaker);
  };
  // Browsers differ in which of these they count as a tap.
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    window.addEventListener(type, touched, { capture: true, signal });
  }
  window.speechSynthesis?.getVoices(); // which starts the list loading
  signal.addEventListener("abort", () => (speaker.speaking || speaker.held) && speaker.hush());

  watchPointers(send, board, canvas, signal);
  watchKeys(send, canvas, signal);
  const greet = watchSize(send, board, notebook, signal);
  const onLost = () => notebook || speaker.say(shown.words.lost);
  const heard = watchConnection(shown, board, notebook, signal, { send, onLost, onFound: greet });
  if (!notebook && document.activeElement === document.body) takeKeys();

  let hasWarned = false;
  const stored = (isStored) => {
    if (!isStored && !hasWarned) showNote(board, shown.words.no_storage);
    hasWarned ||= !isStored;
  };
  const receive = (message) => {
    heard();
    if (message.type === "remember") stored(remember(message.settings));
    if (message.type === "save") stored(saveGame(message.game));
    if (message.type === "children") stored(keepChildren(message.changes));
    if (message.type === "visit") open(message.address, notebook ? "_blank" : "_self");
    if (message.type !== "show") return;
    show(message.changes);
    if (!notebook) speaker.prepare(); // a notebook may have many boards, so each waits for a touch
    if (message.sound) speaker.effect(message.sound);
    if (message.speech) speaker.say(...message.speech);
  };
  return { receive, greet, shown };
}
