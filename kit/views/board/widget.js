// The board's host in Jupyter: an anywidget that carries its messages. It follows kit/web's scripts.

function render({ model, el }) {
  return withCanvas(model, el, ".kit-board", (page) => {
    const notebook = page.board.closest(".jp-WindowedPanel-outer");
    return startBoard({ ...page, controls: el, notebook, first: model.get("first") }).receive;
  });
}

export default { render };
