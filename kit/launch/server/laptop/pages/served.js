const KIT_RETRY_BUTTON_MS = 30_000;

function post(path, fields) {
  const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  navigator.sendBeacon(path, new URLSearchParams({ ...fields, _xsrf: xsrf }));
}

function releaseOnLeaving(kernel, key) {
  // Voilà ends the kernel on "beforeunload", which an iPad never fires.
  addEventListener("pagehide", () => post(`/voila/api/shutdown/${kernel}`, {}));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  try {
    const old = sessionStorage.getItem("kit123-seat");
    // A duplicated tab has a copy of the storage too, and must leave the first tab its kernel.
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    if (old && reloaded) post("/give-up", { key: old });
    sessionStorage.setItem("kit123-seat", key);
  } catch {
    // Storage is turned off. The old kernel ends a little later.
  }
}

function waitForWidget() {
  const cover = document.getElementById("kit-waiting").content.firstElementChild;
  const again = cover.querySelector("button");
  document.body.append(cover);
  again.onclick = () => location.reload();
  setTimeout(() => (again.hidden = false), KIT_RETRY_BUTTON_MS);
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(".kit-page > *")) return;
    watcher.disconnect();
    cover.remove();
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}
