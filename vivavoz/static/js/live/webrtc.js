import { request } from "../http.js";
import { pause } from "../ui/timer.js";

/** @import { Sound } from "../audio/sound.js" */
/** @import { Listener, ServerEvent, Transport } from "./protocol.js" */

const REFUSED = 1008;
const GATHER_MS = 700; // what is not found by then is not worth the wait
const SILENT_MS = 2000; // once the browser doubts the line; a new one is quicker than mending it

/**
 * The WebRTC transport: events on a data channel, Opus on a track each way.
 * @param {string} interviewId
 * @param {Sound} sound
 * @param {Listener & { gathered: () => void }} listener `gathered`: both ends have done waiting
 *   for STUN and TURN, which is no sign of a blocked network
 * @returns {Transport}
 */
export function connect(interviewId, { microphone, speaker }, listener) {
  const at = { id: interviewId };
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {RTCDataChannel | undefined} */
  let channel;

  /** @param {boolean} retry */
  function lose(retry) {
    if (signal.aborted) return;
    closing.abort();
    listener.closed({ retry });
  }

  async function negotiate() {
    const { ice_servers } = await request("GET /api/v1/sessions/{id}/webrtc", at);
    const iceServers = /** @type {RTCIceServer[]} */ (ice_servers); // the route leaves nulls out
    signal.throwIfAborted();
    const peer = new RTCPeerConnection({ iceServers, bundlePolicy: "max-bundle" });
    signal.addEventListener("abort", () => peer.close());
    const { receiver } = peer.addTransceiver(microphone.track);
    speaker.playTrack(receiver.track, signal);
    channel = peer.createDataChannel("events");
    listen(channel, receiver);
    watch(peer);

    await peer.setLocalDescription();
    if (iceServers.length) await gathered(peer);
    signal.throwIfAborted();
    const offer = { sdp: peer.localDescription?.sdp ?? "" };
    const answer = await request("POST /api/v1/sessions/{id}/webrtc", at, offer);
    signal.throwIfAborted();
    if (iceServers.length) listener.gathered();
    await peer.setRemoteDescription(answer);
  }

  /**
   * @param {RTCDataChannel} channel
   * @param {RTCRtpReceiver} receiver
   */
  function listen(channel, receiver) {
    let clears = 0;
    /** @param {ServerEvent | { type: "close", code: number }} event */
    async function pass(event) {
      if (event.type === "close") return lose(event.code !== REFUSED);
      if (event.type === "clear") clears++;
      if (event.type === "speech_end") {
        const before = clears;
        await drained(receiver);
        if (clears !== before || signal.aborted) return;
      }
      listener.event(event);
    }
    channel.addEventListener("open", () => listener.opened(), { signal });
    channel.addEventListener("message", ({ data }) => pass(JSON.parse(data)), { signal });
    channel.addEventListener("close", () => lose(true), { signal });
  }

  /** @param {RTCPeerConnection} peer */
  function watch(peer) {
    let timer = 0;
    peer.onconnectionstatechange = () => {
      clearTimeout(timer);
      if (peer.connectionState === "failed") lose(true);
      if (peer.connectionState === "disconnected") timer = setTimeout(() => lose(true), SILENT_MS);
    };
  }

  negotiate().catch(() => lose(true));
  return {
    send: (event) => channel?.readyState === "open" && channel.send(JSON.stringify(event)),
    sendAudio: () => {}, // the track carries it
    close: () => closing.abort(),
  };
}

/** @param {RTCPeerConnection} peer */
function gathered(peer) {
  return new Promise((resolve) => {
    setTimeout(resolve, GATHER_MS);
    peer.onicecandidate = ({ candidate }) => candidate || resolve(null);
  });
}

/**
 * Waits for the sound that has arrived to pass through the jitter buffer.
 * @param {RTCRtpReceiver} receiver
 */
async function drained(receiver) {
  let delayS = 0;
  (await receiver.getStats().catch(() => undefined))?.forEach((stats) => {
    delayS = stats.jitterBufferDelay / stats.jitterBufferEmittedCount || delayS;
  });
  await pause(1000 * delayS);
}
