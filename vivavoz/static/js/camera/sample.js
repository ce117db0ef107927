import { mean } from "./maths.js";
import { MEASURE_OF } from "./measures.js";

/** @import { Reading } from "./observer.js" */
/** @import { Figures, Measure, Sample } from "./types.js" */

const NAMES = /** @type {(keyof Figures)[]} */ (Object.keys(MEASURE_OF));

/**
 * One second's readings as a sample, or null if the camera looked and saw nothing.
 * @param {number} at
 * @param {Reading[]} readings
 * @param {Measure[]} measures those that are still on
 * @param {Measure[]} dropped those of them that the device is too slow for
 * @returns {Sample | null}
 */
export function sampleOf(at, readings, measures, dropped = []) {
  const figures = NAMES.map((name) => {
    const values = readings.flatMap((reading) => reading[name] ?? []).map(Number);
    const isKnown = values.length > 0 && measures.includes(MEASURE_OF[name]);
    return [name, isKnown ? Math.round(100 * mean(values)) / 100 : null];
  });
  const isLooking = measures.length > dropped.length;
  if (isLooking && figures.every(([, value]) => value === null)) return null;
  const reasons = NAMES.flatMap((name) => {
    if (!measures.includes(MEASURE_OF[name])) return [[name, "off"]];
    return dropped.includes(MEASURE_OF[name]) ? [[name, "slow"]] : [];
  });
  return { at, ...Object.fromEntries(figures), unmeasured: Object.fromEntries(reasons) };
}
