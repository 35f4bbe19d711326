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
  if (earlier?.active && earlier.scope === new URL(".", location).href) {
    // With no network the update fails, and this build stays.
    if (await caches.match("./")) return void earlier.update().catch(() => {});
    await earlier.unregister(); // another site on this host has emptied the caches
  }
  const { installing, waiting, active } = await navigator.serviceWorker.register("service-worker.js");
  const keeper = installing ?? waiting ?? active;
  while (keeper.state !== "activated") {
    if (keeper.state === "redundant") throw new Error("The files could not be stored.");
    await new Promise((resolve) => (keeper.onstatechange = resolve));
  }
}
