/** @import { SetupChoices } from "./types.js" */

/**
 * All that this browser remembers.
 * @typedef {object} Remembered
 * @property {"es" | "en"} language
 * @property {"light" | "dark"} theme
 * @property {string} microphone
 * @property {string} camera
 * @property {boolean} halfDuplex
 * @property {boolean} selfViewHidden
 * @property {string | null} cameraOffIn the interview in which the person turned it off
 * @property {import("./camera/types.js").Measure[]} measuresOff what the camera must not measure
 * @property {SetupChoices} setup
 * @property {string | null} login
 * @property {import("./room/draft.js").Saved[]} drafts answers that were typed and not handed in
 * @property {Record<string, import("./gates/types.js").Critique>} critiques by exercise
 * @property {Record<string, string[]>} checks the answers so far, by written check
 * @property {import("./types.js").GivenQuestion[]} chosen the questions for the next interview
 * @property {string} lastRoom the job interview that this tab was last in
 * @property {string | null} interviewDate
 * @property {{ company: string | null, posting: string }} opening the job that is being prepared for
 */

/** These go when the tab does. */
export const PASSING = /** @type {const} */ ([
  "drafts",
  "critiques",
  "checks",
  "opening",
  "chosen",
  "lastRoom",
]);

/** @param {keyof Remembered} key */
const shelf = (key) => (PASSING.some((each) => each === key) ? sessionStorage : localStorage);

/**
 * @template {keyof Remembered} Key
 * @param {Key} key
 * @returns {Remembered[Key] | null}
 */
export function recall(key) {
  try {
    return JSON.parse(shelf(key).getItem(`vivavoz.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @template {keyof Remembered} Key
 * @param {Key} key
 * @param {Remembered[Key]} value
 */
export function remember(key, value) {
  try {
    shelf(key).setItem(`vivavoz.${key}`, JSON.stringify(value));
  } catch {
    // A page inside another site's frame may be denied storage. It works on without it.
  }
}

/** @param {keyof Remembered} key */
export function forget(key) {
  try {
    shelf(key).removeItem(`vivavoz.${key}`);
  } catch {
    // Then nothing was remembered.
  }
}
