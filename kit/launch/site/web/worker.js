// Loads Python and runs one board or page. Its messages travel as JSON text, and news of the
// loading as objects. The build puts `PYTHON` above: each file's address, and Pyodide's release.
// records.js, class-file.js, snapshot.js and no-wasm-gc.js come first.

const settings = JSON.parse(self.name); // as python.js gives them
const { fetch } = self; // which Pyodide is given another for
const REPORT_EVERY_MS = 100;
const fail = (cause) => postMessage({ step: "failed", cause: String(cause?.message ?? cause) });
let bytes = 0;
let reported = 0;

function blame(name) {
  return (error) => {
    fail(`${name}: ${error.message}`);
    return new Promise(() => {}); // so that no later, vaguer error is told
  };
}

async function reportBytes({ body }) {
  for (let reader = body.getReader(), part; !(part = await reader.read()).done; ) {
    bytes += part.value.length;
    if (performance.now() - reported < REPORT_EVERY_MS) continue;
    reported = performance.now();
    postMessage({ step: "fetching", share: bytes / PYTHON.bytes });
  }
}

async function download(name, isAtStart = true) {
  const response = await fetch(PYTHON.files[name]);
  if (!response.ok) throw new Error(response.status);
  if (isAtStart) reportBytes(response.clone()).catch(blame(name));
  return response;
}

// A browser keeps the compiled code only of the response itself, but insists on a type that not
// every host knows.
function compile(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

const unzip = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).blob();
const load = (name, use) => download(name).then(use).catch(blame(name));
const script = (name) => import(`./${PYTHON.files[name]}`).catch(blame(name));

// Writes out the files of a tar archive.
async function unpack(FS, archive) {
  const [bytes, text] = [new Uint8Array(await archive.arrayBuffer()), new TextDecoder()];
  for (let at = 0, size; bytes[at]; at += 512 * (1 + Math.ceil(size / 512))) {
    const path = `/${text.decode(bytes.subarray(at, bytes.indexOf(0, at)))}`;
    size = parseInt(text.decode(bytes.subarray(at + 124, at + 135)), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at + 512, at + 512 + size), { canOwn: true });
  }
}

async function startPython() {
  const compiled = load("pyodide.asm.wasm", compile);
  const scripts = Promise.all([script("pyodide.js"), script("pyodide.asm.js")]);
  // A board in a browser that holds a class needs the pages' Python, which can read the records.
  const role = settings.role === "board" && !settings.makeSnapshot && (await hasClass()) ? "class" : settings.role;
  const library = load(role === "board" ? "library.bin" : "standard.bin", unzip);
  const packages = role !== "board" && load("site.bin", unzip);
  const snapshot = settings.useSnapshot && (await readSnapshot(role));
  if (snapshot) postMessage({ step: "warm" });
  // Pyodide would ask for both files only now, and would wait for ever if either failed.
  self.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? await library : "");
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const [module] = await Promise.all([compiled, library]);
    postMessage({ step: "fetched" });
    const instance = await WebAssembly.instantiate(module, imports).catch(blame("WebAssembly"));
    // Pyodide makes no room for a snapshot that is larger than its first heap.
    const { memory } = instance.exports;
    if (snapshot && memory) memory.grow(Math.max(0, Math.floor((snapshot.length - memory.buffer.byteLength) / 2 ** 16)));
    return { module, instance };
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await scripts;
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location).href,
    createPyodideModule,
    lockFileContents: { info: PYTHON.info, packages: {} },
    _makeSnapshot: settings.makeSnapshot,
    _loadSnapshot: snapshot || undefined,
  });
  if (packages) await unpack(pyodide.FS, await packages);
  return { pyodide, role, isWarm: Boolean(snapshot) };
}

// The teacher's page says nothing of a change until that is stored.
function openTeachersPage(open, withRecords) {
  let held = null;
  const receive = open((text) => (held ? held.push(text) : postMessage(text)));
  const answer = async (text) => {
    const answers = [];
    const has = (type) => answers.includes(`{"type":"${type}"}`);
    let isAnswered = false;
    const work = (about) => {
      [held, isAnswered] = [answers, true];
      receive(text, safetyOf(about, settings.canKeepFile));
      held = null;
    };
    try {
      await withRecords(work);
      if (has("saved") || has("opened")) await changeAbout(({ version }) => ({ savedVersion: version, saved: Date.now(), was_opened: has("opened") }));
    } catch (error) {
      if (!isAnswered && text.includes('"type":"ping"')) return;
      if (!isAnswered && text.includes('"type":"open"')) receive(text);
      const refusal = JSON.stringify({ type: "not_stored", cause: error?.name ?? "" });
      return withRecords((about) => receive(refusal, safetyOf(about, settings.canKeepFile))).catch(() => receive(refusal));
    }
    for (const each of answers) postMessage(each);
    if (has("saved") || has("opened")) answer('{"type":"ping"}');
  };
  return answer;
}

async function open(pyodide, host, role) {
  const post = (text) => postMessage(text);
  const unpacked = {};
  const unpackOnce = async (name) => (unpacked[name] ||= await download(name, false).then(unzip).then((tar) => unpack(pyodide.FS, tar)).then(() => true));
  if (role === "board") return host.open_board(post);
  if (role === "class") return host.open_board(post, recordsIn(pyodide.FS));
  if (role === "workshop") return host.open_page(role, post, unpackOnce);
  return openTeachersPage((hold) => host.open_page(role, hold, unpackOnce), recordsIn(pyodide.FS));
}

async function start() {
  const { pyodide, role, isWarm } = await startPython();
  pyodide._api.on_fatal = fail;
  postMessage({ step: "started" });
  const name = `kit.launch.site.in_worker.${role === "board" ? "board" : "pages"}_host`;
  // Imports make many objects and next to no garbage. Every start from a snapshot has the same luck.
  pyodide.runPython(`
import gc, random, sys
gc.disable()
sys.path += {"/site"} - {*sys.path}
import ${name}
random.seed()
gc.freeze()
gc.enable()`);
  if (settings.makeSnapshot) {
    pyodide.runPython(`${name}.warm_up(${role === "board" ? "" : `"${role}"`}); gc.collect(); gc.freeze()`);
    await storeSnapshot(role, pyodide.makeMemorySnapshot());
    return postMessage({ step: "made" });
  }
  const receive = await open(pyodide, pyodide.pyimport(name), role);
  self.onmessage = ({ data }) => receive(data);
  postMessage({ step: "ready", role, isWarm });
}

start().catch(fail);
