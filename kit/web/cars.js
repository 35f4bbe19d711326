// The link that carries children's places between hosts, and Binder, which forgets them.

const CARS_KEY = "kit123.cars"; // the last that this tab, or this app on a home screen, has taken
const isOnHomeScreen = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;
const noteCars = (cars) => write(isOnHomeScreen() ? "localStorage" : "sessionStorage", CARS_KEY, { cars });
const carsIn = (...parts) => parts.map((part) => new URLSearchParams(part.slice(1)).get("car")).find(Boolean);

// They are taken once, or a reload would bring back a child who has since been erased.
function newCars() {
  const cars = carsIn(location.hash, location.search);
  return cars && cars !== read(isOnHomeScreen() ? "localStorage" : "sessionStorage", CARS_KEY).cars ? cars : null;
}

// Call it once the board has answered. Safari's home screen starts with empty storage, at the
// address that was showing, so there that address follows the children.
function showCars(link) {
  if (navigator.standalone === false && link.startsWith("#")) history.replaceState(null, "", link);
  noteCars(carsIn(location.hash, location.search));
}

// A link of the board's, for another device: with none of this page's own query.
const wholeLink = (link) => new URL(link, location.origin + location.pathname).href;

// Binder answers for a server that it has stopped, and never starts that one again.
async function hasBinderEnded() {
  const answer = await fetchFromHost(location.href, { cache: "no-store", redirect: "manual" }).catch(() => null);
  return answer?.type === "opaqueredirect" || [403, 404, 410, 424].includes(answer?.status);
}
