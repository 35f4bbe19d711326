// Starts a page's worker, and later has a snapshot made for its next start.

const SNAPSHOT_PATIENCE_MS = 20_000;
// A snapshot could take the whole tab down, so after two starts that never ended it is given up.
const STARTS_KEY = "kit123.snapshot";
const MOST_FAILED_STARTS = 2;

// `role` is "board", "teacher" or "workshop". `hear` is given each message of the board or the page
// as text, and news of the loading as an object. Returns `send`, and `prepareNextVisit`.
function startWorker(address, role, hear, signal) {
  let [worker, timer, ready] = [null, 0, null];
  const build = `${address}`.split("/").pop();
  const failedStarts = read("localStorage", STARTS_KEY)[build] ?? 0;
  const noteStarts = (count) => write("localStorage", STARTS_KEY, { [build]: count });
  const start = (useSnapshot) => {
    clearTimeout(timer);
    if (worker) (worker.onmessage = null), worker.terminate();
    let isWarm = false;
    const fail = (cause) => (isWarm && !ready ? start(false) : hear({ step: "failed", cause }));
    const name = JSON.stringify({ role, useSnapshot, canKeepFile: "showSaveFilePicker" in window });
    worker = new Worker(address, { type: "module", name });
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message || `${address}`);
    };
    worker.onmessage = ({ data }) => {
      if (data.step === "failed") return fail(data.cause);
      if (data.step === "warm") {
        [isWarm, timer] = [true, setTimeout(fail, SNAPSHOT_PATIENCE_MS)];
        return noteStarts(failedStarts + 1);
      }
      if (data.step === "ready") {
        clearTimeout(timer);
        ready = data;
        if (isWarm) noteStarts(0);
      }
      hear(data);
    };
  };
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    worker.onmessage = null; // some may be on their way
    worker.terminate();
  });
  start(failedStarts < MOST_FAILED_STARTS);
  const prepareNextVisit = () =>
    new Promise((resolve) => {
      if (ready.isWarm || !isSecureContext || failedStarts >= MOST_FAILED_STARTS) return resolve();
      const maker = new Worker(address, { type: "module", name: JSON.stringify({ role: ready.role, makeSnapshot: true }) });
      const end = () => (maker.terminate(), resolve());
      maker.onmessage = ({ data }) => ["made", "failed"].includes(data.step) && end();
      maker.onerror = (event) => (event.preventDefault(), end());
    }).then(() => (document.body.dataset.prepared = ""));
  return { send: (message) => worker.postMessage(JSON.stringify(message)), prepareNextVisit };
}
