// The kit's plugin for JupyterLab and JupyterLite. docs/notebooks.md says what it does.

import "./older_browsers.js";
import { wake } from "./opening.js";
import { dropOlderCopies } from "./stored_copies.js";

const NARROW = matchMedia("(max-width: 1100px)");

function addStyle() {
  const href = new URL("style.css", import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}

function foldPanelsWhenNarrow({ shell }, notebooks) {
  function fold() {
    if (!NARROW.matches || !notebooks.size) return;
    if (!shell.leftCollapsed) shell.collapseLeft();
    if (!shell.rightCollapsed) shell.collapseRight();
  }
  notebooks.widgetAdded.connect((_, panel) => panel.context.ready.then(fold));
  // JupyterLite unfolds the file browser to show a link's notebook. The user may unfold it too.
  shell.layoutModified.connect(fold);
  const leaveToUser = () => notebooks.size && shell.layoutModified.disconnect(fold);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, leaveToUser, true);
}

// `shared` gives one of JupyterLab's own packages by its name.
export async function makePlugin(shared) {
  const [{ INotebookTracker }, { CodeCell }, { PageConfig }] = await Promise.all(
    ["notebook", "cells", "coreutils"].map((name) => shared(`@jupyterlab/${name}`)),
  );
  const { own = {}, site } = JSON.parse(PageConfig.getOption("kit123") || "{}");

  // JupyterLab opens nothing until this has ended.
  async function activate(app, notebooks) {
    addStyle();
    foldPanelsWhenNarrow(app, notebooks);
    const seen = new WeakSet(); // a notebook may have several views
    notebooks.widgetAdded.connect((_, panel) => {
      if (seen.has(panel.context)) return;
      seen.add(panel.context);
      const run = (cell) => CodeCell.execute(cell, panel.sessionContext);
      wake(panel, { own: own[panel.context.path], run, kernelOutlivesPage: !site }).catch(
        // It was closed, its kernel was stopped, or the user ran a cell herself.
        (error) => console.info("The notebook did not run to its end.", error),
      );
    });
    if (!site) return;
    const drive = app.serviceManager.contents.defaultDrive;
    await dropOlderCopies(drive, own, site.firstRelease, PageConfig.getBaseUrl()).catch(
      (error) => console.warn("The stored notebooks could not be read.", error),
    );
  }

  return { id: "kit123:plugin", autoStart: true, requires: [INotebookTracker], activate };
}
