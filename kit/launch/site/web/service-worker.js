// Keeps one whole build on the device, and answers from it. It leaves every other address alone.
// The build puts `BUILD` above: its id, its pages' folders, each file's address with its hash, and the addresses of
// those that are kept only once a page asks for them.

const HOME = registration.scope;
const PREFIX = `kit123 ${HOME} `; // one host may have several sites
const CACHE = PREFIX + BUILD.id;
const FILES = new Map(Object.entries(BUILD.files).map(([name, hash]) => [HOME + name, hash]));
const ON_DEMAND = new Set(BUILD.onDemand.map((name) => HOME + name));

const withoutQuery = (address) => address.split(/[?#]/)[0];
const PAGES = BUILD.pages.map((folder) => HOME + folder);
const pageAt = (address) => PAGES.find((page) => [page, `${page}index.html`].includes(withoutQuery(address)));
const withoutHash = (address) => address.replace(/\/\w{12}-(?=[^/]*$)/, "/");

async function download(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

async function keepFiles() {
  // What this device has asked for before, it may next ask for with no network.
  const used = new Set();
  for (const name of (await caches.keys()).filter((each) => each.startsWith(PREFIX))) {
    for (const { url } of await (await caches.open(name)).keys()) used.add(withoutHash(url));
  }
  const cache = await caches.open(CACHE);
  const keep = async ([address, integrity]) => {
    if ((ON_DEMAND.has(address) && !used.has(withoutHash(address))) || (await cache.match(address))) return;
    // A file is named by its contents, so an earlier build's copy will do.
    await cache.put(address, (await caches.match(address)) ?? (await download(address, { integrity })));
  };
  await Promise.all([...FILES].map(keep));
  return cache;
}

// Any failure fails the installation, and the build that is there stays.
async function install() {
  // Not by its hash, since some hosts add to every page.
  const pages = await Promise.all(PAGES.map((page) => download(page, { cache: "no-cache" })));
  for (const page of pages) if (!(await page.clone().text()).includes(BUILD.id)) throw new Error("Another build's page");
  const cache = await keepFiles();
  await Promise.all(pages.map((page, n) => cache.put(PAGES[n], page)));
}

async function removeOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

// A page with no game under way asks for this. Another tab may have one.
async function takeOverIfAlone(asker) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => pageAt(url)).length < 2) skipWaiting();
  else asker.postMessage("not alone");
}

async function answer(address, request) {
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  if (kept || !ON_DEMAND.has(address)) return kept ?? fetch(request);
  const file = await download(address, { integrity: FILES.get(address) });
  await caches.open(CACHE).then((cache) => cache.put(address, file.clone())).catch(() => {});
  (registration.installing ?? registration.waiting)?.postMessage("keep files"); // a build that is yet to take over
  return file;
}

addEventListener("install", (event) => event.waitUntil(install()));
// A first visit's tab is claimed, so that a new build must wait for it too.
addEventListener("activate", (event) => event.waitUntil(removeOtherBuilds().then(() => clients.claim())));
addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOverIfAlone(event.source));
  if (event.data === "keep files") event.waitUntil(keepFiles().catch(() => {}));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = pageAt(request.url) ?? withoutQuery(request.url);
  if (request.method !== "GET" || !(PAGES.includes(address) || FILES.has(address))) return;
  event.respondWith(answer(address, request));
});
