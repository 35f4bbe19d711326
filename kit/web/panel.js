// The adult's panel, drawn from the board's blocks, and the banner for a problem. All text is text.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const BLOCKS = {
  heading: ({ text }) => element("h2", {}, text),
  text: ({ text }) => element("p", {}, text),
  link: ({ text, address }) =>
    element("p", {}, element("a", { href: address, target: "_blank" }, text)),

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

  choice({ name, label, value, values }, send) {
    const buttons = values.map((each) => {
      const onclick = () => send({ type: "option", name, value: each.value });
      const button = element("button", { className: "kit-button", onclick }, each.label);
      button.setAttribute("aria-pressed", each.value === value);
      return button;
    });
    const row = element("div", { className: "kit-row" }, ...buttons);
    return element("fieldset", {}, element("legend", {}, label), row);
  },
};

function showPanel(list, blocks, send) {
  const controls = () => [...list.querySelectorAll("a, button, input")];
  const focused = controls().indexOf(document.activeElement);
  list.replaceChildren(...blocks.map((block) => BLOCKS[block.kind](block, send)));
  controls()[focused]?.focus({ preventScroll: true });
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
