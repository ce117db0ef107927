import { Level } from "./level.js";

/** The candidate's microphone, as 20 ms frames of 16 kHz PCM and as a track. */
export class Microphone {
  /** @type {((frame: ArrayBuffer) => void) | null} */
  onFrame = null;
  /** @type {(() => void) | null} It was unplugged, or its permission withdrawn. */
  onLost = null;
  #context;
  /** @type {MediaStreamAudioSourceNode | undefined} */
  #source;

  /** @param {AudioContext} context with the capture worklet loaded */
  constructor(context) {
    this.#context = context;
    this.level = new Level(context);
    const capture = new AudioWorkletNode(context, "capture", {
      channelCount: 1,
      channelCountMode: "explicit",
    });
    capture.port.onmessage = (event) => this.onFrame?.(event.data);
    // It outputs silence, but Safari runs only the nodes that lead to the speakers.
    this.level.input.connect(capture).connect(context.destination);
    const outlet = new MediaStreamAudioDestinationNode(context, { channelCount: 1 });
    this.level.input.connect(outlet);
    /** It outlasts a change of device, and is silent with none. */
    this.track = outlet.stream.getAudioTracks()[0];
  }

  /** The device in use, if one is open. */
  get deviceId() {
    return this.#source?.mediaStream.getAudioTracks()[0].getSettings().deviceId;
  }

  /** @param {string} [deviceId] the system's default if left out */
  async open(deviceId) {
    this.close();
    const mediaStream = await navigator.mediaDevices.getUserMedia({
      audio: {
        deviceId: deviceId ? { exact: deviceId } : undefined,
        echoCancellation: true,
        noiseSuppression: false, // it blurs consonants, and Whisper then mishears more words
        autoGainControl: true,
      },
    });
    this.close(); // another device may have been chosen while this one was opening
    this.#source = new MediaStreamAudioSourceNode(this.#context, { mediaStream });
    this.#source.connect(this.level.input);
    mediaStream.getAudioTracks()[0].onended = () => this.onLost?.();
    if (this.#context.state === "closed") this.close();
  }

  close() {
    this.#source?.disconnect();
    for (const track of this.#source?.mediaStream.getTracks() ?? []) track.stop();
    this.#source = undefined;
  }
}

export async function listMicrophones() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.filter((device) => device.kind === "audioinput" && device.deviceId);
}

/**
 * Why the microphone could not be opened, in terms that the user can act on.
 * @param {unknown} error
 */
export function microphoneFault(error) {
  if (!isSecureContext) return "insecure";
  switch (error instanceof Error && error.name) {
    case "NotAllowedError":
    case "SecurityError":
      return window.top === window.self ? "denied" : "framed";
    case "NotFoundError":
    case "OverconstrainedError":
      return "missing";
    case "NotReadableError":
    case "AbortError":
      return "busy";
    default:
      return "unsupported";
  }
}
