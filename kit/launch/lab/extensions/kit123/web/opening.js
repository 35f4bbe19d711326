// Opens a notebook with no broken widget, and runs it if it is the kit's own and unchanged.

import { fingerprint } from "./fingerprint.js";

const VIEW = "application/vnd.jupyter.widget-view+json";
const STATE = "application/vnd.jupyter.widget-state+json";

// Makes a change that is not the user's, so that she is not asked to save it.
function quietly(model, change) {
  const { dirty } = model;
  change();
  model.dirty = dirty;
}

// The saved outputs that need a widget in the kernel, because the file has no state for it.
function savedWidgets(model) {
  const inFile = model.getMetadata("widgets")?.[STATE]?.state ?? {};
  return Array.from(model.cells)
    .flatMap(({ outputs }) => Array.from({ length: outputs?.length }, (_, n) => outputs.get(n)))
    .map((output) => ({ output, data: { ...output.data }, id: output.data[VIEW]?.model_id }))
    .filter(({ id }) => id && !(id in inFile));
}

async function inKernel(widgets, kernel) {
  const { content } = await kernel.requestCommInfo({ target_name: "jupyter.widget" });
  return widgets.filter(({ id }) => id in (content.comms ?? {}));
}

function showPicture({ output, data }) {
  const { [VIEW]: _, ...rest } = data;
  output.setData({ data: rest });
}

// Each cell's source, by the cell.
function sources(panel) {
  return new Map(panel.content.widgets.map((cell) => [cell, cell.model.sharedModel.getSource()]));
}

async function isOwn(cells, own) {
  const asInFile = Array.from(cells, ([cell, source]) => ({ cell_type: cell.model.type, source }));
  return Boolean(own) && (await fingerprint(asInFile)) === own;
}

// One cell at a time, so that each picture stays until its board comes, and nothing scrolls.
async function runUnchanged(cells, run) {
  for (const [cell, source] of cells) {
    if (cell.model?.sharedModel.getSource() !== source) return; // she has begun to edit
    if (cell.model.type === "code" && source && (await run(cell))?.content.status !== "ok") return;
  }
}

// `own` is the fingerprint of the kit's notebook at this path, if there is one.
export async function wake(panel, { own, run, kernelOutlivesPage }) {
  const { context, sessionContext } = panel;
  await context.ready;
  const { model } = context;
  const widgets = savedWidgets(model);
  quietly(model, () => widgets.forEach(showPicture));
  if (!own && !widgets.length) return;

  await sessionContext.ready;
  const kernel = sessionContext.session?.kernel;
  if (!kernel) return;
  // JupyterLite's kernel would never answer.
  const alive = kernelOutlivesPage ? await inKernel(widgets, kernel) : [];
  quietly(model, () => alive.forEach(({ output, data }) => output.setData({ data })));
  if (alive.length) return; // the page was reloaded, and its games go on

  const cells = sources(panel);
  if (!(await isOwn(cells, own))) return;
  await runUnchanged(cells, run);
  if (!(await isOwn(sources(panel), own))) return;
  // The saved file names the live widgets, which is how a reloaded page finds them again.
  if (kernelOutlivesPage && context.contentsModel.writable) await context.save();
  else model.dirty = false;
}
