// What the device remembers, and the game that this tab saves across a reload.

const STORAGE_KEY = "kit123";
const STORAGE_FORMAT = 1;
const GAME_KEY = "kit123.game";

function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key)) ?? {};
  } catch {
    return {}; // storage is turned off, or holds something else
  }
}

function write(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn("The 1,2,3 kit cannot remember anything on this device.", error);
  }
}

function recall() {
  return read("localStorage", STORAGE_KEY);
}

function remember({ options, ...changes }) {
  const old = recall();
  if (old.format > STORAGE_FORMAT) return;
  const memory = { ...old, ...changes, options: { ...old.options, ...options } };
  write("localStorage", STORAGE_KEY, { ...memory, format: STORAGE_FORMAT });
}

function saveGame(game) {
  write("sessionStorage", GAME_KEY, { link: location.pathname + location.search, game });
}

// Another link in the same tab asks for another game.
function savedGame() {
  const { link, game } = read("sessionStorage", GAME_KEY);
  return link === location.pathname + location.search ? game : null;
}
