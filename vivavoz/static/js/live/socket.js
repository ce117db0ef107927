/** @import { ClientEvent, Listener, Transport } from "./protocol.js" */

const REFUSED = 1008;
const BACKLOG_BYTES = 320_000; // ten seconds of speech: past that, the line is as good as dead

/**
 * The WebSocket transport: events as text frames, audio as binary ones.
 * @param {string} interviewId
 * @param {Listener} listener
 * @returns {Transport}
 */
export function connect(interviewId, listener) {
  const url = new URL(`api/v1/sessions/${encodeURIComponent(interviewId)}/live`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  const socket = new WebSocket(url);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => listener.opened();
  socket.onclose = ({ code }) => listener.closed({ retry: code !== REFUSED });
  socket.onmessage = ({ data }) =>
    typeof data === "string" ? listener.event(JSON.parse(data)) : listener.audio(data);

  /** @param {string | ArrayBuffer} frame */
  function write(frame) {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(frame);
    if (socket.bufferedAmount > BACKLOG_BYTES) {
      close();
      listener.closed({ retry: true });
    }
  }

  function close() {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  return {
    send: (/** @type {ClientEvent} */ event) => write(JSON.stringify(event)),
    sendAudio: write,
    close,
  };
}
