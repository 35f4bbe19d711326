// Shows the pieces of the live view as they arrive, and sends each press back.

const list = document.getElementById("tiles");
const tiles = new Map(); // by the board's name

function newTile(name) {
  const element = document.getElementById("tile").content.firstElementChild.cloneNode(true);
  for (const part of element.querySelectorAll("[data-part]")) part.id = `${name} ${part.dataset.part}`;
  return { element, picture: new Replay(element.querySelector("canvas")) };
}

// Only a tile that is out of place is moved, since moving one closes its open list.
function arrange(names) {
  for (const [name, { element }] of tiles) {
    if (!names.includes(name)) element.remove(), tiles.delete(name);
  }
  names.forEach((name, index) => {
    if (!tiles.has(name)) tiles.set(name, newTile(name));
    const { element } = tiles.get(name);
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
  });
}

function fill(part, html) {
  const controls = () => [...part.querySelectorAll("[data-press]")];
  const focused = controls().indexOf(document.activeElement);
  part.innerHTML = html.trim();
  controls()[focused]?.focus({ preventScroll: true });
}

const send = keepConnected({
  onOpen: () => arrange([]),
  onMessage: ({ tiles: names, parts, draws }) => {
    arrange(names);
    for (const [id, html] of Object.entries(parts)) fill(document.getElementById(id), html);
    for (const [name, drawing] of Object.entries(draws)) tiles.get(name).picture.show(drawing);
  },
});

let whiteboard = null;
const openWhiteboard = () => {
  if (whiteboard && !whiteboard.closed) return whiteboard.focus();
  whiteboard = open(`whiteboard${location.search}`, "kit-whiteboard", "popup,width=1024,height=720");
};
document.getElementById("open-whiteboard").onclick = openWhiteboard;

// Whatever goes to the whiteboard opens its window, unless one is open somewhere already.
function press(values) {
  const isOpen = document.querySelector("[data-is-open=true]");
  if (["show", "replay", "figure"].includes(values[0]) && !isOpen) openWhiteboard();
  send(values);
}

document.addEventListener("click", ({ target, detail }) => {
  // By the second click of a double click, the button may mean something else.
  const button = detail < 2 && target.closest("button[data-press]");
  if (button && (!button.dataset.ask || confirm(button.dataset.ask))) press(JSON.parse(button.dataset.press));
});
document.addEventListener("change", ({ target }) => press([...JSON.parse(target.dataset.press), target.value]));
