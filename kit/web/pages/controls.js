// Sends what is pressed, typed and chosen on a page.
//   data-typing      the field is sent while it is typed in, and not only when it is left
//   data-focus       it takes the focus when it appears
//   data-ask         it asks this question first
//   data-keys        these keys press the button
//   data-copy        the button copies the text before it
//   data-fullscreen  it fills the screen when it appears, and again at a `data-enlarge` button

const PIECE_BYTES = 750_000;
const LONGEST_TEXT = 100_000; // a longer one goes as a file
const TYPING_MS = 400;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const pressOf = (control) => JSON.parse(control.dataset.press);
const isField = (control) => control.matches("textarea[data-press], input[data-press]:not([type=checkbox], [type=file])");

function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

async function sendFile(send, press, blob, most) {
  const about = { type: "file", press, name: blob.name ?? "", size: blob.size };
  if (blob.size > most) return send(about);
  try {
    for (let start = 0; start < (blob.size || 1); start += PIECE_BYTES) {
      send({ ...about, start, piece: await base64Of(blob.slice(start, start + PIECE_BYTES)) });
    }
  } catch {
    send({ ...about, is_unreadable: true });
  }
}

// Tab stops once for each child; the arrows reach every mark.
function moveInTable(event) {
  const cell = event.target.closest(".kit-class :is(th, td)");
  if (!cell || !(event.key in ARROWS) || event.altKey || event.ctrlKey || event.metaKey) return;
  const [down, right] = ARROWS[event.key];
  const row = cell.closest("table").rows[cell.parentElement.rowIndex + down];
  row?.cells[cell.cellIndex + right]?.querySelector("button")?.focus();
  event.preventDefault();
}

// Presses the button that has the key among its `data-keys`, before any board can take that key.
function pressByKey(root, event) {
  const { key, target } = event;
  const isHere = (root.contains(target) || target === document.body) && !target.closest("select, .kit-open");
  const button = isHere && [...root.querySelectorAll("[data-keys]")].find(({ dataset }) => dataset.keys.split(" ").includes(key));
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!event.repeat) button.click();
}

// Copies the text before a button. It stays selected, in case neither way is allowed.
async function copyText(button) {
  const text = button.previousElementSibling;
  getSelection().selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent);
  } catch {
    if (!document.execCommand("copy")) return; // the older way, which also works on plain HTTP
  }
  button.textContent = button.dataset.copy;
}

// A browser refuses unless there has just been a press, as after a reload.
const fillScreen = (part) => part?.requestFullscreen?.().catch(() => {});

// `onChoice` is given each list or tick box that is changed.
function watchControls(root, send, onChoice, signal) {
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
  const sent = new WeakMap(); // by field: the text that the page last knew it to have
  let typing = null; // the field that has something to send
  let timer = 0;
  let queue = Promise.resolve(); // so that no press overtakes a long text
  let waiting = 0;
  const inTurn = (work, isSlow) => {
    if (!waiting && !isSlow) return work();
    waiting += 1;
    queue = queue.then(work).finally(() => waiting--);
  };
  const press = (values, more) => inTurn(() => send({ type: "press", press: values, ...more }));
  const save = (is_typing) => {
    const field = typing;
    clearTimeout(timer);
    if (!is_typing) typing = null;
    if (!field) return;
    const { value } = field;
    if (value.length > LONGEST_TEXT) inTurn(() => sendFile(send, pressOf(field), new Blob([value]), 11 * 2 ** 20), true);
    else press([...pressOf(field), value, sent.get(field).slice(0, LONGEST_TEXT)], { is_typing });
    sent.set(field, value);
  };

  let popup = null;
  const mayGoOn = ({ dataset }) => {
    if (dataset.ask && !confirm(dataset.ask)) return false;
    if (dataset.window && popup?.closed === false) popup.focus();
    else if (dataset.window) popup = open(dataset.window, "kit-whiteboard", "popup,width=1024,height=720");
    return true;
  };

  let lastPress;
  let wasChanged = false;
  on(root, "pointerdown", () => (wasChanged = Boolean(typing)));
  on(root, "click", (event) => {
    const control = event.target.closest("button:is([data-press], [data-upload], [data-window]), [type=checkbox][data-press]");
    if (!control) return;
    // By the second click of a double click, another button may be under the pointer.
    // A main button acts once, or its second press would wipe out the news of its first.
    const isStray = event.detail > 1 && (control.dataset.press !== lastPress || control.matches(".kit-main"));
    // A refused name stays open, so this button leaves the closing of a changed one to the page.
    const isNeedless = "unlessChanged" in control.dataset && event.detail && wasChanged;
    if (isStray || control.matches("button")) event.preventDefault();
    if (isStray || isNeedless || !mayGoOn(control)) return;
    save(false);
    lastPress = control.dataset.press;
    if ("upload" in control.dataset) control.nextElementSibling.click();
    else if (lastPress) press(pressOf(control));
    onChoice(control);
  });
  on(root, "input", ({ target }) => {
    if (!isField(target)) return;
    if (target !== typing) {
      save(false);
      sent.set(target, sent.get(target) ?? target.defaultValue);
    }
    typing = target;
    clearTimeout(timer);
    if ("typing" in target.dataset) timer = setTimeout(save, Number(target.dataset.typing || TYPING_MS), true);
  });
  on(root, "focusin", ({ target }) => isField(target) && sent.set(target, target.value));
  on(root, "focusout", ({ target }) => target === typing && save(false));
  on(root, "change", ({ target }) => {
    if (!target.dataset.press || target.type === "checkbox") return;
    if (isField(target)) return save(false);
    if (target.type === "file") {
      const [file] = target.files;
      if (file) inTurn(() => sendFile(send, pressOf(target), file, Number(target.dataset.most)).then(() => (target.value = "")), true);
    } else if (mayGoOn(target)) {
      if (target.matches(".kit-language")) remember({ options: { language: target.value } });
      press([...pressOf(target), target.value]);
      onChoice(target);
    }
  });
  on(root, "submit", (event) => {
    event.preventDefault();
    press([...pressOf(event.target), Object.fromEntries(new FormData(event.target))]);
  });
  on(root, "keydown", moveInTable);
  window.addEventListener("keydown", (event) => pressByKey(root, event), { capture: true, signal });
  on(root, "click", ({ target }) => {
    if (target.matches("[data-copy]")) copyText(target);
    if (target.matches("[data-enlarge]")) fillScreen(target.closest("[data-fullscreen]"));
  });
  on(window, "beforeunload", () => save(false));
  on(document, "visibilitychange", () => typing && "typing" in typing.dataset && save(true));
}
