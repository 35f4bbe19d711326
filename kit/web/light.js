// The light page: a board that fills the window, with no Jupyter. Its host carries the messages.

// Fills the element `board`, and returns what `startBoard` does. `first` is `kit.board.bar.blank()`.
// `speech` gives the address of a language's recorded speech, unless there is a `getClips`.
function startLightBoard({ board, first, send, speech, signal, ...more }) {
  board.classList.add("kit-board");
  board.innerHTML = `<div class="kit-controls"></div>
    <canvas width="1" height="1" tabindex="0"></canvas>`;
  const [controls, canvas] = board.children;
  const picture = new Replay(canvas);
  const getClips = (language) => fetchClips(speech(language));
  const started = startBoard({ board, controls, canvas, notebook: null, first, send, getClips, signal, ...more });
  const receive = (message) => {
    if (message.type === "draw") picture.show(message);
    started.receive(message);
  };
  return { ...started, receive };
}
