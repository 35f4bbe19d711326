// Fits JupyterLite's page to the rest of the site. The build puts `SPEECH` above: each language's address.

// The kernel's copy of the kit has no recordings, so that it loads sooner.
const home = new URL("../..", location);
window.kit123GetClips = async (language) => (await fetch(new URL(SPEECH[language], home))).arrayBuffer();

// JupyterLite would take the games' service worker for an old one of its own, and unregister every
// one on the host. So it is shown none but its own.
if (navigator.serviceWorker) {
  const { serviceWorker } = navigator;
  const getRegistrations = serviceWorker.getRegistrations.bind(serviceWorker);
  const lite = new URL("..", location).href;
  serviceWorker.getRegistrations = async () => (await getRegistrations()).filter(({ scope }) => scope === lite);
  serviceWorker.getRegistration = async () => (await serviceWorker.getRegistrations())[0];
}
