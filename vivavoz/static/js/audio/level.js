const FLOOR_DB = -58;
const CEILING_DB = -10;

/** Taps a point of the audio graph to tell how loud it is. */
export class Level {
  #samples = new Float32Array(2048);

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.input = new AnalyserNode(context, { fftSize: this.#samples.length });
  }

  /** From 0 (silence) to 1 (loud speech). */
  read() {
    this.input.getFloatTimeDomainData(this.#samples);
    const power = this.#samples.reduce((sum, x) => sum + x * x, 0) / this.#samples.length;
    const share = (10 * Math.log10(power) - FLOOR_DB) / (CEILING_DB - FLOOR_DB);
    return Math.max(0, Math.min(1, share));
  }
}
