// The site's host for the teacher's page and the workshop. The build puts `FACTS` above, after the
// pages' scripts, records.js, offline.js and python.js.

const HOME = new URL("..", location);
const byId = (id) => document.getElementById(id);
const { dataset: state } = document.body;
const asked = [new URLSearchParams(location.search).get("language"), recall().options?.language, ...navigator.languages, "en"];
document.documentElement.lang = asked.map((tag) => String(tag).toLowerCase().split("-")[0]).find((code) => code in FACTS.words);
const wordsFor = (key) => FACTS.words[document.documentElement.lang][key];
const running = new AbortController();

function fail(key, cause = "") {
  running.abort();
  state.state = "failed";
  byId("caption").textContent = `${wordsFor(key)} ${cause.trim().split("\n").pop().slice(0, 300)}`;
  byId("retry").ariaLabel = wordsFor("site.retry");
}

// Only a press may ask for a file, so this cannot wait for the page's Python.
async function keepFile({ keeping, name }) {
  if (keeping === "allow") {
    await (await fromStore("about")).handle.requestPermission({ mode: "readwrite" });
    return changeAbout(() => ({ fault: "", written: null }));
  }
  const handle = await showSaveFilePicker({ suggestedName: name, id: "kit123" });
  const modified = (await handle.getFile()).lastModified;
  return changeAbout(() => ({ handle, modified, fault: "", written: null }));
}

// A teacher may next come with no network, so all that her page can need is fetched now.
async function keepForLater() {
  await keepOnDevice(HOME);
  if (!navigator.serviceWorker.controller) await new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  const files = [...FACTS.files, import.meta.url, FACTS.speech[document.documentElement.lang]];
  for (const file of files) await fetch(new URL(file, HOME)).then((answer) => (answer.ok ? answer.blob() : Promise.reject()));
}

function start() {
  if (!isSecureContext && state.role === "teacher") return fail("site.page.insecure");
  if (!window.WebAssembly || !window.DecompressionStream || (isSecureContext && !navigator.locks)) return fail("site.too_old");
  let page = null;
  const shown = () => {
    state.state = "playing";
    const tell = (key) => () => {
      if (state.role === "teacher") Object.assign(byId("offline"), { textContent: wordsFor(key) }).dataset.text = key;
    };
    tell("site.page.coming")();
    keepForLater().then(tell("site.page.ready"), tell("site.page.failed")).then(python.prepareNextVisit);
  };
  const hear = (data) => {
    if (typeof data === "string") {
      page.receive(JSON.parse(data));
      if (state.state === "loading" && root.querySelector("[lang]")) shown();
    } else if (data.step === "failed") fail(page ? "site.page.stopped" : "site.page.not_loaded", data.cause);
    else if (data.step === "ready") {
      const getClips = (language) => fetchClips(new URL(FACTS.speech[language], HOME));
      page = startPage({ root, notebook: null, send: python.send, getClips, signal: running.signal });
      page.greet();
    }
  };
  const root = document.querySelector("main");
  const python = startWorker(new URL(FACTS.worker, HOME), state.role, hear, running.signal);
  root.addEventListener("click", askToKeepStorage, { once: true });
  root.addEventListener("click", ({ target }) => {
    // The teacher may close the browser's question, which is no fault.
    if (target.dataset.keeping) keepFile(target.dataset).then(() => python.send({ type: "ping" }), () => {});
  });
}

byId("caption").textContent = wordsFor("site.page.loading");
moveToNewBuild(() => state.state === "loading").catch(() => {}).then(start);
