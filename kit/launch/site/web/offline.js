// The page's part in keeping the site on the device. service-worker.js has the rest.

// A new build that is already whole on the device takes this page's place, if it still may.
async function moveToNewBuild(mayMove) {
  const { waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
  if (!waiting || !mayMove()) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => mayMove() && location.reload());
  waiting.postMessage("take over");
}

// Resolves once a whole build is on the device, and rejects if none can be put there.
async function keepOnDevice() {
  const earlier = await navigator.serviceWorker.getRegistration();
  const isOurs = earlier?.active && earlier.scope === new URL(".", location).href;
  // With no network the update fails, and this build stays.
  if (isOurs && (await caches.match("./"))) return void earlier.update().catch(() => {});
  // Another site on this host may have emptied the caches. A new address makes a new installation.
  const script = `service-worker.js${isOurs ? `?${Date.now()}` : ""}`;
  const { installing, waiting, active } = await navigator.serviceWorker.register(script);
  const keeper = installing ?? waiting ?? active;
  const goals = isOurs ? ["installed", "activated"] : ["activated"];
  while (!goals.includes(keeper.state)) {
    if (keeper.state === "redundant") throw new Error("The files could not be stored.");
    await new Promise((resolve) => (keeper.onstatechange = resolve));
  }
}
