import { Resampler } from "./resampler.js";

const RATE = 16000;
const FRAME_SAMPLES = 320; // 20 ms
const SILENCE = new Float32Array(128); // what an unplugged microphone hears

/** Posts the microphone, whatever its rate, as frames of 16 kHz signed 16-bit PCM. */
class Capture extends AudioWorkletProcessor {
  #resampler = new Resampler(sampleRate, RATE);
  #frame = new Int16Array(FRAME_SAMPLES);
  #filled = 0;

  /** @param {Float32Array[][]} inputs */
  process([[channel = SILENCE]]) {
    for (const sample of this.#resampler.push(channel)) {
      this.#frame[this.#filled++] = Math.round(32767 * Math.max(-1, Math.min(1, sample)));
      if (this.#filled === FRAME_SAMPLES) {
        this.port.postMessage(this.#frame.buffer);
        this.#filled = 0;
      }
    }
    return true;
  }
}

registerProcessor("capture", Capture);
