// Shows JupyterLite no service worker but its own. It would take the games' for an old one of its
// own, and unregister every one on the host.

if (navigator.serviceWorker) {
  const { serviceWorker } = navigator;
  const getRegistrations = serviceWorker.getRegistrations.bind(serviceWorker);
  const lite = new URL("..", location).href;
  serviceWorker.getRegistrations = async () => (await getRegistrations()).filter(({ scope }) => scope === lite);
  serviceWorker.getRegistration = async () => (await serviceWorker.getRegistrations())[0];
}
