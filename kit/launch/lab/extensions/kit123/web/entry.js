// What JupyterLab loads first. A bundler would make this file, but all that JupyterLab asks of it
// is a module federation container: `init` brings the shared packages, and `get` gives the plugin.

(() => {
  const here = document.currentScript.src;
  let packages;

  async function shared(name) {
    const [offer] = Object.values(packages[name]);
    return (await offer.get())();
  }

  // The site has no server to choose the menus' language, so the link's notebook chooses it.
  // This must be done now, before JupyterLite reads its configuration.
  function chooseMenus() {
    const element = document.getElementById("jupyter-config-data");
    const config = JSON.parse(element.textContent);
    const { locales } = config.kit123?.site ?? {};
    if (!locales) return;
    const path = new URLSearchParams(location.search).get("path");
    let locale = path && (locales[path.split("/")[0]] ?? "en");
    try {
      // JupyterLite takes the path out of the link, so a reloaded page has none.
      if (locale) localStorage.setItem("kit123.menus", locale);
      else locale = localStorage.getItem("kit123.menus");
    } catch {
      // Storage is full or turned off.
    }
    if (!Object.values(locales).includes(locale)) return;
    (config.settingsOverrides ??= {})["@jupyterlab/translation-extension:plugin"] = { locale };
    element.textContent = JSON.stringify(config);
  }

  chooseMenus();
  (window._JUPYTERLAB ??= {}).kit123 = {
    init: (scope) => (packages = scope),
    async get() {
      const { makePlugin } = await import(new URL("plugin.js", here));
      const plugin = await makePlugin(shared);
      return () => ({ __esModule: true, default: plugin });
    },
  };
})();
