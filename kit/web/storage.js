// What the device remembers, its children, and the game that this tab saves across a reload.

const STORAGE_KEY = "kit123";
const STORAGE_FORMAT = 1;
const CHILDREN_KEY = "kit123.children";
const CHILDREN_FORMAT = 2;
const INVENTIONS_KEY = "kit123.inventions";
const GAME_KEY = "kit123.game";

const unstored = {}; // what storage has refused, which then lasts as long as the page

function read(storage, key) {
  if (key in unstored) return unstored[key];
  try {
    return JSON.parse(window[storage].getItem(key)) ?? {};
  } catch {
    return {}; // storage is turned off, or holds something else
  }
}

// Returns false if storage is full or turned off.
function write(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    delete unstored[key];
    return true;
  } catch {
    unstored[key] = value;
    return false;
  }
}

function recall() {
  return read("localStorage", STORAGE_KEY);
}

function remember({ options, ...changes }) {
  const old = recall();
  if (old.format > STORAGE_FORMAT) return true;
  const memory = { ...old, ...changes, options: { ...old.options, ...options } };
  return write("localStorage", STORAGE_KEY, { ...memory, format: STORAGE_FORMAT });
}

// Text that is not JSON goes to the board as it is, which tells the adult.
function storedChildren() {
  if (CHILDREN_KEY in unstored) return unstored[CHILDREN_KEY];
  let text = null;
  try {
    return JSON.parse((text = localStorage.getItem(CHILDREN_KEY)));
  } catch {
    return text?.slice(0, 100);
  }
}

// `children` and `games` have a row for each id that has changed, or null to erase it.
function storeChildren({ children, games, ...rest }) {
  let old = storedChildren() ?? { format: CHILDREN_FORMAT };
  if (old.format > CHILDREN_FORMAT) return true; // the board has said so
  if (![1, CHILDREN_FORMAT].includes(old.format)) {
    if (!write("localStorage", `${CHILDREN_KEY}.damaged`, localStorage.getItem(CHILDREN_KEY))) return false;
    old = { format: CHILDREN_FORMAT };
  }
  const merged = (rows, changes) => Object.fromEntries(Object.entries({ ...rows, ...changes }).filter(([, row]) => row));
  const now = { ...old, ...rest, children: merged(old.children, children), games: merged(old.games, games) };
  return write("localStorage", CHILDREN_KEY, { ...now, format: CHILDREN_FORMAT });
}

// The games that were named in the workshop, the latest first.
function storedInventions() {
  const { games } = read("localStorage", INVENTIONS_KEY);
  return Array.isArray(games) ? games.filter(Boolean) : [];
}

// One with no `text` is removed.
function storeInvention({ name, origin, place, text }) {
  const others = storedInventions().filter((each) => each.name !== name);
  const games = text ? [{ name, origin, place, text }, ...others] : others;
  return write("localStorage", INVENTIONS_KEY, { format: 1, ...read("localStorage", INVENTIONS_KEY), games });
}

// Asks the browser not to clear this site's storage. Resolves to whether it has agreed.
async function askToKeepStorage() {
  return Boolean((await navigator.storage?.persist?.().catch(() => false)) || isOnHomeScreen());
}

function saveGame(game) {
  const link = location.pathname + location.search;
  const old = read("sessionStorage", GAME_KEY);
  // A wrong link ends on the menu, which must not take the place of the game before it.
  if (old.link !== link && old.game?.sitting && !game?.sitting) return true;
  return write("sessionStorage", GAME_KEY, { link, game });
}

// Another link in the same tab asks for another game.
function savedGame() {
  const { link, game } = read("sessionStorage", GAME_KEY);
  return link === location.pathname + location.search ? game : null;
}
