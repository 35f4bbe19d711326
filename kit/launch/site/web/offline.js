// The page's part in keeping the site on the device. service-worker.js has the rest.

const TAKE_OVER_MS = 5000;

// A new build that is already whole on the device takes this page's place, if it still may.
// Resolves if it does not. Fetch nothing until then: in Chromium that wakes the old service worker
// as it stops, and the change stalls.
async function moveToNewBuild(mayMove) {
  const { serviceWorker } = navigator;
  const { waiting } = (serviceWorker.controller && (await serviceWorker.getRegistration())) ?? {};
  if (!waiting || !mayMove()) return;
  serviceWorker.addEventListener("controllerchange", () => mayMove() && location.reload());
  await new Promise((resolve) => {
    serviceWorker.onmessage = resolve; // a refusal
    setTimeout(resolve, TAKE_OVER_MS);
    waiting.postMessage("take over");
  });
}

// Resolves once a whole build is on the device, and rejects if none can be put there.
async function keepOnDevice(home) {
  const earlier = await navigator.serviceWorker.getRegistration();
  const isOurs = earlier?.active && earlier.scope === home.href;
  // With no network the update fails, and this build stays.
  if (isOurs && (await caches.match(home))) return void earlier.update().catch(() => {});
  // Another site on this host may have emptied the caches. A new address makes a new installation.
  const script = `${home}service-worker.js${isOurs ? `?${Date.now()}` : ""}`;
  const { installing, waiting, active } = await navigator.serviceWorker.register(script);
  const keeper = installing ?? waiting ?? active;
  const goals = isOurs ? ["installed", "activated"] : ["activated"];
  while (!goals.includes(keeper.state)) {
    if (keeper.state === "redundant") throw new Error("The files could not be stored.");
    await new Promise((resolve) => (keeper.onstatechange = resolve));
  }
}
