// Loads Python and runs one board. The board's messages travel as JSON text, and news of the
// loading as objects. The build puts `PYTHON` above: each file's address, and Pyodide's release.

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

async function download(name) {
  const response = await fetch(PYTHON.files[name]);
  if (!response.ok) throw new Error(response.status);
  reportBytes(response.clone()).catch(blame(name));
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

async function startPython() {
  const compiled = load("pyodide.asm.wasm", compile);
  const library = load("library.bin", unzip);
  const scripts = await Promise.all([script("pyodide.js"), script("pyodide.asm.js")]);
  // Pyodide would ask for both files only now, and would wait for ever if either failed.
  self.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? await library : "");
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const [module] = await Promise.all([compiled, library]);
    postMessage({ step: "fetched" });
    const instance = await WebAssembly.instantiate(module, imports).catch(blame("WebAssembly"));
    return { module, instance };
  };
  return scripts[0].loadPyodide({
    indexURL: new URL(".", location).href,
    createPyodideModule: scripts[1].default,
    lockFileContents: { info: PYTHON.info, packages: {} },
  });
}

async function start() {
  const pyodide = await startPython();
  pyodide._api.on_fatal = fail;
  postMessage({ step: "started" });
  // Imports make many objects and next to no garbage.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  const receive = pyodide.pyimport("host").open_board((text) => postMessage(text));
  gc.freeze();
  gc.enable();
  self.onmessage = ({ data }) => receive(data);
  postMessage({ step: "ready" });
}

start().catch(fail);
