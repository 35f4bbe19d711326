// The bar above the canvas: the caption, the live region, the sound, the language and the buttons.

const SMALLEST_CAPTION_PX = 10;
const VOICES_DUE_MS = 2500; // a browser may list its voices late
const NOTE_MS = 9000;

const icon = (paths) => `<svg viewBox="0 0 24 24" aria-hidden="true" fill="none"
  stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
  ${paths}</svg>`;
const BAR = `<div class="kit-prompt">
  <button class="kit-again">${icon(`<path d="M4 4h16q2 0 2 2v9q0 2-2 2h-9l-5 4v-4H4q-2 0-2-2V6q0-2 2-2z"/>
    <path d="M10 7.5v6l5-3z" fill="currentColor"/>`)}</button>
  <div class="kit-caption"></div>
  <div class="kit-live" role="status"></div>
  <select class="kit-language"></select>
  <button class="kit-mute">${icon(`<path d="M3 9h4l5-4v14l-5-4H3z" fill="currentColor"/>
    <path class="kit-loud" d="M16 9q2.5 3 0 6M19 6q5 6 0 12"/>
    <path class="kit-quiet" d="M16 9l6 6M22 9l-6 6"/>`)}</button>
  </div>
  <div class="kit-turn"></div>
  <button class="kit-button kit-grown-ups"></button>`;

const setText = (element, text) => element.textContent !== text && (element.textContent = text);

// The bar keeps its height, or the board would move under the child's finger. So the text shrinks.
function fitText(box) {
  box.style.fontSize = "";
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (box.scrollHeight > box.clientHeight && size > SMALLEST_CAPTION_PX) {
    box.style.fontSize = `${(size = Math.ceil(size) - 1)}px`;
  }
}

// Buttons are used again where they can be, so that the one with the focus keeps it.
function showButtons(row, buttons, send) {
  while (row.children.length > buttons.length) row.lastChild.remove();
  buttons.forEach(({ name, label, live, asks }, index) => {
    const button = row.children[index] ?? row.appendChild(document.createElement("button"));
    button.className = asks ? "kit-button kit-asks" : "kit-button";
    button.name = name;
    button.disabled = !live;
    button.onclick = () => send({ type: "command", name });
    setText(button, label);
  });
}

// Returns a function that brings the bar up to date with `shown`, given what has changed in it.
function fillBar(bar, panel, shown, speaker, send) {
  bar.innerHTML = BAR;
  const [prompt, turn, grownUps] = bar.children;
  const [again, caption, live, language, mute] = prompt.children;
  const showMute = () => mute.setAttribute("aria-pressed", speaker.muted);
  const setMuted = (muted) => {
    speaker.setMuted(muted);
    showMute();
    speaker.touched();
    speaker.say(shown.caption);
  };

  language.append(...shown.languages.map((code) => new Option(ownName(code), code)));
  language.onchange = () => send({ type: "option", name: "language", value: language.value });
  grownUps.onclick = () => send({ type: "command", name: "grown_ups" });
  mute.onclick = () => setMuted(!speaker.muted);
  again.onclick = () => {
    setMuted(false);
    send({ type: "command", name: "say_again" });
  };

  new ResizeObserver(() => fitText(caption)).observe(caption);

  return (changes) => {
    if (setText(caption, shown.caption)) fitText(caption);
    grownUps.classList.toggle("kit-has-news", shown.has_news);
    setText(live, shown.narration);
    setText(grownUps, shown.panel.length ? shown.words.close : shown.words.grown_ups);
    caption.dataset.position = shown.position;
    caption.dataset.player = shown.player;
    prompt.classList.toggle("kit-on-menu", shown.on_menu);
    // In a game the bar has no room for the language, which opens with the panel.
    const inPanel = !shown.on_menu;
    if (inPanel !== panel.contains(language)) inPanel ? panel.prepend(language) : mute.before(language);
    if (changes.buttons) showButtons(turn, shown.buttons, send);
    if (!changes.words) return;
    language.value = shown.language;
    showMute();
    for (const [name, control] of Object.entries({ again, language, mute })) {
      control.title = shown.words[name];
      control.setAttribute("aria-label", shown.words[name]);
    }
  };
}

// For the adult. It lets taps through, and goes by itself.
function showNote(board, text) {
  const note = board.appendChild(document.createElement("div"));
  note.className = "kit-note";
  note.setAttribute("role", "alert");
  note.textContent = text;
  setTimeout(() => note.remove(), NOTE_MS);
}

// Once for each language on a device. Grown-ups says the same.
function tellIfVoiceless(shown, board, speaker) {
  const language = shown.language;
  const told = () => [recall().voiceless ?? [], speaker.told ?? []].flat();
  if (speaker.muted || speaker.asking || speaker.canSpeak || told().includes(language)) return;
  speaker.asking = setTimeout(() => {
    speaker.asking = null;
    if (speaker.canSpeak || language !== shown.language) return;
    speaker.told = [...new Set([...told(), language])];
    remember({ voiceless: speaker.told });
    showNote(board, speaker.hasGivenUp ? shown.words.voice_fails : shown.words.no_voice);
  }, VOICES_DUE_MS);
}
