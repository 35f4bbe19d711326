// Keeps a socket open to the page's own address, and says so on the page while there is none.

const RETRY_MS = 1500;

// Returns a function that sends a message, if there is a socket.
function keepConnected({ onOpen, onMessage }) {
  const address = new URL(location.href.replace("http", "ws"));
  address.pathname = address.pathname.replace(/\/?$/, "/socket");
  const lost = document.getElementById("lost");
  let socket;
  const connect = () => {
    socket = new WebSocket(address);
    socket.onopen = () => {
      lost.hidden = true;
      onOpen?.();
    };
    socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
    socket.onclose = () => {
      lost.hidden = false;
      setTimeout(connect, RETRY_MS);
    };
  };
  connect();
  return (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}
