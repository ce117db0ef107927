import { Level } from "./level.js";
import { Resampler } from "./resampler.js";

/** @import { Order } from "./playback.worklet.js" */

const CHIME_HZ = [523.25, 659.25, 783.99];

/** Plays the interviewer's voice, and says when each part has really been heard. */
export class Speaker {
  #context;
  #node;
  /** @type {Resampler | undefined} */
  #resampler;
  /** @type {Map<number, () => void>} */
  #waiting = new Map();
  #marks = 0;

  /** @param {AudioContext} context with the playback worklet loaded */
  constructor(context) {
    this.#context = context;
    this.#node = new AudioWorkletNode(context, "playback", {
      numberOfInputs: 0,
      outputChannelCount: [1],
    });
    this.level = new Level(context);
    this.#node.connect(this.level.input).connect(context.destination);
    this.#node.port.onmessage = ({ data: { mark } }) => {
      // The samples have left the worklet, but a Bluetooth headset has yet to play them.
      const latencyS = context.baseLatency + (context.outputLatency || 0);
      setTimeout(() => {
        this.#waiting.get(mark)?.();
        this.#waiting.delete(mark);
      }, latencyS * 1000);
    };
  }

  /** @param {number} rate of the audio that `play` will be given */
  expect(rate) {
    this.#resampler = new Resampler(rate, this.#context.sampleRate);
  }

  /** @param {ArrayBuffer} pcm mono, signed 16-bit */
  play(pcm) {
    const samples = Float32Array.from(new Int16Array(pcm), (sample) => sample / 32768);
    if (this.#resampler) this.#order(this.#resampler.push(samples));
  }

  /** @param {() => void} callback runs once all that is queued has played, and never if cleared */
  whenPlayed(callback) {
    this.#waiting.set(++this.#marks, callback);
    this.#order({ mark: this.#marks });
  }

  pause() {
    this.#order("pause");
  }

  resume() {
    this.#order("resume");
  }

  clear() {
    this.#waiting.clear();
    this.#order("clear");
  }

  /** Three soft notes, to set the volume by. */
  chime() {
    CHIME_HZ.forEach((frequency, index) => {
      const start = this.#context.currentTime + 0.18 * index;
      const note = new OscillatorNode(this.#context, { frequency });
      const volume = new GainNode(this.#context, { gain: 0 });
      volume.gain.setTargetAtTime(0.2, start, 0.01).setTargetAtTime(0, start + 0.08, 0.18);
      note.connect(volume).connect(this.level.input);
      note.start(start);
      note.stop(start + 1.5);
    });
  }

  /** @param {Order} order */
  #order(order) {
    this.#node.port.postMessage(order);
  }
}
