const PIECE = 1_000_000;

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

async function send(model, blob, name) {
  const { size } = blob;
  // Of a file that is too large, only the size is sent.
  if (size > model.get("limit")) return model.send({ name, size });
  try {
    let start = 0;
    do {
      const piece = await blob.slice(start, start + PIECE).arrayBuffer();
      model.send({ name, size, start }, undefined, [piece]);
      start += PIECE;
    } while (start < size);
  } catch {
    model.send({ unreadable: true });
  }
}

// So that names which were typed outlast a visit to another tab.
const drafts = new Map();

function render({ model, el }) {
  const button = make("button", { type: "button" });
  const prompt = make("span");
  const box = make("textarea", { rows: 9, spellcheck: false, dir: "auto" });
  let busy = false; // a disabled button would lose the keyboard's place
  const sending = async (blob, name) => {
    if (busy) return;
    busy = true;
    await send(model, blob, name);
    busy = false;
  };
  const show = () => {
    button.textContent = model.get("label");
    prompt.textContent = model.get("prompt");
    box.value = drafts.get(model.get("draft_id")) ?? "";
  };
  el.classList.add("kit-upload");
  if (model.get("prompt")) {
    const label = make("label");
    label.append(prompt, box);
    box.oninput = () => drafts.set(model.get("draft_id"), box.value);
    button.className = "kit-main";
    button.onclick = () => sending(new Blob([box.value]), "");
    el.append(label, button);
  } else {
    const input = make("input", { type: "file", accept: model.get("accept"), hidden: true });
    input.onchange = async () => {
      const [file] = input.files;
      if (file) await sending(file, file.name);
      input.value = ""; // so that the same file can be chosen again
    };
    button.onclick = () => input.click();
    el.append(input, button);
  }
  model.on("change", show);
  show();
  return () => model.off("change", show);
}

export default { render };
