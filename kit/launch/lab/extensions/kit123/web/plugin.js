// The kit's plugin for JupyterLab and JupyterLite. docs/notebooks.md says what it does.

import "./older_browsers.js";
import { hasOwnCell, saveForReload, showsWidget, wake } from "./opening.js";
import { dropOlderCopies } from "./stored_copies.js";
import { passSwitchesOn } from "./switches.js";

const NARROW = matchMedia("(max-width: 1100px)");
const SAVE_LAG_MS = 200; // so that Run All saves once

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
  const [{ INotebookTracker, NotebookActions }, { CodeCell }, { PageConfig, PathExt }, { IDocumentManager }] =
    await Promise.all(["notebook", "cells", "coreutils", "docmanager"].map((name) => shared(`@jupyterlab/${name}`)));
  const { own = {}, cells = {}, site } = JSON.parse(PageConfig.getOption("kit123") || "{}");
  // By folder, since in a stranger's folder `import kit` could run a stranger's file.
  const ownCells = ({ context }) => {
    const folder = PathExt.dirname(context.path) || ".";
    return Object.hasOwn(cells, folder) ? cells[folder] : [];
  };

  function keepAlive(panel, documents) {
    const [ranByHer, maySave] = [new Set(), () => !site && documents.autosave];
    const isHere = (notebook) => notebook.model === panel.model;
    // It was closed, its kernel was stopped, or its file could not be written.
    const giveUp = (error) => console.info("The notebook was not kept alive.", error);
    let timer = 0;
    NotebookActions.executionScheduled.connect((_, { notebook, cell }) => isHere(notebook) && ranByHer.add(cell), panel);
    NotebookActions.executed.connect((_, { notebook, cell }) => {
      if (!isHere(notebook) || !maySave() || !showsWidget(cell)) return;
      clearTimeout(timer);
      timer = setTimeout(() => saveForReload(panel).catch(giveUp), SAVE_LAG_MS);
    }, panel);
    const run = (cell) => CodeCell.execute(cell, panel.sessionContext, { tags: ["raises-exception"] });
    wake(panel, { own: ownCells(panel), run, ranByHer, kernelOutlivesPage: !site, maySave }).catch(giveUp);
  }

  // JupyterLab opens nothing until this has ended.
  async function activate(app, notebooks, documents) {
    addStyle();
    foldPanelsWhenNarrow(app, notebooks);
    const hasBoard = (panel) => panel.node.querySelector(".kit-board, .kit-takes-taps");
    // The code is folded in the children's notebooks, whose boards may still be waking.
    const isFolded = (panel) => panel.content.widgets.some((cell) => cell.inputHidden);
    passSwitchesOn(notebooks, (panel) => hasBoard(panel) || (isFolded(panel) && hasOwnCell(panel, ownCells(panel))));
    const seen = new WeakSet(); // a notebook may have several views
    notebooks.widgetAdded.connect((_, panel) => {
      if (!seen.has(panel.context)) keepAlive(panel, documents);
      seen.add(panel.context);
    });
    if (!site) return;
    const drive = app.serviceManager.contents.defaultDrive;
    await dropOlderCopies(drive, own, site.firstRelease, PageConfig.getBaseUrl()).catch(
      (error) => console.warn("The stored notebooks could not be read.", error),
    );
  }

  return { id: "kit123:plugin", autoStart: true, requires: [INotebookTracker, IDocumentManager], activate };
}
