// Carries a page's messages over a websocket, and opens another whenever it is lost.

const OUT_OF_DATE = 4001; // as in boards/socket.py
const RETRY_MS = 1500;

function startSocketPage(root, { version, warnings, speech, launchLink }) {
  const address = new URL(location.href.replace("http", "ws"));
  address.pathname = address.pathname.replace(/\/?$/, "/socket");
  address.searchParams.set("version", version);
  let socket;
  const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const getClips = (language) => fetchClips(`${speech}/${language}`);
  const connect = () => {
    socket = new WebSocket(address);
    socket.onopen = () => page.greet();
    socket.onmessage = ({ data }) => {
      page.pause();
      page.receive(JSON.parse(data));
    };
    socket.onclose = async ({ code }) => {
      if (code === OUT_OF_DATE) return location.reload();
      const [lost, ended, again] = warnings[document.documentElement.lang];
      page.pause(lost);
      if (!(launchLink && (await hasBinderEnded()))) return setTimeout(connect, RETRY_MS);
      page.pause(ended);
      root.firstChild.append(" ", element("a", { href: launchLink }, again));
    };
  };
  connect();
  const { signal } = new AbortController();
  const page = startPage({ root, notebook: null, send, getClips, signal });
  keepScreenOn(() => /\/(whiteboard|live)\/?$/.test(location.pathname), signal)();
}
