// The board's host in Jupyter: an anywidget that carries its messages. It follows kit/web's scripts.

function render({ model, el }) {
  return withCanvas(model, el, ".kit-board", (page) => {
    const notebook = page.board.closest(".jp-WindowedPanel-outer");
    let arrive = null;
    const getClips = (language) =>
      new Promise((resolve) => {
        arrive = ([{ buffer, byteOffset, byteLength }]) => resolve(buffer.slice(byteOffset, byteOffset + byteLength));
        page.send({ type: "clips", language });
      });
    const { receive } = startBoard({ ...page, controls: el, notebook, first: model.get("first"), getClips });
    return (message, buffers) => (message.type === "clips" ? arrive?.(buffers) : receive(message));
  });
}

export default { render };
