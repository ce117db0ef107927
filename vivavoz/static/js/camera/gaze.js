import { clamp } from "./maths.js";

/** @import { Baseline } from "./calibration.js" */
/** @import { Face } from "./face.js" */

// Degrees that the eye turns for each eye width that its iris moves. They come from clips of
// people who move their heads and keep their eyes on one spot.
const IRIS_X_DEGREES = 185;
const IRIS_Y_DEGREES = 240;
// The lid follows an eye that looks down. Raised brows open it, and the iris then only seems lower.
const LID_WEIGHT = 0.5;
// Wide enough to take in a face on the screen just under the camera.
const FACING = { x: 13, y: 16 };
// A turned head is itself a sign of looking away, so the eyes must then come clearly back.
const NARROWING = { fromDegrees: 10, perDegree: 0.05, least: 0.5 };
const SHUT = 0.55; // of the baseline's openness
const LONGEST_BLINK_MS = 600;
const FAR_TURNED_DEGREES = 25;
const LOST_MS = 4000;

/**
 * Roughly, in degrees, for a face that has no baseline yet.
 * @param {Face} face
 */
export const sidewaysGaze = (face) => face.yaw + IRIS_X_DEGREES * face.irisX;

/**
 * Degrees from the camera, by the head and the eyes together: one can make up for the other.
 * @param {Face} face
 * @param {Baseline} baseline
 */
export function gazeOffset(face, baseline) {
  const rise = face.irisY - baseline.irisY + LID_WEIGHT * (face.openness - baseline.openness);
  return {
    x: face.yaw - baseline.yaw + IRIS_X_DEGREES * (face.irisX - baseline.irisX),
    y: face.pitch - baseline.pitch + IRIS_Y_DEGREES * rise,
  };
}

/** Says of each frame whether the person faces the camera, or null if it cannot tell. */
export class Gaze {
  /** @type {number | null} */
  #shutSince = null;
  #farTurnedAt = -Infinity;

  /**
   * @param {Face | undefined} face
   * @param {Baseline} baseline
   * @param {number} at
   */
  isFacing(face, baseline, at) {
    // The model loses a face in profile. One lost for any other reason says nothing of gaze.
    if (!face) return at - this.#farTurnedAt < LOST_MS ? false : null;
    const turn = Math.hypot(face.yaw - baseline.yaw, face.pitch - baseline.pitch);
    this.#farTurnedAt = turn > FAR_TURNED_DEGREES ? at : -Infinity;

    if (face.openness < SHUT * baseline.openness) {
      this.#shutSince ??= at;
      const mayBeBlink = at - this.#shutSince < LONGEST_BLINK_MS && turn <= FAR_TURNED_DEGREES;
      return mayBeBlink ? null : false;
    }
    this.#shutSince = null;

    const { x, y } = gazeOffset(face, baseline);
    const { fromDegrees, perDegree, least } = NARROWING;
    const allowed = clamp(1 - (turn - fromDegrees) * perDegree, least, 1);
    return Math.hypot(x / FACING.x, y / FACING.y) <= allowed;
  }
}
