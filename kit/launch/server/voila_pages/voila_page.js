// What the kit adds to a page of Voilà's.

function endKernelOnLeaving() {
  // Without this cookie, the page's request to end its kernel is refused.
  if (!document.cookie.includes("_xsrf=")) {
    const digits = crypto.getRandomValues(new Uint8Array(16));
    const hex = Array.from(digits, (digit) => digit.toString(16).padStart(2, "0")).join("");
    document.cookie = `_xsrf=${hex}; path=/; SameSite=Strict`;
  }
  // Voilà ends the kernel on "beforeunload", which an iPad never fires.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    const config = document.getElementById("jupyter-config-data");
    if (!config) return;
    const { baseUrl, kernelId } = JSON.parse(config.text);
    const _xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf }));
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

// Covers the page if any script fails to load, since Jupyter never asks for it again.
function offerRetry({ picture, cause, button }) {
  const cover = Object.assign(document.createElement("div"), { id: "kit-retry" });
  cover.innerHTML = `${picture}<p role="alert"></p><button>${button}</button>`;
  cover.querySelector("p").textContent = cause;
  cover.querySelector("button").onclick = async () => {
    // With no server, a reload would swap this picture for the browser's page of error text.
    const asking = { method: "HEAD", cache: "no-store" };
    if (await fetch("favicon.ico", asking).catch(() => null)) location.reload();
  };
  const failed = ({ target }) => {
    if (target instanceof HTMLScriptElement) (document.body ?? document.documentElement).append(cover);
  };
  addEventListener("error", failed, true);
}

// Loads the teacher's page again once the kit is back without its kernel, as after a restart.
// A kernel that is only busy is still there, and its page wakes by itself.
function reloadAfterRestart() {
  const EVERY_MS = 2000;
  const look = async () => {
    if (document.querySelector(".kit-teacher .kit-connection:not(:empty)")) {
      const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);
      const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, { cache: "no-store" }).catch(() => null);
      if (answer?.status === 404) return location.reload();
    }
    setTimeout(look, EVERY_MS);
  };
  look();
}
