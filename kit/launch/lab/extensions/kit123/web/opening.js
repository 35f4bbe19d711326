// Opens a notebook with no broken widget, and runs those of its cells that are the kit's own.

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

const sourceOf = (cell) => cell.model?.sharedModel.getSource();

const codeCells = (panel) =>
  panel.content.widgets.filter((cell) => cell.model.type === "code" && sourceOf(cell).trim());

export const hasOwnCell = (panel, own) => codeCells(panel).some((cell) => own.includes(sourceOf(cell)));

export const showsWidget = ({ model }) => model.outputs?.toJSON().some(({ data }) => data?.[VIEW]);

async function hasRunCode(kernel) {
  const { content } = await kernel.requestExecute({ code: "", silent: true, store_history: false }).done;
  return content.execution_count > 0;
}

// Runs a cell, and leaves what it shows as it is unless a live widget comes.
async function runForItsWidget({ model }, kernel) {
  const [code, outputs] = [model.sharedModel.getSource(), []];
  const running = kernel.requestExecute({ code, stop_on_error: false });
  running.onIOPub = ({ header, content }) => {
    if (content.data?.[VIEW]) outputs.push({ ...content, output_type: header.msg_type });
  };
  const { content } = await running.done;
  if (!outputs.length || model.sharedModel.getSource() !== code) return;
  model.outputs.clear(); // first, so that nothing from the file comes to be trusted
  model.trusted = true;
  model.outputs.fromJSON(outputs);
  model.executionCount = content.execution_count;
}

// One cell at a time, so that each picture stays until its board comes, and nothing scrolls.
// After a cell that is left out or fails, the rest may lack a name or give other results than
// she last saw, so only their boards are shown.
async function runOwnCells(panel, kernel, { own, run, ranByHer }) {
  let isWhole = true;
  for (const cell of codeCells(panel)) {
    if (ranByHer.has(cell) || !own.includes(sourceOf(cell))) isWhole = false;
    else if (isWhole) isWhole = (await run(cell).catch(() => null))?.content.status === "ok";
    else await runForItsWidget(cell, kernel);
  }
}

// The saved file names the live widgets, which is how a reloaded page finds them again.
export async function saveForReload({ context }) {
  if (context.contentsModel?.writable && savedWidgets(context.model).length) await context.save();
}

// `own` has the source of each of the kit's cells that may run in this notebook.
// `ranByHer` has the cells that she has run herself since it opened.
export async function wake(panel, { own, run, ranByHer, kernelOutlivesPage, maySave }) {
  const { context, sessionContext } = panel;
  await context.ready;
  const { model } = context;
  const widgets = savedWidgets(model);
  quietly(model, () => widgets.forEach(showPicture));
  if (!hasOwnCell(panel, own) && !widgets.length) return;
  const sources = () => JSON.stringify(panel.content.widgets.map(sourceOf));
  const asOpened = sources();

  await sessionContext.ready;
  const kernel = sessionContext.session?.kernel;
  if (!kernel) return;
  // JupyterLite's kernel would never answer.
  const alive = kernelOutlivesPage ? await inKernel(widgets, kernel) : [];
  quietly(model, () => alive.forEach(({ output, data }) => output.setData({ data })));
  if (alive.length || !hasOwnCell(panel, own)) return; // after a reload, the games go on
  // With no board to wake, the kit's cells would only overwrite what she has worked out.
  const hasHers = codeCells(panel).some((cell) => !own.includes(sourceOf(cell)));
  if (hasHers && !widgets.length && !ranByHer.size && (await hasRunCode(kernel))) return;

  await runOwnCells(panel, kernel, { own, run, ranByHer });
  const isUntouched = sources() === asOpened && !ranByHer.size;
  if (isUntouched) model.dirty = false;
  if (kernelOutlivesPage && (isUntouched || maySave())) await saveForReload(panel);
}
