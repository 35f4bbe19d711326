// The adult's panel, drawn from the board's blocks, and the banner for a problem. All text is text.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const MOST_FILE_BYTES = 1_900_000; // eight children come to less
const CHILDREN_FILE = "123-kit-children.json";

const image = (svg) => (svg ? [element("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` })] : []);

// For a host that must be sent no name. Any other file is not sent at all, and is then refused.
function withoutNames(text) {
  try {
    const { format, children } = JSON.parse(text, (key, value) => (key !== "name" ? value : Array.isArray(value) ? undefined : ""));
    return JSON.stringify({ format, children });
  } catch {
    return "";
  }
}

// A control on a child's card changes that child. Any other sets an option or gives a command.
function sender({ child }, send) {
  return child ? (message) => send({ ...message, type: "child", id: child }) : send;
}

const BLOCKS = {
  heading: ({ text, picture }) => element("h2", {}, ...image(picture), text),
  text: ({ text }) => element("p", {}, text),
  news: ({ text }) => element("p", { className: "kit-news" }, text),
  link: ({ text, address }) =>
    element("p", {}, element("a", { href: address, target: "_blank" }, text)),

  status({ text }) {
    const line = element("p", {}, element("b", {}, text));
    line.setAttribute("role", "alert");
    return line;
  },

  buttons({ buttons }, send) {
    const row = element("div", { className: "kit-row" });
    showButtons(row, buttons, send);
    return row;
  },

  switch({ name, label, value }, send) {
    const box = element("input", { type: "checkbox", checked: value });
    box.onchange = () => send({ type: "option", name, value: box.checked });
    return element("label", { className: "kit-switch" }, box, label);
  },

  field({ name, label, value, most }, send) {
    const box = element("input", { type: "text", value, maxLength: most, autocomplete: "off" });
    box.onchange = () => send({ name, value: box.value });
    return element("label", { className: "kit-field" }, label, box);
  },

  choice({ name, label, picture, value, values }, send) {
    const buttons = values.map((each) => {
      const onclick = () => send({ type: "option", name, value: each.value });
      const className = each.picture ? "kit-button kit-pictured" : "kit-button";
      const button = element("button", { className, onclick }, ...image(each.picture), each.label);
      button.setAttribute("aria-pressed", each.value === value);
      return button;
    });
    const row = element("div", { className: "kit-row" }, ...buttons);
    return element("fieldset", {}, element("legend", {}, ...image(picture), label), row);
  },

  // A link to copy or to share, since following it here would do nothing.
  carry({ text, address, copy }) {
    const box = element("input", { type: "text", value: wholeLink(address), readOnly: true });
    box.onfocus = () => box.select();
    const onclick = () => {
      box.focus();
      (navigator.share?.({ url: box.value }) ?? navigator.clipboard?.writeText(box.value))?.catch(() => {});
    };
    const button = element("button", { className: "kit-button", onclick }, copy);
    return element("div", {}, element("label", { className: "kit-field" }, text, box), element("div", { className: "kit-row" }, button));
  },

  files({ save, load, too_large, can_save, takes_names }, send) {
    const row = element("div", { className: "kit-row" });
    const download = () => {
      const { format, children } = storedChildren();
      const href = URL.createObjectURL(new Blob([JSON.stringify({ format, children })], { type: "application/json" }));
      element("a", { href, download: CHILDREN_FILE }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    const chooser = element("input", { type: "file", accept: ".json,application/json", hidden: true });
    chooser.onchange = async () => {
      const [file] = chooser.files;
      if (file.size > MOST_FILE_BYTES) row.after(BLOCKS.status({ text: too_large }));
      else send({ type: "child", name: "file", value: takes_names ? await file.text() : withoutNames(await file.text()) });
      chooser.value = "";
    };
    row.append(
      element("button", { className: "kit-button", onclick: download, disabled: !can_save }, save),
      element("button", { className: "kit-button", onclick: () => chooser.click() }, load),
      chooser,
    );
    return row;
  },

  // Each text has its box and its size, in millimetres on a sheet that is 190 wide.
  sheet({ picture, texts, label }) {
    const sheet = element("div", { className: "kit-sheet" }, ...image(picture));
    for (const [text, left, top, width, height, fontSize, isBold] of texts) {
      const line = sheet.appendChild(element(isBold ? "b" : "div", {}, text));
      const lengths = Object.entries({ left, top, width, height, fontSize });
      for (const [name, length] of lengths) line.style[name] = `${length / 1.9}cqw`;
    }
    // While it shows, a copy in the page's body is all that is printed.
    const copy = document.body.appendChild(sheet.cloneNode(true));
    const onclick = () => copy.firstChild.decode().then(() => print());
    return element("div", {}, element("button", { className: "kit-button", onclick }, label), sheet);
  },

  // Only the page knows whether the browser has agreed to keep its storage.
  storage: (_, __, warning) => element("p", { hidden: !warning }, warning),
};

// Blocks with the same `fold` go under one title, which stays open if it was.
function showPanel(list, blocks, send, storageWarning) {
  const controls = () => [...list.querySelectorAll("a, button, input, summary")];
  const focused = controls().indexOf(document.activeElement);
  const opened = [...list.querySelectorAll("details[open]")].map(({ dataset }) => dataset.fold);
  const parts = [];
  document.querySelector("body > .kit-sheet")?.remove();
  for (const block of blocks) {
    const made = BLOCKS[block.kind](block, sender(block, send), storageWarning);
    const fold = block.fold?.join();
    if (fold && parts.at(-1)?.dataset.fold !== fold) {
      parts.push(element("details", { open: opened.includes(fold) }, element("summary", {}, block.fold[0])));
      parts.at(-1).dataset.fold = fold;
    }
    if (fold) parts.at(-1).append(made);
    else parts.push(made);
  }
  const isAnotherPage = list.firstChild?.textContent !== parts[0]?.textContent;
  list.replaceChildren(...parts);
  if (isAnotherPage) list.parentElement.scrollTop = 0;
  controls()[isAnotherPage && focused > 0 && !opened.length ? 0 : focused]?.focus({ preventScroll: true });
}

function showProblem(banner, problem, words, send) {
  if (!problem) return banner.replaceChildren();
  const text = element("div", {}, element("div", {}, problem.sentence));
  text.firstChild.setAttribute("role", "alert");
  if (problem.details) {
    const summary = element("summary", {}, words.details);
    text.append(element("details", {}, summary, element("pre", {}, problem.details)));
  }
  const onclick = () => send({ type: "command", name: "dismiss" });
  banner.replaceChildren(text, element("button", { className: "kit-button", onclick }, words.close));
}
