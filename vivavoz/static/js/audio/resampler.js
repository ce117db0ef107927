const ZERO_CROSSINGS = 24; // of the filter, on each side
const PHASES = 256; // fractional positions that the filter is tabulated for
const PASSBAND = 0.9; // of the lower Nyquist frequency, so that the roll-off ends before it

/** Converts a stream between any two sample rates through a windowed-sinc low-pass filter. */
export class Resampler {
  #step;
  #reach;
  #filters;
  #held;
  #position;

  /**
   * @param {number} fromRate
   * @param {number} toRate
   */
  constructor(fromRate, toRate) {
    const cutoff = PASSBAND * Math.min(1, toRate / fromRate);
    this.#step = fromRate / toRate;
    this.#reach = Math.ceil(ZERO_CROSSINGS / cutoff);
    this.#filters = Array.from({ length: PHASES }, (_, phase) =>
      lowPass(cutoff, this.#reach, phase / PHASES),
    );
    this.#held = new Float32Array(this.#reach);
    this.#position = this.#reach;
  }

  /**
   * The output that this input completes. The last few samples wait for the ones that follow.
   * @param {Float32Array} samples
   */
  push(samples) {
    const input = new Float32Array(this.#held.length + samples.length);
    input.set(this.#held);
    input.set(samples, this.#held.length);

    const ahead = input.length - this.#reach - 1 - this.#position;
    const output = new Float32Array(Math.max(0, Math.ceil(ahead / this.#step)));
    for (let i = 0; i < output.length; i++) {
      const whole = Math.floor(this.#position);
      const filter = this.#filters[Math.floor((this.#position - whole) * PHASES)];
      const first = whole - this.#reach + 1;
      let sum = 0;
      for (let tap = 0; tap < filter.length; tap++) sum += filter[tap] * input[first + tap];
      output[i] = sum;
      this.#position += this.#step;
    }

    const used = Math.floor(this.#position) - this.#reach;
    this.#held = input.subarray(used);
    this.#position -= used;
    return output;
  }
}

/**
 * A sinc under a Blackman window, shifted by a fraction of a sample.
 * @param {number} cutoff as a share of the input's Nyquist frequency
 * @param {number} reach
 * @param {number} shift
 */
function lowPass(cutoff, reach, shift) {
  return Float32Array.from({ length: 2 * reach }, (_, tap) => {
    const angle = Math.PI * (tap - reach + 1 - shift);
    const sinc = angle === 0 ? cutoff : Math.sin(cutoff * angle) / angle;
    return sinc * (0.42 + 0.5 * Math.cos(angle / reach) + 0.08 * Math.cos((2 * angle) / reach));
  });
}
