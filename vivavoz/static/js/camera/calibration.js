import { gazeOffset, sidewaysGaze } from "./gaze.js";
import { median, share } from "./maths.js";

/** @import { Face } from "./face.js" */

/** @typedef {Omit<Face, "box" | "eyeLine">} Baseline how this person looks at this camera */

export const CALIBRATION_MS = 3000;
const FEWEST_FRAMES = 4;
const MOST_YAW = 25; // past it, nobody is looking at the camera
const STEADY_DEGREES = 10;
const STEADY_SHARE = 0.7; // the rest may be blinks

/** Waits for three steady seconds of one face. */
export class Calibration {
  /** @type {{ at: number, face: Face }[]} */
  #frames = [];

  /**
   * @param {Face | null} face null unless there is exactly one
   * @param {number} at
   * @returns {Baseline | null} once it has one
   */
  add(face, at) {
    if (!face || Math.max(Math.abs(face.yaw), Math.abs(sidewaysGaze(face))) > MOST_YAW) {
      this.#frames = [];
      return null;
    }
    this.#frames.push({ at, face });
    if (this.#frames.length < FEWEST_FRAMES || at - this.#frames[0].at < CALIBRATION_MS)
      return null;
    const faces = this.#frames.map((frame) => frame.face);
    const baseline = typical(faces);
    const offsets = faces.map((each) => gazeOffset(each, baseline));
    const strays = offsets.map(({ x, y }) => Math.hypot(x, y));
    if (share(strays, (stray) => stray < STEADY_DEGREES) >= STEADY_SHARE) return baseline;
    this.#frames.shift();
    return null;
  }

  /** From 0 to 1. */
  get progress() {
    const span = (this.#frames.at(-1)?.at ?? 0) - (this.#frames[0]?.at ?? 0);
    return Math.min(1, span / CALIBRATION_MS);
  }
}

/**
 * @param {Face[]} faces
 * @returns {Baseline}
 */
function typical(faces) {
  const of = (/** @type {keyof Baseline} */ key) => median(faces.map((face) => face[key]));
  return {
    yaw: of("yaw"),
    pitch: of("pitch"),
    irisX: of("irisX"),
    irisY: of("irisY"),
    openness: of("openness"),
    mouthWidth: of("mouthWidth"),
    mouthLift: of("mouthLift"),
    size: of("size"),
  };
}
