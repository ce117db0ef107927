/** @typedef {{ mark: number }} Mark A place in the queue, posted back when playback reaches it. */
/** @typedef {Float32Array | Mark | "pause" | "resume" | "clear"} Order */

const CUSHION_S = 0.1; // gathered before playing, so that a slow network does not chop words

/** Plays queued samples back to back. */
class Playback extends AudioWorkletProcessor {
  /** @type {(Float32Array | Mark)[]} */
  #queue = [];
  #paused = false;
  #flowing = false;
  #last = 0;

  constructor() {
    super();
    this.port.onmessage = (event) => this.#obey(event.data);
  }

  /** @param {Order} order */
  #obey(order) {
    if (typeof order !== "string") {
      this.#queue.push(order);
      return;
    }
    this.#paused = order === "pause";
    if (order === "clear") this.#queue = [];
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, [[output]]) {
    this.#flowing ||= this.#hasCushion();
    const filled = this.#flowing && !this.#paused ? this.#fill(output) : 0;
    if (filled) this.#last = output[filled - 1];
    // Dropping straight to zero would click.
    for (let i = filled; i < output.length; i++) output[i] = this.#last *= 0.95;
    if (!this.#queue.length) this.#flowing = false;
    return true;
  }

  #hasCushion() {
    let samples = 0;
    // A mark ends an utterance, so there is nothing more to wait for.
    return this.#queue.some(
      (item) => "mark" in item || (samples += item.length) >= CUSHION_S * sampleRate,
    );
  }

  /** @param {Float32Array} output */
  #fill(output) {
    let filled = 0;
    while (filled < output.length && this.#queue.length) {
      const next = this.#queue[0];
      if ("mark" in next) {
        this.port.postMessage(this.#queue.shift());
        continue;
      }
      const taken = next.subarray(0, output.length - filled);
      output.set(taken, filled);
      filled += taken.length;
      if (taken.length === next.length) this.#queue.shift();
      else this.#queue[0] = next.subarray(taken.length);
    }
    return filled;
  }
}

registerProcessor("playback", Playback);
